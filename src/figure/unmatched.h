/* Typed options that would otherwise do nothing in silence. Entries from spec files are exempt:
 * a paper's house style names values that most of its figures lack. */
#ifndef FIGURE_UNMATCHED_H
#define FIGURE_UNMATCHED_H

#include "figure/figure.h"

void warn_of_unmatched(Run *run, const Figure *figure);

#endif
