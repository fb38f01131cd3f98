/* Where an axis has ticks, and what they say. */
#ifndef SCALE_TICKS_H
#define SCALE_TICKS_H

#include "scale/scale.h"

/* The densest round ticks with at most `most` labels, all distinct and rising; then minor ones.
 * Listed ticks and categories are thinned evenly to that number. */
Ticks ticks_choose(Run *run, const Scale *scale, const AxisOptions *options, size_t most);

size_t ticks_labelled(const Ticks *ticks);

#endif
