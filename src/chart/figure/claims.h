/* Which value holds which place among the colours, the dashes and the markers. */
#pragma once

#include "chart/figure/styles.h"

/* What was handed out so far, so that a value looks the same in every part of a figure. */
typedef struct {
    Strings colors, dashes, markers; /* the values that each was given to, in order */
    Strings labels;
    ARRAY(SeriesStyle) styles; /* one for each of `labels` */
} StylesInUse;

/* Each point's place among the holders of a colour, dash or marker, by its value in `column`. */
typedef struct {
    Levels levels;
    size_t *indexes; /* per level; NULL if nothing follows a column */
} StyleColumn;

size_t claim_index(Run *run, Strings *holders, const char *value);

/* What a reader knows a series or a value by, in any part. The texts of --labels may repeat. */
const char *label_identity(const Chart *chart, const Label *label);

/* Each value that --order lists takes its place, with or without rows, so that it looks the same in
 * every figure. `names` has those of the levels. */
void claim_in_order(Run *run, const Chart *chart, const Column *column, const Levels *levels,
                    const char *const *names, Strings *holders);

void claim_for_series(Run *run, const Chart *chart, Strings *holders);

StyleColumn style_column(Run *run, const Chart *chart, const Column *column, Strings *holders);

size_t style_index(const StyleColumn *follows, Row point);
