/* One table, grouped and summarised: series and panels in data units, before any layout. */
#ifndef CHART_CHART_H
#define CHART_CHART_H

#include "chart/levels.h"
#include "mark/mark.h"
#include "spec/spec.h"
#include "transform/transform.h"

typedef struct {
    Label label;
    const char *original; /* the label before any renaming */
    Row point;            /* one of its points, as a row of `points` */
} Series;

typedef struct {
    size_t page, row, column; /* levels of the split, row and col columns */
    Row point;
    Strings keys; /* that "panels" in a spec knows it by: its row, its column and "ROW, COL" */
    Label label;  /* its value, or "ROW, COL", after renaming */
    const PanelOptions *options;
    Curves curves, traces;
} Panel;

typedef struct {
    const Spec *spec; /* complete */
    const ChartOptions *options;
    const PanelOptions *panel_options; /* of a panel with none of its own */
    const TransformOptions *transform;
    const Mark *mark;
    MappedRows rows; /* that were summarised */
    Mapping points;  /* a row for each point; only its grouping columns are meaningful */
    Levels pages, series_levels, panel_levels, x_levels;
    const Categories *categories; /* of x; NULL for a number axis */
    ARRAY(Series) series;
    ARRAY(Panel) panels; /* by page, row and column */
    ChartStyle chart_style;
    const ColorScale *ramp; /* where --color is a ramp */
} Chart;

typedef ARRAY(Chart *) Charts;

Chart *chart_summarise(Run *run, const Mark *mark, const Spec *spec, const ChartOptions *options,
                       const Transformed *rows);

/* The text of `column` in the panels from `first` up to `end`; NULL if it has several values. */
const char *chart_value(Run *run, const Chart *chart, const Column *column, size_t first,
                        size_t end);

#endif
