/* A chart kind. To add one, define `const Mark MARK_name` in marks/name.c and add its row to
 * spec/kinds.def. Nothing outside this folder asks which kind it has, only about these traits. */
#ifndef MARK_MARK_H
#define MARK_MARK_H

#include "mark/frame.h"

enum { MOST_STATS_COLUMNS = 8 };

typedef struct {
    bool needs_categories; /* x is evenly spaced categories, even where it is numeric */
    bool filled;           /* a series is a fill: it dodges, and is coloured by x if it is alone */
    bool from_zero;        /* the value axis includes zero */
    bool averages;         /* a point is an estimate of its rows, not their distribution */
    bool has_band;         /* an estimate has a band */
    bool colors_values;    /* values are colours, and each series is a row */
    double lane_share;     /* of a category, that its series fill together */

    /* "a|b": the options that mean nothing for this kind. */
    const char *unused_options;

    /* Summarises the `point->count` values at one x, which it may reorder. */
    void (*summarise)(Run *run, Method *method, double *values, Summary *point);

    /* Adds what must be in view to the range of values. */
    void (*extend)(const PanelOptions *options, const Summary *point, Range *range);

    void (*draw)(const Frame *frame);

    /* Draws a series' legend key in `frame->area`. */
    void (*draw_key)(const Frame *frame, const SeriesStyle *style);

    /* The --stats columns after n, and a point's numbers for them. */
    const char *stats_header;
    size_t (*stats_row)(const Summary *point, double numbers[MOST_STATS_COLUMNS]);

    /* The start of the --describe sentence, which "n = ..." completes. */
    const char *(*describe)(Run *run, const PanelOptions *options, const ChartStyle *chart_style);
    const char *point_noun;
} Mark;

const Mark *mark_for(Kind kind);

/* For marks that draw an estimate and its band. */
void estimate_extend(const PanelOptions *options, const Summary *point, Range *range);
size_t estimate_stats_row(const Summary *point, double numbers[MOST_STATS_COLUMNS]);

/* "SUBJECT show the mean", then ", and BAND the 95% ..." unless `band` is NULL. */
const char *estimate_describe(Run *run, const PanelOptions *options, const char *subject,
                              const char *band);

/* The fill of a box or a bar. */
Paint filled_paint(const SeriesStyle *style, Pen edge);

#endif
