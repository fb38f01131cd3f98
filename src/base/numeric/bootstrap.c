/* The percentile bootstrap of one sample's estimate. */
#include "base/numeric/numeric.h"

#include <math.h>

/* Offsets from a centre, whose sums keep the digits of values like 1e9 plus a little. */
typedef struct {
    double *offsets; /* sorted */
    double *sizes;   /* if each stands for a cluster, its count; else NULL */
    size_t count;
    double centre;
    uint32_t *order; /* if they have clusters, the place that each had in its sample; else NULL */
} Urn;

static double resampled_mean(const double *offsets, size_t count, Random *stream) {
    Random random = *stream;
    double sums[4] = {0};
    size_t drawn = 0;
    for (; drawn + 4 <= count; drawn += 4) {
        const uint64_t first = random_next(&random), second = random_next(&random);
        sums[0] += offsets[pick_index(first, count)];
        sums[1] += offsets[pick_index(first >> 32, count)];
        sums[2] += offsets[pick_index(second, count)];
        sums[3] += offsets[pick_index(second >> 32, count)];
    }
    for (; drawn < count; drawn++)
        sums[0] += offsets[pick_index(random_next(&random), count)];
    *stream = random;
    return ((sums[0] + sums[1]) + (sums[2] + sums[3])) / (double)count;
}

/* The ranks from `first` up to `end`. */
typedef struct {
    size_t first, end;
} Ranks;

/* Those whose mean the estimator is. */
static Ranks ranks_of(EstimatorKind estimator, size_t count) {
    const size_t cut = estimator == ESTIMATOR_IQM      ? count / 4
                       : estimator == ESTIMATOR_MEDIAN ? (count - 1) / 2
                                                       : 0;
    return estimator == ESTIMATOR_MIN   ? (Ranks){0, 1}
           : estimator == ESTIMATOR_MAX ? (Ranks){count - 1, count}
                                        : (Ranks){cut, count - cut};
}

/* Counting how often each sorted value is drawn leaves the resample sorted. */
static double mean_of_ranks(const double *offsets, const uint32_t *draws, Ranks ranks) {
    double sum = 0;
    for (size_t i = 0, before = 0; before < ranks.end; before += draws[i++]) {
        const size_t from = size_max(before, ranks.first),
                     to = size_min(before + draws[i], ranks.end);
        sum += to > from ? offsets[i] * (double)(to - from) : 0;
    }
    return sum / (double)(ranks.end - ranks.first);
}

static Urn urn_of_values(Run *run, const Sample *sample) {
    const size_t count = sample->moments.count;
    Urn urn = {sample_copy(run, sample), .count = count};
    sort_values(urn.offsets, count);
    if (sample->clusters.levels.count)
        urn.order = order_of_values(run, sample->items, count);
    return urn;
}

/* A mean needs only the means of the clusters, which are drawn just as those of --unit are. */
static Urn urn_of_clusters(Run *run, const Sample *sample) {
    const Partition *level = sample->clusters.levels.items;
    double *means = NEW_ARRAY(run, double, 2 * level->count), *sizes = means + level->count;
    for (size_t i = 0; i < sample->moments.count; i++) {
        means[level->of_value[i]] += sample->items[i];
        sizes[level->of_value[i]]++;
    }
    for (size_t i = 0; i < level->count; i++)
        means[i] /= sizes[i];
    /* Equal means go by their sizes, so that the order of the rows decides nothing. */
    uint32_t *by_size = order_of_values(run, sizes, level->count);
    Urn urn = {NEW_ARRAY(run, double, level->count), NEW_ARRAY(run, double, level->count),
               level->count, .order = NULL};
    for (size_t i = 0; i < urn.count; i++)
        urn.offsets[i] = means[by_size[i]];
    uint32_t *order = order_of_values(run, urn.offsets, urn.count);
    for (size_t i = 0; i < urn.count; i++) {
        urn.offsets[i] = means[by_size[order[i]]];
        urn.sizes[i] = sizes[by_size[order[i]]];
    }
    run_release(run, order);
    run_release(run, by_size);
    run_release(run, means);
    return urn;
}

static Urn urn_for(Run *run, const Sample *sample, EstimatorKind estimator) {
    const bool needs_only_means = estimator == ESTIMATOR_MEAN && sample->clusters.levels.count == 1;
    return (needs_only_means ? urn_of_clusters : urn_of_values)(run, sample);
}

/* Adds `sign` times each resample's estimate, less the urn's centre. This uses the urn up. */
static void add_estimates(Run *run, Urn urn, const Clusters *clusters, EstimatorKind estimator,
                          double sign, double *estimates, size_t resamples, Random *random) {
    for (size_t i = 0; i < urn.count; i++)
        urn.offsets[i] = (urn.offsets[i] - urn.centre) * (urn.sizes ? urn.sizes[i] : 1);
    Resampler resampler =
        resampler_create(run, urn.order ? clusters : &(Clusters){0}, urn.order, urn.count);
    for (size_t i = 0; i < resamples; i++) {
        if (estimator == ESTIMATOR_MEAN && !urn.order) {
            Random same = *random;
            const double size = urn.sizes ? resampled_mean(urn.sizes, urn.count, &same) : 1;
            estimates[i] += sign * resampled_mean(urn.offsets, urn.count, random) / size;
        } else {
            const Ranks ranks = ranks_of(estimator, resampler_draw(&resampler, random));
            estimates[i] += sign * mean_of_ranks(urn.offsets, resampler.weights, ranks);
        }
    }
    resampler_release(run, &resampler);
    run_release(run, urn.offsets);
    run_release(run, urn.sizes);
    run_release(run, urn.order);
}

Interval bootstrap_interval(Run *run, Bootstrap options, double percent, const Sample *values,
                            const Sample *baseline) {
    const EstimatorKind asked = options.estimator.kind,
                        estimator = asked == ESTIMATOR_SUM ? ESTIMATOR_MEAN : asked;
    const double count = (double)values->moments.count;
    if (estimator == ESTIMATOR_COUNT)
        return (Interval){count, count};
    Urn urn = urn_for(run, values, estimator);
    Random random = stream_of_values(options.seed, urn.offsets, urn.count);
    urn.centre = isfinite(urn.offsets[urn.count / 2]) ? urn.offsets[urn.count / 2] : 0;
    double *estimates = NEW_ARRAY(run, double, options.resamples);
    add_estimates(run, urn, &values->clusters, estimator, 1, estimates, options.resamples, &random);
    if (baseline) {
        const EstimatorKind theirs = estimator_is_robust(estimator) ? estimator : ESTIMATOR_MEAN;
        Urn other = urn_for(run, baseline, theirs);
        other.centre = sample_centre(run, baseline, theirs);
        add_estimates(run, other, &baseline->clusters, theirs, -1, estimates, options.resamples,
                      &random);
    }
    const Interval edges = central_interval(run, estimates, options.resamples, percent);
    const double factor = asked == ESTIMATOR_SUM ? count : 1;
    return (Interval){factor * (urn.centre + edges.lo), factor * (urn.centre + edges.hi)};
}
