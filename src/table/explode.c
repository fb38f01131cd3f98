#include "table/steps.h"

/* An empty cell or list is one missing item. 0 for any other text. */
static size_t count_items(Run *run, const Column *lists, size_t row, Numbers *items) {
    items->count = 0;
    if (column_cell(lists, row).kind != CELL_MISSING &&
        !cell_parse_list(run, slice_of(column_text(run, lists, row)), items))
        return 0;
    if (!items->count)
        PUSH(run, *items, NAN);
    return items->count;
}

/* The items of all its lists; NULL unless each row has as many as `rows` repeats it. */
static Column *items_of(Run *run, const Column *lists, const Rows *rows) {
    Column *column = column_create(run, lists->name);
    Numbers items = {0};
    for (size_t at = 0; at < rows->count;) {
        const Row row = rows->items[at];
        const size_t count = count_items(run, lists, row, &items), end = at + count;
        if (!count || end > rows->count || rows->items[end - 1] != row ||
            (end < rows->count && rows->items[end] == row))
            return NULL;
        for (size_t i = 0; i < count; i++, at++)
            column_add_number(run, column, items.items[i]);
    }
    return column;
}

Table *table_explode(Run *run, Table *table, const Column *lists) {
    Rows rows = {0};
    Numbers items = {0};
    Column *places = column_create(
        run, table_find(table, "index") ? table_unused_name(run, table, "item") : "index");
    for (Row row = 0; row < table->rows; row++) {
        const size_t count = count_items(run, lists, row, &items);
        if (!count)
            return table;
        check_row_limit(run, rows.count + count, table->name);
        for (size_t i = 0; i < count; i++) {
            PUSH(run, rows, row);
            column_add_number(run, places, (double)i);
        }
    }
    Table *exploded = table_take(run, table, rows.items, rows.count);
    FOR_EACH(Column *const, column, table->columns) {
        Column *own = column_has_lists(*column) ? items_of(run, *column, &rows) : NULL;
        if (own)
            table_put(run, exploded, own);
    }
    table_put(run, exploded, places);
    return exploded;
}
