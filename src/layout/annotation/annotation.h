/* Reference lines, spans, notes and peaks; labels on marks and in the margin. */
#pragma once

#include "chart/chart.h"
#include "layout/typesetter.h"
#include "scene/crowding.h"

/* The panel that annotations are drawn on. */
typedef struct {
    Frame frame; /* the main overlay's */
    const Mark *mark;
    bool covered;        /* by its mark, so that there is no blank paper to draw on */
    const Scale *values; /* of the axis or the colour bar that shows them */
    const TickFormat *x_format, *y_format;
    bool decodes_tokens;
} Backdrop;

/* Puts labels inside a panel: clear of each other, near their subject, over as little as can be. */
typedef struct {
    const Backdrop *panel;
    const Frame *frame; /* the panel's */
    Crowding crowding;
    bool hides_data; /* the label that was placed last does */
} FreeSpace;

typedef enum { SIDE_ON, SIDE_ABOVE, SIDE_BELOW } Side;

/* For what the panel holds so far. */
FreeSpace free_space_of(const Backdrop *panel);

/* Each draws the label and returns true, or returns false if there is no room. */
bool place_near(FreeSpace *space, const Label *label, Point at, Side side, Color color);

/* Further off, with an arrow to the point. */
bool place_with_arrow(FreeSpace *space, const Label *label, Point at);

/* Beside a line, which is a rectangle without width, or inside a span. */
bool place_along(FreeSpace *space, const Label *label, Rect subject, bool upright);

/* An annotation with its places in the panel's position and value units. */
typedef struct {
    AnnotationKind kind;
    double x, x_end, y, y_end;
    Label text;
} Callout;

typedef ARRAY(Callout) Callouts;

/* Whether it marks values, and not positions. */
static inline bool callout_is_level(const Callout *callout) {
    return callout->kind == ANNOTATION_HLINE || callout->kind == ANNOTATION_HSPAN;
}

/* The part of the plotting area that a line or a span takes. */
Rect callout_rect(const Backdrop *panel, const Callout *callout);
bool callout_is_in_view(const Backdrop *panel, const Callout *callout);

/* Spans lie under the data. */
void callouts_draw_under(const Backdrop *panel, const Callouts *callouts);

/* The places in a plot's callouts of those whose labels hide data. */
typedef ARRAY(size_t) CalloutPlaces;

/* Draws reference lines and notes, and places their labels. False if one finds no room. */
bool callouts_draw_over(const Backdrop *panel, const Callouts *callouts, CalloutPlaces *hiding);

/* Marks the peaks. Returns how many of their labels found no room and were left out. */
size_t callouts_draw_peaks(const Backdrop *panel, const Callouts *callouts, CalloutPlaces *hiding);

/* --values and --text: in each cell, on each bar or beside each point. */

/* How far the labels would reach beyond the value axis, and whether they can fit at all. */
Overshoot value_labels_overshoot(const Backdrop *panel);

/* What the longest takes beyond the end of its bar, in points. */
double value_labels_room(const Backdrop *panel);

/* False if one finds no room. Those of stacked bars that are too thin are counted and left out. */
bool value_labels_draw(const Backdrop *panel, size_t *left_out);

/* Labels just outside a panel: the names of its lines, and of annotations with no room inside. */
typedef enum { MARGIN_RIGHT, MARGIN_TOP, MARGIN_COUNT } Margin;

/* With neither a curve nor a callout, it is a title above the others. */
typedef struct {
    Label text;
    Color color;
    const Curve *curve; /* whose end it names */
    const Callout *callout;
} MarginLabel;

typedef ARRAY(MarginLabel) MarginLabels;

typedef struct {
    Margin margin;
    const MarginLabels *labels;
    TextBlock *texts; /* per label */
    double depth;     /* that they take, away from the panel */
    double length;    /* and along it */
} MarginLayout;

/* Each label wraps to `width`. The length is infinite if one cannot. */
MarginLayout margin_labels_set(const Typesetter *typesetter, Margin margin,
                               const MarginLabels *labels, double width);

void margin_labels_draw(const Backdrop *panel, const MarginLayout *layout);
