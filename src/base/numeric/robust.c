/* How sure a median and an interquartile mean are. */
#include "base/numeric/numeric.h"

#include "base/number.h"

double sample_centre(Run *run, const Sample *sample, EstimatorKind estimator) {
    const size_t count = sample->moments.count;
    if (!count)
        return NAN;
    if (!estimator_is_robust(estimator))
        return sample->moments.mean;
    double *values = sample_copy(run, sample);
    const double centre = estimator == ESTIMATOR_MEDIAN ? percentile_of(values, count, 50)
                                                        : interquartile_mean(values, count);
    run_release(run, values);
    return centre;
}

/* The number of values under the median is binomial, whatever their distribution. */
static size_t independent_rank(size_t count, double percent) {
    size_t rank = count / 2;
    double chance = binomial_chance(count, rank, 0.5), held = count % 2 ? 2 * chance : chance;
    for (; rank > 0 && held < percent / 100; rank--) {
        chance *= (double)rank / (double)(count - rank + 1);
        held += 2 * chance;
    }
    return rank;
}

/* The error of the share of values that lie under the median. */
static StandardError share_error(Run *run, const Sample *sample, double percent) {
    double *sides = sample_copy(run, sample);
    const double median = percentile_of(sides, sample->moments.count, 50);
    for (size_t i = 0; i < sample->moments.count; i++)
        sides[i] = sample->items[i] == median ? 0.5 : sample->items[i] < median;
    const Sample shares = sample_with(sample, sides);
    const StandardError error = sample_error(run, &shares, percent);
    run_release(run, sides);
    return error;
}

/* With clusters, by Woodruff's method. */
size_t median_rank(Run *run, const Sample *sample, double percent) {
    const size_t count = sample->moments.count, rank = independent_rank(count, percent);
    if (!sample->clusters.levels.count)
        return rank;
    const double share = 0.5 - error_reach(share_error(run, sample, percent), percent);
    return size_min(rank, (size_t)fmax((double)count * share + 0.5, 0));
}

double median_effective_count(Run *run, const Sample *sample) {
    const double count = (double)sample->moments.count;
    if (!sample->clusters.levels.count)
        return count;
    const double reach = error_reach(share_error(run, sample, USUAL_LEVEL), USUAL_LEVEL);
    return fmin(count, pow(normal_critical(USUAL_LEVEL) / 2 / reach, 2));
}

StandardError trimmed_error(Run *run, const Sample *sample, double percent) {
    const size_t count = sample->moments.count, cut = count / 4;
    const double n = (double)count, kept = (double)(count - 2 * cut);
    double *values = sample_copy(run, sample);
    select_rank(values, count, cut);
    const double least = values[cut];
    select_rank(values, count, count - 1 - cut);
    const double most = values[count - 1 - cut];
    for (size_t i = 0; i < count; i++)
        values[i] = number_clamp(sample->items[i], least, most);
    const Sample winsorised = sample_with(sample, values);
    const StandardError error = sample_error(run, &winsorised, percent);
    run_release(run, values);
    return (StandardError){error.size * sqrt(n * (n - 1) / (kept * (kept - 1))),
                           fmin(error.freedom, kept - 1)};
}
