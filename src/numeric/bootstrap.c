/* The percentile bootstrap. */
#include "numeric/numeric.h"

#include "base/hash.h"

#include <math.h>

/* Values enter the seed at about six digits, so that rounding in a unit's mean cannot change it.
 * The factor is not round, to keep round data off the boundaries. */
static const double SEED_RESOLUTION = 1048573.618034;

static Random point_stream(const StatOptions *options, const double *sorted, size_t count) {
    const double largest = fmax(fabs(sorted[0]), fabs(sorted[count - 1]));
    uint64_t seed = hash_combine(options->seed, count);
    for (size_t i = 0; largest > 0 && i < count; i++)
        seed = hash_combine(seed, (uint64_t)llround(sorted[i] / largest * SEED_RESOLUTION));
    return (Random){seed};
}

/* Scales 32 random bits to an index. Its bias, count / 2^32, is far below the bootstrap's noise. */
static inline size_t pick(uint64_t bits, size_t count) {
    return (size_t)((bits & UINT32_MAX) * count >> 32);
}

/* Takes offsets from a centre, whose sums keep the digits of values like 1e9 plus a little. */
static double resampled_mean(const double *offsets, size_t count, Random *stream) {
    Random random = *stream;
    double sums[4] = {0};
    size_t drawn = 0;
    for (; drawn + 4 <= count; drawn += 4) {
        const uint64_t first = random_next(&random), second = random_next(&random);
        sums[0] += offsets[pick(first, count)];
        sums[1] += offsets[pick(first >> 32, count)];
        sums[2] += offsets[pick(second, count)];
        sums[3] += offsets[pick(second >> 32, count)];
    }
    for (; drawn < count; drawn++)
        sums[0] += offsets[pick(random_next(&random), count)];
    *stream = random;
    return ((sums[0] + sums[1]) + (sums[2] + sums[3])) / (double)count;
}

/* The mean of a resample without its lowest and highest `cut`. Counting how often each sorted
 * value is drawn leaves the resample sorted. */
static double resampled_trimmed_mean(const double *offsets, size_t count, size_t cut,
                                     uint32_t *draws, Random *random) {
    memset(draws, 0, count * sizeof *draws);
    for (size_t drawn = 0; drawn < count; drawn += 2) {
        const uint64_t bits = random_next(random);
        draws[pick(bits, count)]++;
        draws[pick(bits >> 32, count)] += drawn + 1 < count;
    }
    double sum = 0;
    for (size_t i = 0, before = 0; before < count - cut; before += draws[i++]) {
        const size_t from = size_max(before, cut), to = size_min(before + draws[i], count - cut);
        sum += to > from ? offsets[i] * (double)(to - from) : 0;
    }
    return sum / (double)(count - 2 * cut);
}

Interval bootstrap_interval(Run *run, const StatOptions *options, double percent, double *values,
                            size_t count) {
    const size_t resamples = options->resamples;
    const size_t cut = options->estimator == ESTIMATOR_IQM ? count / 4 : (count - 1) / 2;
    sort_values(values, count);
    Random random = point_stream(options, values, count);
    const double centre = values[count / 2];
    double *offsets = NEW_ARRAY(run, double, count), *estimates = NEW_ARRAY(run, double, resamples);
    uint32_t *draws = NEW_ARRAY(run, uint32_t, count);
    for (size_t i = 0; i < count; i++)
        offsets[i] = values[i] - centre;
    for (size_t i = 0; i < resamples; i++)
        estimates[i] = options->estimator == ESTIMATOR_MEAN
                           ? resampled_mean(offsets, count, &random)
                           : resampled_trimmed_mean(offsets, count, cut, draws, &random);
    const double lo = centre + percentile_of(estimates, resamples, (100 - percent) / 2),
                 hi = centre + percentile_of(estimates, resamples, (100 + percent) / 2);
    run_release(run, offsets);
    run_release(run, estimates);
    run_release(run, draws);
    return (Interval){lo, hi};
}
