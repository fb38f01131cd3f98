/* Where the parts of a spec stand: in rows, or on the grid of "layout". */
#include "spec/spec.h"

#include "base/wording.h"

enum { LETTERS = 26 };

static const char LETTERS_HINT[] =
    "a is the first part, b the second, and a full stop an empty cell";

size_t request_wrap(const Request *request, size_t wrap, size_t count) {
    const size_t heights = request->heights.count;
    if (wrap)
        return wrap;
    return heights ? (count + heights - 1) / heights : request->widths.count;
}

GridCells layout_cells(const Strings *layout, size_t part) {
    GridCells cells = {SIZE_MAX, 0, SIZE_MAX, 0};
    for (size_t row = 0; row < layout->count; row++)
        for (size_t column = 0; layout->items[row][column]; column++)
            if ((size_t)(layout->items[row][column] - 'a') == part)
                cells =
                    (GridCells){size_min(cells.row, row), row + 1, size_min(cells.column, column),
                                size_max(cells.end_column, column + 1)};
    return cells;
}

double weights_before(const Weights *weights, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += weights->count ? weights->items[i] : 1;
    return sum;
}

static void check_part_cells(Run *run, const Strings *layout, size_t part) {
    const GridCells cells = layout_cells(layout, part);
    const char letter = (char)('a' + part);
    if (!cells.end_row)
        fail_usage(run, LETTERS_HINT, "\"layout\" has no %c, for part %zu", letter, part + 1);
    for (size_t row = cells.row; row < cells.end_row; row++)
        for (size_t column = cells.column; column < cells.end_column; column++)
            if (layout->items[row][column] != letter)
                fail_usage(run, NULL,
                           "the cells of %c in \"layout\" must form a rectangle, but row %zu has "
                           "'%c' in column %zu",
                           letter, row + 1, layout->items[row][column], column + 1);
}

static void check_row(Run *run, const Strings *layout, size_t row, size_t parts) {
    const char *cells = layout->items[row];
    for (const char *cell = cells; *cell; cell++) {
        if (*cell != '.' && !is_letter(*cell))
            fail_usage(run, LETTERS_HINT,
                       "row %zu of \"layout\", %s, may hold only a to z and full stops", row + 1,
                       quoted(run, cells));
        if (*cell != '.' && (size_t)(*cell - 'a') >= parts)
            fail_usage(run, LETTERS_HINT, "row %zu of \"layout\" names %c, but the spec has %s",
                       row + 1, *cell, counted(run, parts, "part"));
    }
    if (strlen(cells) != strlen(layout->items[0]))
        fail_usage(run, "a full stop is an empty cell",
                   "the rows of \"layout\" must be equally long, but row 1 has %s and row %zu has "
                   "%zu",
                   counted(run, strlen(layout->items[0]), "cell"), row + 1, strlen(cells));
}

static void check_count(Run *run, const char *key, const Weights *weights, size_t needed,
                        const char *subject) {
    if (weights->count && weights->count != needed)
        fail_usage(run, NULL, "\"%s\" needs a number for each %s: %zu, not %zu", key, subject,
                   needed, weights->count);
}

static void check_layout(Run *run, const Request *request, size_t wrap) {
    const Strings *layout = &request->layout;
    const size_t parts = request->parts.count;
    if (!parts)
        fail_usage(run, NULL, "\"layout\" needs \"parts\"");
    if (wrap)
        fail_usage(run, NULL, "\"layout\" takes the place of \"wrap\"; give only one");
    if (parts > LETTERS)
        fail_usage(run, "use \"wrap\"", "\"layout\" has letters for %d parts, not %zu", LETTERS,
                   parts);
    for (size_t row = 0; row < layout->count; row++)
        check_row(run, layout, row, parts);
    for (size_t part = 0; part < parts; part++)
        check_part_cells(run, layout, part);
    check_count(run, "widths", &request->widths, strlen(layout->items[0]), "column of \"layout\"");
    check_count(run, "heights", &request->heights, layout->count, "row of \"layout\"");
}

static void check_weights(Run *run, const Request *request, size_t given_wrap) {
    const size_t parts = request->parts.count, widths = request->widths.count,
                 heights = request->heights.count, wrap = request_wrap(request, given_wrap, parts);
    if (heights)
        check_count(run, "heights", &request->heights, parts ? (parts + wrap - 1) / wrap : 0,
                    "row of \"parts\"");
    const bool widths_fit_a_row = parts && widths == wrap && (given_wrap || heights);
    if (widths && widths != parts && !widths_fit_a_row)
        fail_usage(
            run, NULL,
            "\"widths\" needs a number for each of the \"parts\", or for each in a row of them");
}

void request_check_grid(Run *run, const Request *request, size_t wrap) {
    /* The grid may come from one file and the parts from another. */
    run->usage_place = request->files.count ? listed(run, &request->files) : NULL;
    (request->layout.count ? check_layout : check_weights)(run, request, wrap);
    run->usage_place = NULL;
}
