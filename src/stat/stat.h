/* A stat turns one panel's rows into curves. It owns its --stats columns and its --describe words.
 */
#ifndef STAT_STAT_H
#define STAT_STAT_H

#include "spec/settings.h"
#include "stat/curve.h"
#include "table/row_set.h"

/* The rows of one series at one x. */
typedef struct {
    Code panel, series;
    double x;
    RowSet rows;
} RowGroup;

typedef struct {
    const StatOptions *options; /* the panel's */
    const RowGroup *groups;     /* by series, then by x */
    size_t count;

    /* These are indexed by row, and NaN is missing. All but y may be NULL. */
    const double *y;
    const double *lo, *hi, *err; /* a band that the file holds */
    const Codes *units;          /* by --unit, numbered alike in every series and panel */
} PanelRows;

/* What the marks that draw a stat call its y and its lo to hi: "Lines" and "shaded bands". */
typedef struct {
    const char *y, *interval; /* NULL for what is not drawn */
} MarkWords;

typedef struct {
    /* The caller fills in each curve's panel. */
    Curves (*compute)(Run *run, const PanelRows *rows);

    /* The channels that --stats lists after n, between commas. */
    const char *columns;

    /* The start of the caption's sentence; or for a later overlay, a clause after a comma. */
    const char *(*describe)(Run *run, const StatOptions *options, MarkWords words);

    const char *options; /* "a|b": those that it obeys, of the ones that only some kinds do */

    /* For warnings: "each point AVERAGES over", or NULL if no rows merge; "2 BANDs are cut". */
    const char *verb, *interval_noun;
} Stat;

#endif
