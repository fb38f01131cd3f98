/* Statistics of arrays of finite values. A count is at least 1, and an array that is not const may
 * be reordered. */
#ifndef NUMERIC_NUMERIC_H
#define NUMERIC_NUMERIC_H

#include "numeric/moments.h"
#include "spec/stat_options.h"

#include <stddef.h>
#include <stdint.h>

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
 * The degrees of freedom are at least 1, and need not be whole. */
double student_critical(double freedom, double percent);
double normal_critical(double percent);

/* The probability beyond -t and t. */
double student_tails(double freedom, double t);

/* Corrects the p-values of one family, in place. NaN is no member of it. */
void correct_p_values(Run *run, double *p, size_t count, Correction correction);

/* Scores that should be higher in the first class. Both have some, and are sorted. */
typedef struct {
    const double *positive, *negative;
    size_t positives, negatives;
} Classes;

/* The AUROC, or the true-positive rate. A score counts as many times as its weight says: those of
 * the positive class come first, and NULL is once each. A class keeps its total. */
double detection_rate(const Classes *classes, Estimator estimator, const uint32_t *weights);

/* DeLong's standard error of that AUROC. Each class has at least 2 scores. */
double auroc_error(const Classes *classes, double auroc);

typedef struct {
    double lo, hi;
} Interval;

typedef struct {
    double *items;
    size_t count;
} Sample;

/* Sorts `values`. They are differences from the mean of the sorted `baseline`, which is resampled
 * too unless it is empty. The random stream depends only on the seed and on the values, so no other
 * point, row order or thread can move the interval. */
Interval bootstrap_interval(Run *run, const StatOptions *options, double percent, Sample values,
                            Sample baseline);

/* Resamples each class apart. */
Interval bootstrap_detection(Run *run, const StatOptions *options, double percent,
                             const Classes *classes);

#endif
