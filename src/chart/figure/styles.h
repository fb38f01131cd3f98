/* Gives each series its colour, dash and marker. */
#pragma once

#include "chart/chart.h"

/* A style for each chart. A label looks the same in all. */
const ChartStyle *styles_assign(Run *run, const Charts *charts, LegendKeys keys);

/* Fills with no series to tell apart take a colour for each x. */
static inline bool styles_by_category(const Chart *chart) {
    return chart->encoding->filled && chart->categories && !chart->points.series.count;
}

bool styles_equal(const SeriesStyle *a, const SeriesStyle *b);

/* The pairs that --fill-between names. */
SeriesPairs gaps_between(Run *run, const Chart *chart);
