/* The percentile bootstrap. A resample is how often each value is drawn. */
#include "base/numeric/numeric.h"

#include "base/number.h"

/* Values enter the seed at about six digits, so that rounding in a unit's mean cannot change it.
 * The factor is not round, to keep round data off the boundaries. */
static const double SEED_RESOLUTION = 1048573.618034;

/* A stream that depends only on `start` and on the values. */
static Random stream_of_values(uint64_t start, const double *sorted, size_t count) {
    const double largest = fmax(fabs(sorted[0]), fabs(sorted[count - 1]));
    uint64_t seed = hash_combine(start, count);
    for (size_t i = 0; largest > 0 && isfinite(largest) && i < count; i++)
        seed = hash_combine(seed, (uint64_t)llround(sorted[i] / largest * SEED_RESOLUTION));
    return (Random){seed};
}

/* Scales 32 random bits to an index. Its bias, count / 2^32, is far below the bootstrap's noise. */
static inline size_t pick_index(uint64_t bits, size_t count) {
    return (size_t)((bits & UINT32_MAX) * count >> 32);
}

/* Draws `count` times among as many values. */
static void count_draws(uint32_t *draws, size_t count, Random *random) {
    memset(draws, 0, count * sizeof *draws);
    for (size_t drawn = 0; drawn < count; drawn += 2) {
        const uint64_t bits = random_next(random);
        draws[pick_index(bits, count)]++;
        draws[pick_index(bits >> 32, count)] += drawn + 1 < count;
    }
}

/* The rank of each cluster's key. */
static uint32_t *rank_clusters(Run *run, const Partition *level) {
    double *keys = NEW_ARRAY(run, double, level->count);
    for (size_t i = 0; i < level->count; i++)
        keys[i] = (double)hash_mix(level->keys[i]);
    uint32_t *order = order_of_values(run, keys, level->count),
             *ranks = NEW_ARRAY(run, uint32_t, level->count);
    for (uint32_t i = 0; i < level->count; i++)
        ranks[order[i]] = i;
    run_release(run, order);
    run_release(run, keys);
    return ranks;
}

typedef struct {
    size_t count; /* of values */
    const Clusters *clusters;
    uint32_t *places;  /* for each level and value: where its cluster's draws stand */
    uint32_t *draws;   /* of one level's clusters */
    uint32_t *weights; /* of the values in the latest resample */
} Resampler;

/* The weights follow `order`, which lists the values by their place in the clusters; or is NULL. */
static Resampler resampler_create(Run *run, const Clusters *clusters, const uint32_t *order,
                                  size_t count) {
    const size_t levels = clusters->levels.count;
    uint32_t *places = NEW_ARRAY(run, uint32_t, levels * count);
    for (size_t at = 0; at < levels; at++) {
        const Partition *level = &clusters->levels.items[at];
        uint32_t *ranks = rank_clusters(run, level);
        for (size_t i = 0; i < count; i++)
            places[at * count + i] = ranks[level->of_value[order ? order[i] : i]];
        run_release(run, ranks);
    }
    return (Resampler){count, clusters, places, NEW_ARRAY(run, uint32_t, levels ? count : 0),
                       NEW_ARRAY(run, uint32_t, count)};
}

static void resampler_release(Run *run, Resampler *resampler) {
    run_release(run, resampler->places);
    run_release(run, resampler->draws);
    run_release(run, resampler->weights);
}

/* Draws whole clusters, or values if there are none. Levels that cross are each drawn by
 * themselves, which is Owen's pigeonhole bootstrap. Returns the total weight, which is never 0. */
static size_t resampler_draw(Resampler *resampler, Random *random) {
    const size_t count = resampler->count, levels = resampler->clusters->levels.count;
    uint32_t *weights = resampler->weights;
    if (!levels) {
        count_draws(weights, count, random);
        return count;
    }
    size_t total = 0;
    while (!total) {
        for (size_t at = 0; at < levels; at++) {
            const uint32_t *places = resampler->places + at * count;
            count_draws(resampler->draws, resampler->clusters->levels.items[at].count, random);
            for (size_t i = 0; i < count; i++)
                weights[i] = (at ? weights[i] : 1) * resampler->draws[places[i]];
        }
        for (size_t i = 0; i < count; i++)
            total += weights[i];
    }
    return total;
}

