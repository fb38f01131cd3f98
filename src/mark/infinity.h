/* What is infinite has no place on an axis, so a triangle at the panel's edge points to it. */
#ifndef MARK_INFINITY_H
#define MARK_INFINITY_H

#include "mark/frame.h"

void draw_infinities(const Frame *frame);

#endif
