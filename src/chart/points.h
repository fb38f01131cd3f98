/* Summarises each point and threads the points into curves. */
#ifndef CHART_POINTS_H
#define CHART_POINTS_H

#include "chart/chart.h"

/* Fills every panel's curves and traces. */
void points_summarise(Run *run, Chart *chart);

#endif
