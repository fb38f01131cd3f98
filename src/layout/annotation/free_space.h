/* Puts labels inside a panel: clear of each other, near their subject, over as little as can be. */
#pragma once

#include "kinds/mark/mark.h"
#include "scene/crowding.h"

/* The panel that annotations are drawn on. */
typedef struct {
    Frame frame; /* the main overlay's */
    const Mark *mark;
    bool covered;        /* by its mark, so that there is no blank paper to draw on */
    const Scale *values; /* of the axis or the colour bar that shows them */
    const TickFormat *x_format, *y_format;
} Backdrop;

typedef struct {
    const Backdrop *panel;
    Crowding crowding;
    bool hides_data; /* the label that was placed last does */
} FreeSpace;

typedef enum { SIDE_ON, SIDE_ABOVE, SIDE_BELOW } Side;

/* For what the panel holds so far. */
FreeSpace free_space_of(const Backdrop *panel);

/* Each draws the label and returns true, or returns false if there is no room. */
bool place_near(FreeSpace *space, const Label *label, Point at, Side side, Color color);

/* Beside a line, which is a rectangle without width, or inside a span. */
bool place_along(FreeSpace *space, const Label *label, Rect subject, bool upright);
