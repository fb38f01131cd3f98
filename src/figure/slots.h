/* Category axes. */
#ifndef FIGURE_SLOTS_H
#define FIGURE_SLOTS_H

#include "figure/chart.h"

/* Sets the chart's slots and x levels, unless x is a number axis. */
void slots_for_x(Run *run, Chart *chart);

/* The rows of a heatmap. */
const Slots *slots_for_series(Run *run, const Chart *chart);

/* Whether the slots' own labels name x, as "Depth 1" does. */
bool slots_name_axis(const Chart *chart);

/* Whether --rename applies to that value of x. "1=Member" is for the series or panel of that
 * value, and leaves layer 1 alone. */
bool slots_rename_x(Run *run, const Chart *chart, const char *value);

#endif
