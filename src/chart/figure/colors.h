/* Which of a palette's colours a series or a category gets. */
#pragma once

#include "chart/chart.h"

/* For a mark or a key that stands for no one series. */
enum { NEUTRAL_COLOR = 0x555555 };

Palette chart_palette(Run *run, const Chart *chart);

/* For the one at `index` of `count`. */
Color nth_color(const Palette *palette, size_t index, size_t count);

/* The same for marks that the legend does not list, clear of the `taken` colours that it uses. */
Color spare_color(const Palette *palette, size_t taken, size_t index, size_t count);
