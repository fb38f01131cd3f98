/* What is infinite has no place on an axis, so a triangle points to it: from the panel's edge, or
 * from its cell. */
#pragma once

#include "kinds/mark/frame.h"

void draw_infinities(const Frame *frame);
