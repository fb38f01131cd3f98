/* Undoes a pivot: the levels of a stacked header become columns again. */
#include "table/steps.h"

#include "base/pattern.h"
#include "base/wording.h"

/* The columns under a stacked header, by the labels and the measure of each. */
typedef struct {
    Dictionary *combinations, *measures;
    ARRAY(const Heading *) headings; /* one for each combination */
    const Column **cells;            /* by combination, then by measure; NULL where there is none */
} Pivot;

/* -y mean_0 and -y 'mean_{layer}' ask for the columns as they are. -y 'acc_*' may mean either. */
static bool wants_wide(Run *run, const Table *table, const ColumnList *wide,
                       const Strings *wanted) {
    bool names_wide = false, names_level = false, captures = false;
    FOR_EACH(const char *const, name, *wanted) {
        const Column *named = table_find(table, *name);
        if (named) {
            names_wide |= named->heading != NULL;
            continue;
        }
        const Pattern pattern = pattern_parse(run, *name, STAR_MATCHES_ANYTHING);
        names_wide |= str_equal(*name, "variable");
        FOR_EACH(const Column *const, column, *wide) {
            const bool matches =
                !pattern_is_literal(&pattern) && pattern_match(run, &pattern, (*column)->name);
            names_wide |= matches;
            captures |= matches && strchr(*name, '{');
            names_level |= strings_contain(&(*column)->heading->levels, *name);
        }
    }
    return captures || (names_wide && !names_level);
}

/* Its `cells` are NULL if two columns have one place, or files differ in their levels. */
static Pivot pivot_of(Run *run, const ColumnList *wide) {
    Pivot pivot = {dictionary_create(run), dictionary_create(run), .cells = NULL};
    Code *combination = NEW_ARRAY(run, Code, wide->count),
         *measure = NEW_ARRAY(run, Code, wide->count);
    const char *levels = list_join(run, &wide->items[0]->heading->levels);
    for (size_t i = 0; i < wide->count; i++) {
        const Heading *heading = wide->items[i]->heading;
        if (!str_equal(list_join(run, &heading->levels), levels))
            return pivot;
        combination[i] =
            dictionary_intern(run, pivot.combinations, slice_of(list_join(run, &heading->labels)));
        measure[i] = dictionary_intern(run, pivot.measures,
                                       slice_of(heading->measure ? heading->measure : "value"));
        if (combination[i] == pivot.headings.count)
            PUSH(run, pivot.headings, heading);
    }
    const size_t measures = pivot.measures->spellings.count;
    const Column **cells = NEW_ARRAY(run, const Column *, pivot.headings.count *measures);
    for (size_t i = 0; i < wide->count; i++) {
        if (cells[combination[i] * measures + measure[i]])
            return pivot;
        cells[combination[i] * measures + measure[i]] = wide->items[i];
    }
    pivot.cells = cells;
    return pivot;
}

/* A pivot is blank where the long table had no row. */
static bool is_blank(Run *run, const Pivot *pivot, size_t combination, size_t row) {
    const size_t measures = pivot->measures->spellings.count;
    for (size_t i = 0; i < measures; i++) {
        const Column *column = pivot->cells[combination * measures + i];
        if (column &&
            (column_cell(column, row).kind != CELL_MISSING || *column_text(run, column, row)))
            return false;
    }
    return true;
}

/* Both axes of a layer-by-layer table may be called layer. */
static void add_taken(Run *run, Table *table, Column *whole, const Rows *rows) {
    while (table_find(table, whole->name))
        whole->name = str_format(run, "%s_2", whole->name);
    table_put(run, table, column_take(run, whole, rows->items, rows->count));
    column_release_cells(run, whole);
}

static Table *unpivot(Run *run, const Table *narrow, const Pivot *pivot) {
    const size_t count = pivot->headings.count, measures = pivot->measures->spellings.count;
    check_row_limit(run, narrow->rows * count, narrow->name);
    Rows rows = {0}, combinations = {0}, cells = {0};
    for (Row row = 0; row < narrow->rows; row++) {
        for (Row i = 0; i < count; i++) {
            if (is_blank(run, pivot, i, row))
                continue;
            PUSH(run, rows, row);
            PUSH(run, combinations, i);
            PUSH(run, cells, (Row)(i * narrow->rows) + row);
        }
    }
    if (!rows.count)
        fail_data(run, narrow->name, NULL, "every cell under the header is empty");
    Table *table = table_take(run, narrow, rows.items, rows.count);
    const Strings *levels = &pivot->headings.items[0]->levels;
    for (size_t level = 0; level < levels->count; level++) {
        Column *labels = column_create(run, levels->items[level]);
        FOR_EACH(const Heading *const, heading, pivot->headings)
            column_add_text(run, labels, slice_of((*heading)->labels.items[level]), DECIMAL_POINT);
        add_taken(run, table, labels, &combinations);
    }
    for (size_t measure = 0; measure < measures; measure++) {
        ColumnList sources = {0};
        for (size_t i = 0; i < count; i++)
            PUSH(run, sources, pivot->cells[i * measures + measure]);
        const char *name = pivot->measures->spellings.items[measure].text;
        add_taken(run, table, columns_stack(run, &sources, narrow->rows, name), &cells);
    }
    return table;
}

Table *pivot_undo(Run *run, Table *table, const Strings *wanted) {
    ColumnList wide = {0};
    FOR_EACH(Column *const, column, table->columns)
        if ((*column)->heading)
            PUSH(run, wide, *column);
    if (!wide.count || wants_wide(run, table, &wide, wanted))
        return table;
    const Pivot pivot = pivot_of(run, &wide);
    return pivot.cells ? unpivot(run, table_without(run, table, &wide), &pivot) : table;
}
