/* What the stats are given. */
#pragma once

#include "chart/chart.h"

typedef ARRAY(RowGroup) RowGroups;
typedef ARRAY(PanelRows) RowShares;

/* The groups of the series on one value axis, by panel, series and x. Rows with no x are in none.
 * `sets` are the rows of each of the chart's points. */
RowGroups groups_on_axis(Run *run, const Chart *chart, const RowSet *sets, bool is_second);

/* The chart's columns, with all of those groups. */
PanelRows chart_rows(Run *run, const Chart *chart, const RowGroups *groups);

/* A share of `all` for each call of the stat: a panel, or the panels that it joins. */
RowShares rows_for_stat(Run *run, const Chart *chart, const Stat *stat, const PanelRows *all);
