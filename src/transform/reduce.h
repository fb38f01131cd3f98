/* One number from each group of rows. */
#ifndef TRANSFORM_REDUCE_H
#define TRANSFORM_REDUCE_H

#include "table/groups.h"
#include "table/mapping.h"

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

#endif
