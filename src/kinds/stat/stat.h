/* A stat turns a panel's rows into curves. It owns its --stats columns and --describe words. */
#pragma once

#include "base/numeric/numeric.h"
#include "kinds/stat/curve.h"
#include "table/clusters.h"

/* The rows of one series at one x. */
typedef struct {
    Code panel, series;
    double x;
    RowSet rows;
    bool is_partial;   /* as its point is */
    bool is_baseline;  /* its rows are those that --baseline names, at their own x */
    uint8_t whole;     /* 1 or 100, if every value of its measure is that or 0; else 0 */
    uint8_t estimator; /* its place among several, from 1; else 0 */
} RowGroup;

typedef struct {
    const StatOptions *options; /* the panel's */
    const RowGroup *groups;     /* by series, then by x */
    size_t count;
    bool x_is_category;

    /* For each group, the one that --test compares it with: itself for a partner, and NULL if there
     * is none. It may lie in another panel. */
    const RowGroup *const *partners;

    /* These are indexed by row, and NaN is missing. All but y may be NULL. */
    const double *y;
    const double *lo, *hi, *err, *p; /* a band or a p-value that the file holds */
    const double *shade;             /* the numbers of --color, where it makes no series */
    const bool *is_positive;         /* by --positive */
    /* Without --unit: the values whose centre --baseline took from a row; NULL for its own. */
    const Sample *const *baselines;
    Ids ids;
    const Codes *units; /* by --unit, numbered alike in every series and panel */
    size_t unit_count;
    const Codes *samples; /* the same for two rows that score one text; only for a test of AUROCs */
    const Column *text;   /* of --text */
} PanelRows;

static inline Curve group_curve(const RowGroup *group, const DataPoint *points, size_t count,
                                const char *channels) {
    return (Curve){group->panel, group->series, points, count, channels};
}

/* The band that the file holds for a row; NaN if it holds none. */
Interval row_band(const PanelRows *rows, Row row);

/* "its ... as given in the data", for a caption; NULL unless the options give a band. */
const char *given_band_words(Run *run, const StatOptions *options);

/* The baseline of a group's rows, which they all share; or NULL. */
static inline const Sample *group_baseline(const PanelRows *rows, const RowGroup *group) {
    return rows->baselines ? rows->baselines[row_set_at(group->rows, 0)] : NULL;
}

/* What a right answer counts as, if the group's mean is treated as a share of them; else 0. */
static inline double group_whole(const PanelRows *rows, const RowGroup *group) {
    return rows->options->band.kind == BAND_T ? 0 : group->whole;
}

/* What the marks that draw a stat call its y and its lo to hi: "Lines" and "shaded bands". */
typedef struct {
    const char *y, *interval; /* NULL for what is not drawn */
    bool stars;               /* they grade significance */
    Basis basis;              /* of the stat's curves in all panels */
} MarkWords;

typedef enum {
    X_FROM_COLUMN,
    X_FROM_VALUES, /* as in a histogram; like the next, it takes no -x, and has a group a series */
    X_COMPUTED,
} XSource;

/* How an axis names a stat's y: "AUROC" instead of the values' name, or "Maximum" before it. */
typedef struct {
    const char *instead, *before;
} StatLabel;

typedef struct {
    /* A curve takes its panel and series from its groups. It may have several points at one x. */
    Curves (*compute)(Run *run, const PanelRows *rows);

    /* The header of --stats after n, such as "y,lo,hi". Each name is a channel, and n is the
     * channel of that name or else the point's count. */
    const char *columns;

    /* The start of the caption's sentence if this is written to be a kind's main stat, and
     * otherwise a clause to follow a comma. NULL if it draws nothing under these options. */
    const char *(*describe)(Run *run, const StatOptions *options, MarkWords words);

    const char *options; /* "a|b": those that it obeys, of the ones that only some kinds do */

    /* What a point does to its rows, such as "averages", for the warning that they differ in
     * another column. NULL says that it keeps the rows. */
    const char *verb;
    const char *interval_noun; /* such as "band", for the warning that a log axis cuts it */

    /* All of the rest may be left out. */

    /* Sees the curves of all panels, to warn of what is missing from them. */
    void (*review)(Run *run, const StatOptions *options, const Curves *curves);

    /* One number that sums up a curve, in words such as "AUROC = 0.83"; or NULL. */
    const char *(*finding)(Run *run, const Curve *curve);

    /* What an axis calls its y: always the same, or by the options. */
    const char *y_label;
    StatLabel (*choose_y_label)(Run *run, const StatOptions *options);

    XSource x_source;
    const char *x_label; /* for X_COMPUTED */
    bool joins_panels;   /* `compute` gets the groups of all panels that show one metric at once */

    /* It judges the main stat's points, one for one: its columns follow theirs in --stats, and it
     * describes itself in a sentence of its own. */
    bool judges;
} Stat;

/* Whether each row stays a point of its own. */
static inline bool stat_keeps_rows(const Stat *stat) {
    return !stat->verb;
}

/* What --estimator is called: by itself, as "Median"; in a caption, after "the"; and on an axis. */
const char *estimator_title(Run *run, Estimator estimator);
const char *estimator_noun(Run *run, const StatOptions *options);
StatLabel estimator_label(Run *run, const StatOptions *options);

extern const Stat STAT_estimate_without_band;

static inline StatLabel stat_label(Run *run, const Stat *stat, const StatOptions *options) {
    return stat->choose_y_label ? stat->choose_y_label(run, options) : (StatLabel){stat->y_label};
}
