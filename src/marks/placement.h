/* Puts labels inside a panel: clear of each other, near their subject, over as little as can be. */
#ifndef MARKS_PLACEMENT_H
#define MARKS_PLACEMENT_H

#include "marks/frame.h"
#include "scene/crowding.h"

typedef struct {
    const Frame *frame;
    const Measurer *measurer;
    Crowding crowding;
} Placer;

typedef enum { SIDE_ON, SIDE_ABOVE, SIDE_BELOW } Side;

/* For what the frame's panel holds so far. */
Placer placer_for(const Frame *frame, const Measurer *measurer);

/* Each draws the label and returns true, or returns false if there is no room. */
bool place_near(Placer *placer, const Label *label, Point at, Side side, Color color);

/* Beside a line, which is a rectangle without width, or inside a span. */
bool place_along(Placer *placer, const Label *label, Rect subject, bool upright);

#endif
