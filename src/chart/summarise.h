/* The summarise stage: rows into panels, series and curves. */
#ifndef CHART_SUMMARISE_H
#define CHART_SUMMARISE_H

#include "chart/chart.h"

const Chart *chart_summarise(Run *run, const Kind *kind, const Spec *spec,
                             const ChartOptions *options, const Transformed *rows);

#endif
