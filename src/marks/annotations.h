/* Reference lines, spans, notes and peaks. */
#ifndef MARKS_ANNOTATIONS_H
#define MARKS_ANNOTATIONS_H

#include "marks/frame.h"

/* An annotation with its places in the panel's position and value units. */
typedef struct {
    AnnotationKind kind;
    double x, x_end, y;
    Label text;
} Callout;

typedef ARRAY(Callout) Callouts;

/* Spans lie under the data. */
void callouts_draw_under(const Frame *frame, const Callouts *callouts);

/* Draws the rest, and places all labels. False if a label finds no room; a peak's label is then
 * left out and counted in `crowded_peaks` instead. */
bool callouts_draw_over(const Frame *frame, const Callouts *callouts, const Measurer *measurer,
                        size_t *crowded_peaks);

#endif
