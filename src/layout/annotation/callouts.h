/* Reference lines, spans, notes and peaks. */
#pragma once

#include "layout/annotation/free_space.h"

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
