/* Leaves the curves where their stat put them. */
#include "kinds/move/move.h"

static Curves apply(Run *run, ChartCurves chart) {
    (void)run;
    return *chart.curves;
}

const Move MOVE_none = {.apply = apply};
