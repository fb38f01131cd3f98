/* What --style says of a series. */
#pragma once

#include "chart/chart.h"

/* Whether `match` is that series' label, or one of its values. */
bool style_matches(Run *run, const Chart *chart, const Series *series, const char *match);
/* The same for a category, by its name or its label. */
bool style_matches_category(const Categories *categories, size_t index, const char *match);

/* All the rules for a series, as one. */
StyleRule style_rule_for(Run *run, const Chart *chart, const Series *series);

void style_apply(SeriesStyle *style, const StyleRule *rule);
