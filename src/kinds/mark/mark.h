/* A mark draws curves, and its part of a legend key. */
#pragma once

#include "kinds/mark/frame.h"

/* Marks are painted in this order, whatever their order in a kind. */
typedef enum {
    DEPTH_BACKGROUND = -3, /* it covers the panel, under the grid lines */
    DEPTH_BAND,
    DEPTH_TRACE,
    DEPTH_DATA, /* the default */
    DEPTH_OVER,
} Depth;

/* What must be in view. */
typedef struct {
    Range positions, values;
} DataRanges;

/* How far, in points, a mark would reach beyond each end of the value axis. */
typedef struct {
    double below, above;
    bool cannot_fit; /* in a panel of this size, however long that axis */
} Overshoot;

/* Where --values and --text go. */
typedef enum { LABELS_NOWHERE, LABELS_IN_CELLS, LABELS_ON_BARS, LABELS_BESIDE } LabelPlace;

struct Mark {
    void (*draw)(const Frame *frame);

    /* Draws a series' legend key in `frame->area`. May be NULL. */
    void (*draw_key)(const Frame *frame, const SeriesStyle *style);

    /* Adds what a point reaches beyond its x, y, lo and hi. May be NULL. */
    void (*extend)(const Curve *curve, const DataPoint *point, DataRanges *ranges);

    /* For a mark that needs room in points, which the axis is lengthened to give. May be NULL. */
    Overshoot (*overshoot)(const Frame *frame);

    Depth depth;
    const char *options; /* "a|b": those that it obeys, of the ones that only some kinds do */

    const char *y_words; /* what a caption calls its y; NULL if it does not draw that */
    bool has_intervals;  /* it draws lo to hi: as error bars, or if it `can_shade`, as bands */
    bool can_shade;
    bool has_stars;

    /* The rest counts only for a kind's first mark, which must have y_words, encoding and noun. */
    const Encoding *encoding;
    double lane_share;     /* of the distance between categories, that its series fill together */
    bool needs_categories; /* x is evenly spaced, even where it is numeric */
    bool from_zero;        /* the value axis includes zero */
    bool joins_points;     /* so that their order along x matters */
    bool reaches_floor;    /* zero is no loss on a log axis, as for an empty bin */
    bool is_square;        /* its panels are, and its axes have equal margins */
    bool shows_findings;   /* its stat's, in the legend or else in each panel */
    LabelPlace value_labels;
    const char *noun; /* as in "n = 5 per point" */
};

static inline void mark_extend(const Mark *mark, const Curve *curve, const DataPoint *point,
                               DataRanges *ranges) {
    range_add(&ranges->positions, point->x);
    range_add(&ranges->values, point->y);
    range_add(&ranges->values, point->lo);
    range_add(&ranges->values, point->hi);
    if (mark->extend)
        mark->extend(curve, point, ranges);
}

/* The `extend` of a mark that can be stacked. */
static inline void mark_extend_to_top(const Curve *curve, const DataPoint *point,
                                      DataRanges *ranges) {
    range_add(&ranges->values, point_top(curve, point));
}

static inline bool bands_are_bars(const MarkOptions *options, const ChartStyle *style) {
    return options->band_style == BAND_STYLE_BARS ||
           (options->band_style == BAND_STYLE_AUTO && style->named_positions);
}

/* Draws over the frame's lines, which are there already. */
void stripe_coinciding_lines(const Frame *frame);

/* What is infinite has no place on an axis, so a triangle points to it: from the panel's edge, or
 * from its cell. */
void draw_infinities(const Frame *frame);
