/* The percentile bootstrap. */
#ifndef NUMERIC_BOOTSTRAP_H
#define NUMERIC_BOOTSTRAP_H

#include "numeric/summary.h"

/* Sets the band of `summary` and sorts `values`. The random stream depends only on the seed
 * and the point's values, so no other point, row order or thread can move the band. */
void bootstrap_band(Run *run, const StatOptions *options, double percent, double *values,
                    Summary *summary);

#endif
