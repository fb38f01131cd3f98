/* Values with what is known of how they belong together, and how sure their mean is. */
#pragma once

#include "base/numeric/moments.h"
#include "base/run.h"

#include <stdint.h>

/* The values, divided by one id. */
typedef struct {
    const char *name;   /* of the id's column */
    uint32_t *of_value; /* the cluster of each */
    uint64_t *keys;     /* for each cluster; they do not depend on the order of the rows */
    size_t count;       /* at least 2 */
    bool is_of_runs;    /* such as seeds, and not of items such as prompts */
} Partition;

/* Independent values have no levels, and several levels cross each other. */
typedef struct {
    ARRAY(Partition) levels;
    Partition cells; /* by all the levels at once, if there are several */
} Clusters;

void clusters_release(Run *run, Clusters *clusters);

typedef struct {
    const double *items;
    Moments moments;
    Clusters clusters;
} Sample;

/* Other values for the same rows. */
static inline Sample sample_with(const Sample *sample, const double *items) {
    return (Sample){items, moments_of(items, sample->moments.count), sample->clusters};
}

/* A copy of its values, to reorder and then release. */
double *sample_copy(Run *run, const Sample *sample);

/* The standard error of its mean, from at least two values. Where levels cross, it is the one that
 * gives the widest interval at `percent`; or with a `percent` of 0, the largest. */
StandardError sample_error(Run *run, const Sample *sample, double percent);

/* The half-width of that error's interval at `percent`. */
double error_reach(StandardError error, double percent);

/* How many independent trials would make a share as sure as these values do, each of which is one
 * of two that lie `step` apart. */
double sample_trials(Run *run, const Sample *sample, double share, double step, double percent);

/* A design effect is the factor by which clusters multiply a variance. This one was measured on
 * so many `events`, such as wrong answers. Few events cannot show that the values of an item go
 * together, so it is drawn towards what it would be if they were all alike. */
double cautious_design_effect(const Clusters *clusters, size_t count, double measured,
                              double events);
