/* The steps of transform_rows that have files of their own, and the reduction that they share. */
#ifndef TRANSFORM_STEPS_H
#define TRANSFORM_STEPS_H

#include "table/groups.h"
#include "table/mapping.h"

/* --mink: a row for each sample, scored from a list of log-probabilities or from a row per token.
 */
Mapping score_min_k(Run *run, Mapping mapping, double percent);

/* --baseline: each row less the mean of its partners among the baseline rows. */
Mapping subtract_baseline(Run *run, Mapping mapping, const Condition *baseline);

/* Makes one number of a group's values. */
typedef struct {
    double (*of)(double *values, size_t count, double parameter); /* may reorder them */
    double parameter;
} Reducer;

extern const Reducer REDUCE_TO_MEAN;

typedef struct {
    Numbers results; /* per group; NaN for one without values */
    Row *counts;     /* of its values */
} Reduction;

Reduction reduce_groups(Run *run, const Groups *groups, const double *values, Reducer reducer);

/* A row for each combination of `columns`, whose y is reduced from that combination's rows. */
Mapping reduce_rows(Run *run, const Mapping *mapping, const ColumnList *columns, Reducer reducer);

/* Leaves out, with a warning, the rows that would make one more unit by having none. */
Mapping drop_blank_units(Run *run, const Mapping *mapping);
Mapping average_units(Run *run, const Mapping *mapping);

#endif