/* Releases the estimates. NaN if any is. */
static Interval central_interval(Run *run, double *estimates, size_t count, double percent) {
    Interval edges = {NAN, NAN};
    if (!count_missing(estimates, count)) {
        edges.lo = percentile_of(estimates, count, (100 - percent) / 2);
        edges.hi = percentile_of(estimates, count, (100 + percent) / 2);
    }
    run_release(run, estimates);
    return edges;
}

/* One sample's estimate. */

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
    if (estimator == ESTIMATOR_MIN)
        return (Ranks){0, 1};
    if (estimator == ESTIMATOR_MAX)
        return (Ranks){count - 1, count};
    if (!estimator_is_robust(estimator))
        return (Ranks){0, count};
    const size_t cut = estimator == ESTIMATOR_IQM ? count / 4 : (count - 1) / 2;
    return (Ranks){cut, count - cut};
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

/* An AUROC or a true-positive rate. */

/* From here on, drawing each score takes longer than drawing the counts that decide a rate. */
enum { MANY_SCORES = 20000 };

/* The place of the score that is `rank` from the top in a resample of the `count` sorted ones. Each
 * step draws how many of the draws fall in the upper half of what is left. */
static size_t draw_place_from_top(size_t count, size_t rank, Random *random) {
    size_t first = 0, end = count, draws = count;
    while (end - first > 1) {
        const size_t middle = first + (end - first) / 2,
                     upper = binomial_draw(draws, (double)(end - middle) / (double)(end - first),
                                           random);
        if (upper >= rank) {
            first = middle;
            draws = upper;
        } else {
            end = middle;
            draws -= upper;
            rank -= upper;
        }
    }
    return first;
}

static size_t count_above(const double *sorted, size_t count, double bound) {
    size_t first = 0;
    for (size_t end = count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (sorted[middle] > bound)
            end = middle;
        else
            first = middle + 1;
    }
    return count - first;
}

/* A resample's true-positive rate, with the same distribution as if each score were drawn. */
static double rate_from_counts(const Classes *classes, double percent, Random *random) {
    const size_t allowed = (size_t)whole_percent_of((double)classes->negatives, percent);
    const size_t place = draw_place_from_top(classes->negatives, allowed + 1, random);
    const size_t above =
        count_above(classes->positive, classes->positives, classes->negative[place]);
    const double positives = (double)classes->positives;
    return (double)binomial_draw(classes->positives, (double)above / positives, random) / positives;
}

static double rate_from_scores(const Classes *classes, Estimator estimator, Resampler *resampler,
                               Random *random) {
    double rate = NAN;
    while (isnan(rate)) { /* as it is if the clusters that were drawn hold one class */
        if (classes->clusters.levels.count) {
            resampler_draw(resampler, random);
        } else {
            count_draws(resampler->weights, classes->positives, random);
            count_draws(resampler->weights + classes->positives, classes->negatives, random);
        }
        rate = detection_rate(classes, estimator, resampler->weights);
    }
    return rate;
}

Interval bootstrap_detection(Run *run, Bootstrap options, double percent, const Classes *classes) {
    const Estimator estimator = options.estimator;
    const size_t count = classes->positives + classes->negatives;
    const bool needs_only_counts =
        estimator.kind == ESTIMATOR_TPR && !classes->clusters.levels.count && count >= MANY_SCORES;
    Random random = stream_of_values(
        stream_of_values(options.seed, classes->positive, classes->positives).state,
        classes->negative, classes->negatives);
    double *estimates = NEW_ARRAY(run, double, options.resamples);
    Resampler resampler = resampler_create(run, &classes->clusters, NULL, count);
    for (size_t i = 0; i < options.resamples; i++)
        estimates[i] = needs_only_counts
                           ? rate_from_counts(classes, estimator.false_positives, &random)
                           : rate_from_scores(classes, estimator, &resampler, &random);
    resampler_release(run, &resampler);
    return central_interval(run, estimates, options.resamples, percent);
}
