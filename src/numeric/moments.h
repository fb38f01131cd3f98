/* Means and deviations of finite values. */
#ifndef NUMERIC_MOMENTS_H
#define NUMERIC_MOMENTS_H

#include <stddef.h>

/* `count` is at least 1. The mean of equal values is that value exactly. */
double mean_of(const double *values, size_t count);

/* The sample standard deviation, with count - 1; `count` is at least 2. */
double deviation_of(const double *values, size_t count, double mean);

#endif
