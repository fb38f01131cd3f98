/* Where the parts of a spec stand: in rows, or on the grid of "layout". */
#include "spec/spec.h"

#include "base/wording.h"

size_t request_wrap(const Request *request, size_t wrap, size_t count) {
    const size_t widths = request->widths.count, heights = request->heights.count;
    if (wrap || !heights)
        return wrap ? wrap : widths;
    return (count + heights - 1) / heights;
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
        fail_usage(run, NULL, "\"layout\" has no %c, for part %zu", letter, part + 1);
    for (size_t row = cells.row; row < cells.end_row; row++)
        for (size_t column = cells.column; column < cells.end_column; column++)
            if (layout->items[row][column] != letter)
                fail_usage(run, NULL, "the cells of %c in \"layout\" must form a rectangle",
                           letter);
}

static void check_layout(Run *run, const Request *request, size_t wrap) {
    const Strings *layout = &request->layout;
    const size_t parts = request->parts.count, columns = strlen(layout->items[0]);
    if (!parts || wrap)
        fail_usage(run, NULL, "\"layout\" needs \"parts\", and takes the place of \"wrap\"");
    FOR_EACH(const char *const, row, *layout) {
        if (strlen(*row) != columns)
            fail_usage(run, "a full stop is an empty cell",
                       "the rows of \"layout\" must be equally long");
        for (const char *cell = *row; *cell; cell++)
            if (*cell != '.' && (!is_letter(*cell) || (size_t)(*cell - 'a') >= parts))
                fail_usage(run, "a is the first part, b the second, and a full stop an empty cell",
                           "the row %s of \"layout\" names a part that there is not",
                           quoted(run, *row));
    }
    for (size_t part = 0; part < parts; part++)
        check_part_cells(run, layout, part);
    if (request->widths.count && request->widths.count != columns)
        fail_usage(run, NULL, "\"widths\" needs a number for each column of \"layout\"");
    if (request->heights.count && request->heights.count != layout->count)
        fail_usage(run, NULL, "\"heights\" needs a number for each row of \"layout\"");
}

static void check_weights(Run *run, const Request *request, size_t given_wrap) {
    const size_t parts = request->parts.count, widths = request->widths.count,
                 heights = request->heights.count, wrap = request_wrap(request, given_wrap, parts);
    if (heights && (!parts || heights != (parts + wrap - 1) / wrap))
        fail_usage(run, NULL, "\"heights\" needs a number for each row of \"parts\"");
    if (widths && widths != parts && (!parts || widths != wrap || (!given_wrap && !heights)))
        fail_usage(
            run, NULL,
            "\"widths\" needs a number for each of the \"parts\", or for each in a row of them");
}

void request_check_grid(Run *run, const Request *request, size_t wrap) {
    (request->layout.count ? check_layout : check_weights)(run, request, wrap);
}
