/* Where lines lie on each other for long, their colours take turns, so that each can be seen. */
#pragma once

#include "kinds/mark/frame.h"

/* Draws over the frame's lines, which are there already. */
void stripe_coinciding_lines(const Frame *frame);
