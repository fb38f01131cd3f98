/* The transform stage: from mapped rows to those that the stats see. */
#pragma once

#include "kinds/kind.h"

/* The rows as each step of the transform stage leaves them. */
typedef struct {
    Mapping mapping;
    const double *y; /* per row; NaN where it is missing */
    size_t missing;  /* of those */
    Groups points;   /* the rows that share a panel, a series and an x */
} MappedRows;

/* What --reduce found of the curves. */
typedef struct {
    size_t count, longest; /* the curves that have a value, and the most points of one */
    size_t unreached;      /* of those, that never get to the level */
    bool passes_by;        /* some partial point */
} ReducedCurves;

/* What the stats need to know of the final rows and their points. */
typedef struct {
    const Sample *const *baselines; /* for each row, as PanelRows has them; or NULL */

    /* For each point, as its RowGroup has them; or NULL if they would all be 0. */
    const bool *is_partial;
    const uint8_t *wholes;
    ColumnList lacking; /* what the partial points lack values of */

    ReducedCurves reduced;
} RowFacts;

/* The checks look at the rows between the steps too. */
typedef struct {
    const TransformOptions *options;
    Mapping given;
    MappedRows scored;   /* by --mink or --score; not grouped */
    MappedRows compared; /* after --baseline and --relative-x */
    MappedRows final;    /* with --unit, the mean of each unit at each point */
    RowFacts facts;
} Transformed;

Transformed transform_rows(Run *run, const Mapping *given, const TransformOptions *options);

/* --reduce: the rows of a figure of that kind, from those of the curves along the column. */
Transformed reduce_curves(Run *run, const Kind *kind, const Transformed *curves);

/* The options that those curves are estimated with. For a ROC curve, a point is its area. */
StatOptions curve_options(const Kind *kind, const StatOptions *given);

/* The points' estimates, with no band, as a table with a row for each point. */
const DataPoint *estimate_points(Run *run, const MappedRows *rows, const StatOptions *options);

/* "--where COLUMN!=VALUE leaves it out" */
const char *leaving_hint(Run *run, const char *column, const char *value);

/* A group of rows, at its place along a line. */
typedef struct {
    Code line, unit, group;
    double position;
} Stop;

/* By line, and then by position. */
int compare_stops(const void *left, const void *right);

/* Whether any cell was so spelled, even in a row that is left out by now. */
static inline bool column_spells(const Column *column, const char *text) {
    return dictionary_find(column->dictionary, slice_of(text)) != NO_CODE;
}

/* Whether --baseline names no value of that column, but each point's predecessor along it. */
static inline bool baseline_is_previous(const Column *column, const Condition *baseline) {
    return str_equal(baseline->operand, "previous") && !column_spells(column, "previous");
}
