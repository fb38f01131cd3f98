#include "read/reader.h"

#include "base/wording.h"

static Strings axis_names(Run *run, const Table *matrix, const char *axes) {
    const bool is_flat = matrix->rows == 1 || matrix->columns.count == 1;
    const Strings names = axes_names(run, axes, is_flat ? 1 : 2);
    for (size_t i = 0; i < matrix->columns.count; i++)
        if (!str_equal(matrix->columns.items[i]->name, str_format(run, "%zu", i)))
            fail_data(run, matrix->name, "-x and -y name columns",
                      "--axes is for a matrix, and this table has a header");
    if (names.count != 2 && !(is_flat && names.count == 1))
        fail_data(run, matrix->name, "name two, as with --axes layer,head",
                  "the matrix is %zu by %zu, but --axes has %s", matrix->rows,
                  matrix->columns.count, counted(run, names.count, "name"));
    return names;
}

/* A delimiter at the end of each line adds no column. */
static size_t count_filled(const Table *matrix) {
    const size_t count = matrix->columns.count;
    const Column *last = matrix->columns.items[count - 1];
    return count - (count > 1 && !last->plain && last->dictionary->spellings.count == 1 &&
                    !last->dictionary->spellings.items[0].length);
}

Table *matrix_cells(Run *run, const Table *matrix, const char *axes) {
    const Strings names = axis_names(run, matrix, axes);
    Table *cells = table_create(run, matrix->name);
    Column *outer = table_add_column(run, cells, names.items[0]),
           *inner = names.count > 1 ? table_add_column(run, cells, names.items[1]) : NULL,
           *values = table_add_column(run, cells, "value");
    for (size_t column = 0; column < count_filled(matrix); column++) {
        for (size_t row = 0; row < matrix->rows; row++) {
            column_add_number(run, outer, (double)(inner ? row : row + column));
            if (inner)
                column_add_number(run, inner, (double)column);
        }
        column_add_column(run, values, matrix->columns.items[column]);
        for (size_t i = 0; i < matrix->provenance.count; i++) {
            Provenance from = matrix->provenance.items[i];
            from.first_row += (Row)cells->rows;
            PUSH(run, cells->provenance, from);
        }
        cells->rows += matrix->rows;
    }
    return cells;
}

const char *axes_shape(Run *run, const Sizes *sizes) {
    Strings numbers = {0};
    for (size_t i = 0; i < sizes->count; i++)
        PUSH(run, numbers, str_format(run, "%zu", sizes->items[i]));
    return sizes->count ? strings_join(run, &numbers, " by ") : "1";
}

const char *axes_example(Run *run, size_t count) {
    Strings names = list_split(run, count == 1   ? "layer"
                                    : count == 2 ? "layer,head"
                                                 : "sample,layer,head");
    while (names.count < count)
        PUSH(run, names, str_format(run, "axis%zu", names.count + 1));
    return list_join(run, &names);
}

Strings axes_names(Run *run, const char *axes, size_t count) {
    return list_split(run, axes ? axes : count == 1 ? "index" : "row,column");
}
