/* Names for the axes of an array, a matrix or nested lists. */
#pragma once

#include "base/str.h"

typedef ARRAY(size_t) Sizes;

/* "300 by 2 by 33" */
const char *axes_shape(Run *run, const Sizes *sizes);

/* Names that would do for so many axes, as --axes takes them. */
const char *axes_example(Run *run, size_t count);

/* The names that --axes gives; without it, `index`, or `row` and `column`.
 * The caller checks that there is one for each axis. */
Strings axes_names(Run *run, const char *axes, size_t count);
