/* Random resamples, as how often each value is drawn. */
#pragma once

#include "base/numeric/numeric.h"

/* A stream that depends only on `start` and on the values. */
Random stream_of_values(uint64_t start, const double *sorted, size_t count);

/* Scales 32 random bits to an index. Its bias, count / 2^32, is far below the bootstrap's noise. */
static inline size_t pick_index(uint64_t bits, size_t count) {
    return (size_t)((bits & UINT32_MAX) * count >> 32);
}

/* Draws `count` times among as many values. */
void count_draws(uint32_t *draws, size_t count, Random *random);

typedef struct {
    size_t count; /* of values */
    const Clusters *clusters;
    uint32_t *places;  /* for each level and value: where its cluster's draws stand */
    uint32_t *draws;   /* of one level's clusters */
    uint32_t *weights; /* of the values in the latest resample */
} Resampler;

/* The weights follow `order`, which lists the values by their place in the clusters; or is NULL. */
Resampler resampler_create(Run *run, const Clusters *clusters, const uint32_t *order, size_t count);
void resampler_release(Run *run, Resampler *resampler);

/* Draws whole clusters, or values if there are none. Levels that cross are each drawn by
 * themselves, which is Owen's pigeonhole bootstrap. Returns the total weight, which is never 0. */
size_t resampler_draw(Resampler *resampler, Random *random);

/* Releases the estimates. NaN if any is. */
Interval central_interval(Run *run, double *estimates, size_t count, double percent);
