/* Reference lines, spans, notes and peaks. */
#ifndef ANNOTATION_CALLOUTS_H
#define ANNOTATION_CALLOUTS_H

#include "annotation/free_space.h"

/* An annotation with its places in the panel's position and value units. */
typedef struct {
    AnnotationKind kind;
    double x, x_end, y;
    Label text;
} Callout;

typedef ARRAY(Callout) Callouts;

/* Spans lie under the data. */
void callouts_draw_under(const Backdrop *panel, const Callouts *callouts);

/* Draws reference lines and notes, and places their labels. False if one finds no room. */
bool callouts_draw_over(const Backdrop *panel, const Callouts *callouts);

/* Marks the peaks. Returns how many of their labels found no room and were left out. */
size_t callouts_draw_peaks(const Backdrop *panel, const Callouts *callouts);

#endif
