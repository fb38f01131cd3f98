/* --stats */
#ifndef REPORT_STATS_CSV_H
#define REPORT_STATS_CSV_H

#include "figure/figure.h"

/* A table for each chart, with a blank line between. It covers the pages for which `wanted`
 * holds; if they are several, a page's values come before its panels' own. */
Slice stats_csv(Run *run, const Figure *figure, const bool *wanted);

#endif
