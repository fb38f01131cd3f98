/* Statistics of arrays of values. None is NaN, and a count is at least 1. An array that is not
 * const may be reordered. */
#pragma once

#include "base/hash.h"
#include "base/numeric/estimator.h"
#include "base/numeric/sample.h"

void sort_values(double *values, size_t count);

/* The places of the values, from the least to the greatest. */
uint32_t *order_of_values(Run *run, const double *values, size_t count);

/* Puts the value of that rank in its sorted place, with none larger before it or smaller after. */
void select_rank(double *values, size_t count, size_t rank);

/* Hyndman and Fan's type 7, as NumPy's default. */
double percentile_of(double *values, size_t count, double percent);

/* The mean without the lowest and highest floor(count / 4), as scipy.stats.trim_mean(x, 0.25). */
double interquartile_mean(double *values, size_t count);

/* floor(count * percent / 100) */
double whole_percent_of(double count, double percent);

/* Minus the mean of that many of the lowest; NaN if that is none. */
double min_k_score(double *values, size_t count, double percent);

/* The chance of just so many successes; and a random number of them. */
double binomial_chance(size_t trials, size_t successes, double chance);
size_t binomial_draw(size_t trials, double chance, Random *random);

/* Corrects the p-values of one family, in place. NaN is no member of it. */
void correct_p_values(Run *run, double *p, size_t count, Correction correction);

typedef struct {
    double lo, hi;
} Interval;

/* Wilson's, for a share of so many independent trials. */
Interval wilson_interval(double share, double trials, double percent);

/* The interval of a - b from those of two independent estimates, by recovering their variances.
 * From Wilson's intervals, that is Newcombe's. */
Interval difference_interval(double a, Interval of_a, double b, Interval of_b);

/* Bonett and Price's, for the mean of paired differences that are each -1, 0 or 1. */
Interval paired_shares_interval(double gains, double losses, double pairs, double percent);

/* Its median or its interquartile mean; for any other estimator, its mean. NaN if it is empty. */
double sample_centre(Run *run, const Sample *sample, EstimatorKind estimator);

/* The rank, from 1, of the order statistic that bounds the median's interval; 0 if not even the
 * least and the greatest value are sure enough. */
size_t median_rank(Run *run, const Sample *sample, double percent);

/* How many independent values would fix the median as well as these do. */
double median_effective_count(Run *run, const Sample *sample);

/* Yuen's standard error of the interquartile mean. */
StandardError trimmed_error(Run *run, const Sample *sample, double percent);

/* Scores that should be higher in the first class. Both have some, and are sorted. */
typedef struct {
    const double *positive, *negative;
    size_t positives, negatives;
    Clusters clusters; /* of the positive scores and then the negative ones */
} Classes;

/* The AUROC, or the true-positive rate. A score counts as many times as its weight says: those of
 * the positive class come first, and NULL is once each. NaN if a class has no weight. */
double detection_rate(const Classes *classes, Estimator estimator, const uint32_t *weights);

/* For each score, the positive ones first: the share of the other class that it is ranked rightly
 * against, less the AUROC. The caller releases them. */
double *auroc_placements(Run *run, const Classes *classes, double auroc);

/* Hanley and McNeil's variance of an AUROC, with the mean of the classes' sizes for both, as
 * Newcombe (2006) has it. */
double auroc_modelled_variance(const Classes *classes, double auroc);

/* DeLong's standard error of that AUROC, whose degrees of freedom are infinite unless there are
 * clusters. Each class has at least 2 scores. */
StandardError auroc_error(Run *run, const Classes *classes, double auroc, double percent);

/* Whether the AUROC's distribution is near enough to a normal one for that error to serve. */
bool auroc_is_normal(const Classes *classes, double auroc, StandardError error);

/* Newcombe's score interval, which serves where it is not. */
Interval auroc_score_interval(const Classes *classes, double auroc, StandardError error,
                              double percent);

/* The values are differences from the centre of `baseline`, which is resampled too unless it is
 * NULL. The random stream depends only on the seed, the values and their ids, so no other point,
 * row order or thread can move the interval. */
Interval bootstrap_interval(Run *run, Bootstrap options, double percent, const Sample *values,
                            const Sample *baseline);

/* Resamples the clusters, or else each class apart. */
Interval bootstrap_detection(Run *run, Bootstrap options, double percent, const Classes *classes);
