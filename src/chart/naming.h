/* How values and columns are shown: renamed, tidied or as they are. */
#ifndef CHART_NAMING_H
#define CHART_NAMING_H

#include "table/mapping.h"
#include "text/label.h"

/* What --rename makes of `original`, or NULL. */
const char *renamed(const ChartOptions *options, const char *original);

/* A cell's text as it is, except that 0.30000000000000004 is drawn as 0.3. */
Label cell_label(Run *run, const char *text);

Label value_label(Run *run, const ChartOptions *options, const char *value);

/* delta_p is ΔP, layer_idx is Layer, and underscores are spaces. */
Label column_label(Run *run, const ChartOptions *options, const char *name);

/* The label for several metrics on one axis: the words that they share, or "value". */
Label metrics_label(Run *run, const ChartOptions *options, const Dictionary *names);

/* "A", "A (B)" or "A (B, C)", or the template filled in, for the series of that row. */
Label series_label(Run *run, const ChartOptions *options, const Mapping *mapping,
                   const ColumnList *columns, size_t row);

#endif
