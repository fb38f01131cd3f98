/* The summarise stage: rows into panels, series and curves. */
#ifndef CHART_BUILD_H
#define CHART_BUILD_H

#include "chart/chart.h"

const Chart *chart_build(Run *run, const Kind *kind, const Spec *spec, const ChartOptions *options,
                         const Transformed *rows);

#endif
