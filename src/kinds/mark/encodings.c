#include "kinds/mark/chart_style.h"

#include "base/bounds.h"

static const char LEGEND_OPTIONS[] =
    "style|legend|legend-columns|legend-title|legend-keys|legend-order";

const Encoding AS_STROKES = {
    .value_axis = SUBJECT_VALUES,
    .color = SUBJECT_SERIES,
    .most_series = MAX_SERIES,
    .series_noun = "series",
    .options = LEGEND_OPTIONS,
};

const Encoding AS_FILLS = {
    .value_axis = SUBJECT_VALUES,
    .color = SUBJECT_SERIES,
    .filled = true,
    .most_series = MAX_SERIES,
    .series_noun = "series",
    .options = LEGEND_OPTIONS,
};

const Encoding AS_MARKERS = {
    .value_axis = SUBJECT_VALUES,
    .color = SUBJECT_SERIES,
    .dotted = true,
    .most_series = MAX_SERIES,
    .series_noun = "series",
    .options = LEGEND_OPTIONS,
};

const Encoding AS_COLORS = {
    .value_axis = SUBJECT_SERIES,
    .color = SUBJECT_VALUES,
    .boxed = true,
    .most_series = MAX_HEATMAP_ROWS,
    .series_noun = "rows",
    .options = "marker", /* its column makes rows, as any series column does */
};
