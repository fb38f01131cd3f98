/* Statistics of arrays of finite values. A count is at least 1, and an array that is not const may
 * be reordered. */
#ifndef NUMERIC_NUMERIC_H
#define NUMERIC_NUMERIC_H

#include "spec/settings.h"

#include <stddef.h>

/* The mean of equal values is that value exactly. */
double mean_of(const double *values, size_t count);

/* The sample standard deviation, with count - 1; `count` is at least 2. */
double deviation_of(const double *values, size_t count, double mean);

void sort_values(double *values, size_t count);

/* Puts the value of that rank in its sorted place, with none larger before it or smaller after. */
void select_rank(double *values, size_t count, size_t rank);

/* Hyndman and Fan's type 7, as NumPy's default. */
double percentile_of(double *values, size_t count, double percent);

/* The mean without the lowest and highest floor(count / 4), as scipy.stats.trim_mean(x, 0.25). */
double interquartile_mean(double *values, size_t count);

/* Minus the mean of the lowest floor(count * percent / 100); NaN if that is none. */
double min_k_score(double *values, size_t count, double percent);

/* The t for which the interval from -t to t holds `percent` of the distribution, 0 < percent < 100.
 */
double student_critical(size_t freedom, double percent);

typedef struct {
    double lo, hi;
} Interval;

/* Sorts `values`. The random stream depends only on the seed and on them, so no other point, row
 * order or thread can move the interval. */
Interval bootstrap_interval(Run *run, const StatOptions *options, double percent, double *values,
                            size_t count);

#endif
