#include "base/numeric/numeric.h"

#include <math.h>

/* Values enter the seed at about six digits, so that rounding in a unit's mean cannot change it.
 * The factor is not round, to keep round data off the boundaries. */
static const double SEED_RESOLUTION = 1048573.618034;

Random stream_of_values(uint64_t start, const double *sorted, size_t count) {
    const double largest = fmax(fabs(sorted[0]), fabs(sorted[count - 1]));
    uint64_t seed = hash_combine(start, count);
    for (size_t i = 0; largest > 0 && isfinite(largest) && i < count; i++)
        seed = hash_combine(seed, (uint64_t)llround(sorted[i] / largest * SEED_RESOLUTION));
    return (Random){seed};
}

void count_draws(uint32_t *draws, size_t count, Random *random) {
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

Resampler resampler_create(Run *run, const Clusters *clusters, const uint32_t *order,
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

void resampler_release(Run *run, Resampler *resampler) {
    run_release(run, resampler->places);
    run_release(run, resampler->draws);
    run_release(run, resampler->weights);
}

size_t resampler_draw(Resampler *resampler, Random *random) {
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

Interval central_interval(Run *run, double *estimates, size_t count, double percent) {
    bool is_defined = true;
    for (size_t i = 0; i < count; i++)
        is_defined &= !isnan(estimates[i]);
    Interval edges = {NAN, NAN};
    if (is_defined) {
        edges.lo = percentile_of(estimates, count, (100 - percent) / 2);
        edges.hi = percentile_of(estimates, count, (100 + percent) / 2);
    }
    run_release(run, estimates);
    return edges;
}
