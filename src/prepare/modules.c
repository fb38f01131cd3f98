/* Results saved by module, as in model.layers.3.mlp.up_proj, with no column for the layer. */
#include "prepare/prepare.h"

#include "table/names.h"

static bool split_path(const char *path, NumberedName *parts) {
    return name_split_layer(path, parts) && parts->before.length > 1 &&
           parts->before.start[parts->before.length - 1] == '.' && parts->after.start[0] == '.';
}

typedef struct {
    bool is_grid;    /* mostly paths, of several layers and several modules in a layer */
    bool has_towers; /* they begin differently, as an encoder's and a decoder's do */
} Paths;

static Paths examine(const Column *column) {
    const Dictionary *dictionary = column->dictionary;
    NumberedName parts, first = {0};
    size_t count = 0;
    bool layers = false, sublayers = false, towers = false;
    for (size_t i = 0; !column->plain && i < dictionary->spellings.count; i++) {
        if (!split_path(dictionary->spellings.items[i].text, &parts))
            continue;
        first = count++ ? first : parts;
        towers |= !slice_equal(parts.before, first.before);
        layers |= !slice_equal(parts.digits, first.digits);
        sublayers |= !slice_equal(parts.after, first.after);
    }
    return (Paths){layers && (sublayers || towers) && 2 * count > dictionary->spellings.count,
                   towers};
}

void modules_split(Run *run, Table *table) {
    Column *paths = NULL;
    for (size_t i = 0; i < table->columns.count; i++)
        if (name_is_position(table->columns.items[i]->name))
            return;
    for (size_t i = 0; i < table->columns.count && !paths; i++)
        paths = examine(table->columns.items[i]).is_grid ? table->columns.items[i] : NULL;
    if (!paths || table_find(table, "sublayer"))
        return;
    paths->consumed = true;
    Column *layer = table_add_column(run, table, "layer"),
           *sublayer = table_add_column(run, table, "sublayer");
    const bool has_towers = examine(paths).has_towers;
    Buffer name = {0};
    for (size_t row = 0; row < table->rows; row++) {
        const char *path = column_text(run, paths, row);
        NumberedName parts;
        const bool has_layer = split_path(path, &parts);
        column_add_text(run, layer, has_layer ? parts.digits : slice_of(""), DECIMAL_POINT);
        buffer_truncate(&name, 0);
        if (has_layer && has_towers)
            buffer_add(run, &name, parts.before.start, parts.before.length);
        buffer_add_text(run, &name, has_layer ? parts.after.start + 1 : path);
        column_add_text(run, sublayer, slice_of(name.items), DECIMAL_POINT);
    }
}
