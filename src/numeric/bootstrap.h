/* The percentile bootstrap. */
#ifndef NUMERIC_BOOTSTRAP_H
#define NUMERIC_BOOTSTRAP_H

#include "spec/settings.h"

typedef struct {
    double lo, hi;
} Interval;

/* Sorts `values`. The random stream depends only on the seed and on them, so no other point, row
 * order or thread can move the interval. */
Interval bootstrap_interval(Run *run, const StatOptions *options, double percent, double *values,
                            size_t count);

#endif
