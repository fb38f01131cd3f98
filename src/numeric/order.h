/* Order statistics of finite values. Each function reorders its array; `count` is at least 1. */
#ifndef NUMERIC_ORDER_H
#define NUMERIC_ORDER_H

#include <stddef.h>

void sort_values(double *values, size_t count);

/* Puts the value of that rank in its sorted place, with none larger before it or smaller after. */
void select_rank(double *values, size_t count, size_t rank);

/* Hyndman and Fan's type 7, as NumPy's default. */
double percentile_of(double *values, size_t count, double percent);

/* The mean without the lowest and highest floor(count / 4), as scipy.stats.trim_mean(x, 0.25). */
double interquartile_mean(double *values, size_t count);

/* Minus the mean of the lowest floor(count * percent / 100); NaN if that is none. */
double min_k_score(double *values, size_t count, double percent);

#endif
