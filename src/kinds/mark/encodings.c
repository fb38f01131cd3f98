#include "kinds/mark/chart_style.h"

#include "base/bounds.h"

#define SERIES_IN_A_LEGEND                                                                         \
    .value_axis = SUBJECT_VALUES, .color = SUBJECT_SERIES, .most_series = MAX_SERIES,              \
    .series_noun = "series",                                                                       \
    .options = "style|legend|legend-columns|legend-title|legend-keys|legend-order"

const Encoding AS_STROKES = {SERIES_IN_A_LEGEND};
const Encoding AS_FILLS = {SERIES_IN_A_LEGEND, .filled = true};
const Encoding AS_MARKERS = {SERIES_IN_A_LEGEND, .dotted = true};

const Encoding AS_COLORS = {
    .value_axis = SUBJECT_SERIES,
    .color = SUBJECT_VALUES,
    .boxed = true,
    .most_series = MAX_HEATMAP_ROWS,
    .series_noun = "rows",
    .options = "marker", /* its column makes rows, as any series column does */
};
