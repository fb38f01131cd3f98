/* The steps between a mapped table and its summary, in the order that they run. Each returns a
 * mapping whose y holds the new values. */
#ifndef CHART_COMPUTE_H
#define CHART_COMPUTE_H

#include "infer/mapping.h"

/* A row for each sample, scored from a list of log-probabilities or from a row per token. */
Mapping compute_min_k(Run *run, Mapping mapping, double percent);

Mapping compute_baseline(Run *run, Mapping mapping, const Condition *baseline);
Mapping compute_relative_x(Run *run, Mapping mapping);

/* A row for each unit at each point, holding the mean of its rows. */
Mapping compute_unit_means(Run *run, Mapping mapping);

#endif
