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
    /* The caller fills in each curve's panel. A curve may have several points at one x. */
    Curves (*compute)(Run *run, const PanelRows *rows);

    /* The header of --stats after n, such as "y,lo,hi". Each name is a channel. */
    const char *columns;

    /* The start of the caption's sentence if this is written to be a kind's main stat, and
     * otherwise a clause to follow a comma. NULL if it draws nothing under these options. */
    const char *(*describe)(Run *run, const StatOptions *options, MarkWords words);

    const char *options; /* "a|b": those that it obeys, of the ones that only some kinds do */

    /* What a point does to its rows, such as "averages", for the warning that they differ in
     * another column. NULL if each row stays a point of its own, so that there is no warning. */
    const char *verb;
    const char *interval_noun; /* such as "band", for the warning that a log axis cuts it */
} Stat;

#endif
