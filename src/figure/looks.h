/* Gives each series its colour, dash and marker. */
#ifndef FIGURE_LOOKS_H
#define FIGURE_LOOKS_H

#include "figure/chart.h"

/* What was handed out so far, so that a value looks the same in every part of a figure. */
typedef struct {
    Strings colors, dashes, markers; /* the values that each was given to, in order */
    Strings labels;
    ARRAY(Look) looks; /* one for each of `labels` */
} Wardrobe;

/* Fills in the chart's styling, and its ramp if it has one. */
void looks_assign(Run *run, Chart *chart, Wardrobe *wardrobe);

/* Whether a --style rule is for that series. */
bool style_matches(Run *run, const Chart *chart, const Series *series, const char *match);

#endif
