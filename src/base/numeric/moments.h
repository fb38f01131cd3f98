/* Means and their errors. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t count;
    double sum, mean; /* the mean of equal values is that value exactly */
    double least, most;
    double deviation; /* with count - 1; NaN for one value, or beside an infinite one */
} Moments;

/* Of at least one value. Infinities of both signs have no sum and no mean. */
Moments moments_of(const double *values, size_t count);
double mean_of(const double *values, size_t count);

/* A power of two that brings a number of that size near 1, so that its square stays in range. */
double scale_to_one(double size);

/* The standard error of a mean, or of a sum or difference of independent means. */
typedef struct {
    double size, freedom;
} StandardError;

StandardError moments_error(const Moments *moments);

/* With Welch and Satterthwaite's degrees of freedom. */
StandardError errors_combined(StandardError a, StandardError b);

/* Student's t distribution, and the normal one. */

/* The t for which the interval from -t to t holds `percent` of the distribution, 0 < percent < 100.
 * The degrees of freedom are at least 1, and need not be whole. */
double student_critical(double freedom, double percent);
double normal_critical(double percent);

/* The probability beyond -t and t. */
double student_tails(double freedom, double t);
double normal_tails(double z);
