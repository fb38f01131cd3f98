/* What each axis must show, and which axes are shared. */
#pragma once

#include "layout/page/plan.h"

typedef struct {
    Range positions, values;
    Range firm_values; /* as the panel's */
} PlotRanges;

PlotRanges plot_ranges(const Plot *plot);

/* Axes of one group in one chart are identical. NO_INDEX is for one on its own. */
size_t share_group(const Plot *plot, Subject subject);

/* One plot's ranges, with those of the plots that it shares axes with. */
PlotRanges ranges_shared(const Plot *plots, const PlotRanges *ranges, size_t count, size_t index);

/* All values, unless a band from two values would flatten the rest. A note then says so. */
Range ranges_values_in_view(Run *run, const Plot *plot, const PlotRanges *ranges);

void range_add_peak_room(const Plot *plot, Range *range, bool log);
