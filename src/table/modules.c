#include "table/modules.h"

#include "table/names.h"

static bool split_path(const char *path, NumberedName *parts) {
    return name_split_layer(path, parts) && parts->before.length > 1 &&
           parts->before.start[parts->before.length - 1] == '.' && parts->after.start[0] == '.';
}

static bool holds_paths(const Column *column) {
    const Dictionary *dictionary = column->dictionary;
    NumberedName parts, first = {0};
    size_t paths = 0;
    bool several_layers = false;
    for (size_t i = 0; !column->plain && i < dictionary->spellings.count; i++) {
        if (!split_path(dictionary->spellings.items[i].text, &parts))
            continue;
        first = paths++ ? first : parts;
        several_layers |= !slice_equal(parts.digits, first.digits);
    }
    return several_layers && 2 * paths > dictionary->spellings.count;
}

void modules_split(Run *run, Table *table) {
    Column *paths = NULL;
    for (size_t i = 0; i < table->columns.count; i++)
        if (name_is_position(table->columns.items[i]->name))
            return;
    for (size_t i = 0; i < table->columns.count && !paths; i++)
        paths = holds_paths(table->columns.items[i]) ? table->columns.items[i] : NULL;
    if (!paths || table_find(table, "sublayer"))
        return;
    paths->consumed = true;
    Column *layer = table_add_column(run, table, "layer"),
           *sublayer = table_add_column(run, table, "sublayer");
    for (size_t row = 0; row < table->rows; row++) {
        const char *path = column_text(run, paths, row);
        NumberedName parts;
        const bool has_layer = split_path(path, &parts);
        column_add_text(run, layer, has_layer ? parts.digits : slice_of(""), DECIMAL_POINT);
        column_add_text(run, sublayer, slice_of(has_layer ? parts.after.start + 1 : path),
                        DECIMAL_POINT);
    }
}
