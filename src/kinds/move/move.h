/* A move changes curves after their stat, and before the axes are fitted to them. */
#pragma once

#include "kinds/stat/curve.h"
#include "spec/stat_options.h"

/* It sees all panels at once, so that it can treat them alike. */
typedef struct {
    const Curves *curves;       /* by panel, then as their stat made them */
    const StatOptions *options; /* the chart's */
} ChartCurves;

typedef struct {
    /* Returns new curves, still by panel. Other overlays may draw the old ones. */
    Curves (*apply)(Run *run, ChartCurves chart);

    /* A clause for the caption, such as "as running sums". It or its result may be NULL. */
    const char *(*describe)(Run *run, const StatOptions *options);
    const char *options; /* "a|b": those that it obeys, of the ones that only some kinds do */
} Move;
