/* The percentile bootstrap. */
#include "numeric/numeric.h"

#include "base/hash.h"

#include <math.h>

/* Values enter the seed at about six digits, so that rounding in a unit's mean cannot change it.
 * The factor is not round, to keep round data off the boundaries. */
static const double SEED_RESOLUTION = 1048573.618034;

static Random point_stream(uint64_t start, const double *sorted, size_t count) {
    const double largest = fmax(fabs(sorted[0]), fabs(sorted[count - 1]));
    uint64_t seed = hash_combine(start, count);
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

/* Counting how often each sorted value is drawn leaves the resample sorted. */
static void count_draws(uint32_t *draws, size_t count, Random *random) {
    memset(draws, 0, count * sizeof *draws);
    for (size_t drawn = 0; drawn < count; drawn += 2) {
        const uint64_t bits = random_next(random);
        draws[pick(bits, count)]++;
        draws[pick(bits >> 32, count)] += drawn + 1 < count;
    }
}

/* The ranks from `first` up to `end`. */
typedef struct {
    size_t first, end;
} Ranks;

/* Those whose mean the estimator is. */
static Ranks ranks_of(EstimatorKind estimator, size_t count) {
    const size_t cut = estimator == ESTIMATOR_IQM ? count / 4 : (count - 1) / 2;
    return estimator == ESTIMATOR_MIN   ? (Ranks){0, 1}
           : estimator == ESTIMATOR_MAX ? (Ranks){count - 1, count}
                                        : (Ranks){cut, count - cut};
}

static double mean_of_ranks(const double *offsets, const uint32_t *draws, Ranks ranks) {
    double sum = 0;
    for (size_t i = 0, before = 0; before < ranks.end; before += draws[i++]) {
        const size_t from = size_max(before, ranks.first),
                     to = size_min(before + draws[i], ranks.end);
        sum += to > from ? offsets[i] * (double)(to - from) : 0;
    }
    return sum / (double)(ranks.end - ranks.first);
}

static double *offsets_from(Run *run, Sample sample, double centre) {
    double *offsets = NEW_ARRAY(run, double, sample.count);
    for (size_t i = 0; i < sample.count; i++)
        offsets[i] = sample.items[i] - centre;
    return offsets;
}

/* Releases the estimates. */
static Interval central_interval(Run *run, double *estimates, size_t count, double percent) {
    const double lo = percentile_of(estimates, count, (100 - percent) / 2),
                 hi = percentile_of(estimates, count, (100 + percent) / 2);
    run_release(run, estimates);
    return (Interval){lo, hi};
}

static void subtract_resampled_means(Run *run, Sample baseline, double *estimates, size_t resamples,
                                     Random *random) {
    double *offsets = offsets_from(run, baseline, mean_of(baseline.items, baseline.count));
    for (size_t i = 0; i < resamples; i++)
        estimates[i] -= resampled_mean(offsets, baseline.count, random);
    run_release(run, offsets);
}

Interval bootstrap_interval(Run *run, const StatOptions *options, double percent, Sample values,
                            Sample baseline) {
    const EstimatorKind estimator = options->estimator.kind;
    const size_t count = values.count;
    if (estimator == ESTIMATOR_COUNT)
        return (Interval){(double)count, (double)count};
    sort_values(values.items, count);
    Random random = point_stream(options->seed, values.items, count);
    const double centre = values.items[count / 2];
    double *offsets = offsets_from(run, values, centre),
           *estimates = NEW_ARRAY(run, double, options->resamples);
    uint32_t *draws = NEW_ARRAY(run, uint32_t, count);
    for (size_t i = 0; i < options->resamples; i++) {
        if (estimator == ESTIMATOR_MEAN || estimator == ESTIMATOR_SUM) {
            estimates[i] = resampled_mean(offsets, count, &random);
        } else {
            count_draws(draws, count, &random);
            estimates[i] = mean_of_ranks(offsets, draws, ranks_of(estimator, count));
        }
    }
    if (baseline.count)
        subtract_resampled_means(run, baseline, estimates, options->resamples, &random);
    run_release(run, offsets);
    run_release(run, draws);
    const Interval edges = central_interval(run, estimates, options->resamples, percent);
    const double factor = estimator == ESTIMATOR_SUM ? (double)count : 1;
    return (Interval){factor * (centre + edges.lo), factor * (centre + edges.hi)};
}

Interval bootstrap_detection(Run *run, const StatOptions *options, double percent,
                             const Classes *classes) {
    Random random =
        point_stream(point_stream(options->seed, classes->positive, classes->positives).state,
                     classes->negative, classes->negatives);
    double *estimates = NEW_ARRAY(run, double, options->resamples);
    uint32_t *draws = NEW_ARRAY(run, uint32_t, classes->positives + classes->negatives);
    for (size_t i = 0; i < options->resamples; i++) {
        count_draws(draws, classes->positives, &random);
        count_draws(draws + classes->positives, classes->negatives, &random);
        estimates[i] = detection_rate(classes, options->estimator, draws);
    }
    run_release(run, draws);
    return central_interval(run, estimates, options->resamples, percent);
}
