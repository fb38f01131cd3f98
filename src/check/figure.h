/* The checks that need the summarised figure. */
#ifndef CHECK_FIGURE_H
#define CHECK_FIGURE_H

#include "figure/figure.h"

void check_figure(Run *run, const Figure *figure);

#endif
