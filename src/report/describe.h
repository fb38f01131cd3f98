/* --describe */
#ifndef REPORT_DESCRIBE_H
#define REPORT_DESCRIBE_H

#include "figure/figure.h"

/* A sentence for each way in which the figure's panels are summarised; usually one. */
const char *figure_describe(Run *run, const Figure *figure);

#endif
