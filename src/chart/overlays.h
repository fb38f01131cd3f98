/* Runs each overlay's stat and move. */
#ifndef CHART_OVERLAYS_H
#define CHART_OVERLAYS_H

#include "chart/chart.h"

/* Fills in each panel's curves and extents, and the chart's lanes and has_bands. */
void compute_overlays(Run *run, Chart *chart);

#endif
