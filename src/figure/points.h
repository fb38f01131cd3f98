/* Summarises each point and threads the points into curves. */
#ifndef FIGURE_POINTS_H
#define FIGURE_POINTS_H

#include "figure/chart.h"

/* Fills every panel's curves and traces. */
void points_summarise(Run *run, Chart *chart);

#endif
