/* How values and columns are shown: renamed, reworded or as they are. Each label also keeps the
 * name that --stats and the options know it by. */
#pragma once

#include "chart/chart.h"
#include "chart/renames.h"

/* A cell's text as it is, except for a true minus, and that 0.30000000000000004 is drawn as 0.3. */
Label cell_label(Run *run, const char *text);

/* One text of a column, after --rename. */
Label text_label(Run *run, const Chart *chart, const Column *column, const char *text);

/* The value of one of the chart's grouping columns at a point. */
Label value_label(Run *run, const Chart *chart, const Column *column, Row point);

/* The same, but a bare number gets its column's name: "Layer 3", "Alpha = 0.5". */
Label named_value_label(Run *run, const Chart *chart, const Column *column, Row point);

Label column_label(Run *run, const Chart *chart, const char *name);

/* Whether a series column's values say too little by themselves: all are numbers, and not all
 * renamed. */
bool column_needs_title(Run *run, const Chart *chart, const Column *column);

/* Whether layerplot made the column's name up, and --rename gives no better one. */
bool column_is_nameless(const Chart *chart, const Column *column);

/* "A", "A (B)" or "A (B, C)", or the template filled in, for the series of that point. */
Label series_label(Run *run, const Chart *chart, const ColumnList *columns, Row point);
