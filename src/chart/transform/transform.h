/* The transform stage: from mapped rows to those that the stats see. */
#pragma once

#include "kinds/stat/stat.h"

/* The rows as each step of the transform stage leaves them. */
typedef struct {
    Mapping mapping;
    const double *y; /* per row; NaN where it is missing */
    size_t missing;  /* of those */
    Groups points;   /* the rows that share a panel, a series and an x */
} MappedRows;

/* What the stats need to know of the final rows and their points. */
typedef struct {
    const Sample *const *baselines; /* for each row, as PanelRows has them; or NULL */

    /* For each point, as its RowGroup has them; or NULL if they would all be 0. */
    const bool *is_partial;
    const uint8_t *wholes;
    ColumnList lacking; /* what the partial points lack values of */
} RowFacts;

/* The checks look at the rows between the steps too. */
typedef struct {
    const TransformOptions *options;
    Mapping given;
    MappedRows scored;   /* by --mink; not grouped */
    MappedRows compared; /* after --baseline and --relative-x */
    MappedRows final;    /* with --unit, the mean of each unit at each point */
    RowFacts facts;
} Transformed;

/* The transform stage: from the rows of a table to the rows that are summarised. */
Transformed transform_rows(Run *run, const Mapping *given, const TransformOptions *options);
