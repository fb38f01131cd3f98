/* A mark draws curves, and its part of a legend key. */
#ifndef MARK_MARK_H
#define MARK_MARK_H

#include "mark/frame.h"

/* Marks are painted in this order, whatever their order in a kind. */
typedef enum {
    DEPTH_BACKGROUND = -3, /* it covers the panel, under the grid lines */
    DEPTH_BAND,
    DEPTH_TRACE,
    DEPTH_DATA, /* the default */
} Depth;

/* What must be in view. */
typedef struct {
    Range positions, values;
} DataRanges;

typedef struct {
    void (*draw)(const Frame *frame);

    /* Draws a series' legend key in `frame->area`. May be NULL. */
    void (*draw_key)(const Frame *frame, const SeriesStyle *style);

    /* Adds what a point reaches beyond its x, y, lo and hi. May be NULL. */
    void (*extend)(const Curve *curve, const DataPoint *point, DataRanges *ranges);

    Depth depth;
    double lane_share;   /* of the distance between categories, that its series fill together */
    const char *options; /* "a|b": those that it obeys, of the ones that only some kinds do */

    /* What a caption calls its y, and its lo to hi. NULL for what it does not draw. */
    const char *y_words;
    const char *(*interval_words)(const MarkOptions *options, const ChartStyle *style);

    /* The rest counts only for a kind's first mark, which must have y_words, encoding and noun. */
    const Encoding *encoding;
    bool needs_categories; /* x is evenly spaced, even where it is numeric */
    bool from_zero;        /* the value axis includes zero */
    const char *noun;      /* as in "n = 5 per point" */
} Mark;

static inline void mark_extend(const Mark *mark, const Curve *curve, const DataPoint *point,
                               DataRanges *ranges) {
    range_add(&ranges->positions, point->x);
    range_add(&ranges->values, point->y);
    range_add(&ranges->values, point->lo);
    range_add(&ranges->values, point->hi);
    if (mark->extend)
        mark->extend(curve, point, ranges);
}

#endif
