/* Lines that lie wholly under others are drawn wider, so that they show on both sides. */
#ifndef MARK_COINCIDING_H
#define MARK_COINCIDING_H

#include "mark/frame.h"

/* For each of the frame's curves, the points to add to its line's width. */
const double *widths_to_show(const Frame *frame);

#endif
