/* --relative-x: x as a share of its line's depth. */
#include "chart/transform/steps.h"

#include "base/wording.h"
#include "table/names.h"
#include "table/steps.h"

/* "final" has none, but layer_31 beside it has. */
static double depth_at(Run *run, const Column *x, Row row) {
    const Cell cell = column_cell(x, row);
    return cell.kind == CELL_TEXT ? name_layer_number(column_text(run, x, row)) : cell.number;
}

static double *deepest_of(Run *run, const Groups *lines, const Column *x) {
    double *deepest = NEW_ARRAY(run, double, lines->first_rows.count);
    for (Row row = 0; row < lines->of_row.count; row++) {
        double *own = &deepest[codes_at(&lines->of_row, row)];
        *own = fmax(*own, depth_at(run, x, row));
    }
    return deepest;
}

/* Numbers the lines alike in two tables, where 1 and 1.0 are one label. */
static Code line_at(Run *run, Dictionary *known, const ColumnList *columns, Row row) {
    Buffer key = {0};
    for (size_t i = 0; i < columns->count; i++)
        key_add_cell(run, &key, columns->items[i], row, false);
    return dictionary_intern(run, known, (Slice){buffer_text(&key), key.count});
}

/* Cutting the view must move no point, so a line is as deep as it was before --where. */
static void deepen(Run *run, const Mapping *mapping, const Groups *lines, double *deepest) {
    const ColumnList all = mapping_line_columns(run, mapping);
    ColumnList shown = {0}, uncut = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Column *same = table_exact(mapping->uncut, all.items[i]->name);
        if (same && all.items[i] != mapping->variable) {
            PUSH(run, shown, all.items[i]);
            PUSH(run, uncut, same);
        }
    }
    const Groups whole = groups_by(run, &uncut, mapping->uncut->rows);
    const double *depths = deepest_of(run, &whole, table_exact(mapping->uncut, mapping->x->name));
    Dictionary *known = dictionary_create(run);
    double *by_line = NEW_ARRAY(run, double, whole.first_rows.count + lines->first_rows.count);
    for (size_t i = 0; i < whole.first_rows.count; i++) {
        double *depth = &by_line[line_at(run, known, &uncut, whole.first_rows.items[i])];
        *depth = fmax(*depth, depths[i]);
    }
    for (size_t i = 0; i < lines->first_rows.count; i++)
        deepest[i] =
            fmax(deepest[i], by_line[line_at(run, known, &shown, lines->first_rows.items[i])]);
}

Mapping make_x_relative(Run *run, Mapping mapping) {
    const size_t rows = mapping.table->rows;
    const double *x = table_numbers(run, mapping.table, mapping.x);
    const ColumnList columns = mapping_line_columns(run, &mapping);
    Groups lines = groups_by(run, &columns, rows);
    double *deepest = deepest_of(run, &lines, mapping.x);
    if (mapping.uncut)
        deepen(run, &mapping, &lines, deepest);
    const Numbers relative = numbers_create(run, rows);
    for (size_t row = 0; row < rows; row++) {
        const double divisor = deepest[codes_at(&lines.of_row, row)];
        if (divisor == 0 && !isnan(x[row]))
            fail_data(run, table_place(run, mapping.table, row), NULL,
                      "--relative-x needs a positive %s in every line",
                      quoted(run, mapping.x->name));
        relative.items[row] = x[row] / divisor;
    }
    groups_release(run, &lines);
    mapping_replace(run, &mapping.x, relative);
    return mapping;
}
