/* Typed options that would otherwise do nothing in silence. Entries from spec files are exempt:
 * a paper's house style names values that most of its figures lack. */
#ifndef CHECK_UNUSED_OPTIONS_H
#define CHECK_UNUSED_OPTIONS_H

#include "figure/figure.h"

void check_unused_options(Run *run, const Figure *figure);

#endif
