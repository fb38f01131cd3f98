/* Gives each series its colour, dash and marker. */
#pragma once

#include "chart/figure/figure.h"

/* A style for each chart. A label looks the same in all. */
const ChartStyle *styles_assign(Run *run, const Figure *figure);

/* Fills with no series to tell apart take a colour for each x. */
static inline bool styles_by_category(const Chart *chart) {
    return chart->encoding->filled && chart->categories && !chart->points.series.count;
}

bool styles_equal(const SeriesStyle *a, const SeriesStyle *b);

/* The pairs that --fill-between names. */
SeriesPairs gaps_between(Run *run, const Chart *chart);

/* Whether `match`, which may be a glob, is that series' label or one of its values. */
bool style_matches(Run *run, const Chart *chart, const Series *series, const char *match);
/* The same for a category, by its name or its label. */
bool style_matches_category(const Categories *categories, size_t index, const char *match);

/* All the rules for a series, as one. */
StyleRule style_rule_for(Run *run, const Chart *chart, const Series *series);

SeriesStyle style_under(SeriesStyle style, const StyleRule *rule);

/* Colour scales: for a numeric --color, and for values that are shown as colours. */

/* NULL where the chosen palette has a colour for each value, or a value is missing. */
const ColorScale *ramp_for_series(Run *run, const Charts *charts, const Chart *chart, size_t count);
Color ramp_color(const ColorScale *ramp, double value);

/* One scale for those of the chart's panels, and for any parts that share it. */
const ColorScale *ramp_for_values(Run *run, const Figure *figure, const Chart *chart, size_t first,
                                  size_t end);

/* The colours of a scatter whose rows each have their own. */
const ColorScale *ramp_for_rows(Run *run, const Chart *chart);

/* For a mark or a key that stands for no one series. */
enum { NEUTRAL_COLOR = 0x555555 };

Palette chart_palette(Run *run, const Chart *chart);

/* The same palette, but each colour that --style names gives way to one from place `held` on. The
 * rest keep their places. */
Palette palette_without_reserved(Run *run, Palette palette, const StyleRules *rules, size_t held);

/* For the one at `index` of `count`. */
Color nth_color(const Palette *palette, size_t index, size_t count);

/* The same for marks that the legend does not list, clear of the `taken` colours that it uses. */
Color spare_color(const Palette *palette, size_t taken, size_t index, size_t count);

/* Places among the colours, the dashes and the markers. */

/* Each point's place among the holders of a colour, dash or marker, by its value in `column`. */
typedef struct {
    Levels levels;
    size_t *indexes; /* per level; NULL if nothing follows a column */
} StyleColumn;

/* The place of `value` among the holders, which it joins if it is new. */
size_t claim_index(Run *run, Strings *holders, const char *value);

/* What a reader knows a series or a value by, in any part. The texts of --labels may repeat. */
const char *label_identity(const Chart *chart, const Label *label);

/* Each value that --order lists takes its place, with or without rows, so that it looks the same in
 * every figure. `names` has those of the levels. */
void claim_in_order(Run *run, const Chart *chart, const Column *column, const Levels *levels,
                    const char *const *names, Strings *holders);

void claim_for_series(Run *run, const Chart *chart, Strings *holders);

StyleColumn style_column(Run *run, const Chart *chart, const Column *column, Strings *holders);

static inline size_t style_index(const StyleColumn *follows, Row point) {
    return follows->indexes[follows->levels.of_row[point]];
}
