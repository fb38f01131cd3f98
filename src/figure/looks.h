/* Gives each series its colour, dash and marker. */
#ifndef FIGURE_LOOKS_H
#define FIGURE_LOOKS_H

#include "figure/chart.h"

/* For a mark or a key that stands for no one series. */
enum { NEUTRAL_COLOR = 0x555555 };

/* Fills in each chart's styling, and its ramp if it has one. A label looks the same in all. */
void looks_assign(Run *run, const Charts *charts);

bool looks_equal(const Look *a, const Look *b);

/* Whether a --style rule is for that series. */
bool style_matches(Run *run, const Chart *chart, const Series *series, const char *match);

#endif
