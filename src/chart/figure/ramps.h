/* Colour scales: for a numeric --color, and for values that are shown as colours. */
#pragma once

#include "chart/chart.h"

/* NULL where the chosen palette has a colour for each value, or a value is missing. */
const ColorScale *ramp_for_series(Run *run, const Charts *charts, const Chart *chart, size_t count);
Color ramp_color(const ColorScale *ramp, double value);

/* One scale for those of the chart's panels. */
const ColorScale *ramp_for_values(Run *run, const Chart *chart, size_t first, size_t end);

/* The colours of a scatter whose rows each have their own. */
const ColorScale *ramp_for_rows(Run *run, const Chart *chart);
