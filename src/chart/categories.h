/* Category axes. */
#ifndef CHART_CATEGORIES_H
#define CHART_CATEGORIES_H

#include "chart/chart.h"

/* Sets the chart's categories and x levels, unless x is a number axis. */
void categories_for_x(Run *run, Chart *chart);

/* A category for each series. */
const Categories *categories_for_series(Run *run, const Chart *chart);

/* Whether the categories' own labels name x, as "Depth 1" does. */
bool categories_name_axis(const Chart *chart);

/* Whether --rename applies to that value of x. "1=Member" is for the series or panel of that
 * value, and leaves layer 1 alone, unless the series lie along an axis too. */
bool categories_rename_x(Run *run, const Chart *chart, const char *value);

#endif
