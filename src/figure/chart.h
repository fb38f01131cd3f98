/* One table, grouped and summarised: series and panels in data units, before any layout. */
#ifndef FIGURE_CHART_H
#define FIGURE_CHART_H

#include "figure/levels.h"
#include "guess/mapping.h"
#include "marks/mark.h"
#include "spec/spec.h"
#include "table/groups.h"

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
    const Settings *settings;
    Curves curves, traces;
} Panel;

typedef struct {
    Spec spec; /* complete */
    const Settings *settings;
    const Mark *mark;
    Mapping data;    /* the rows that were summarised */
    const double *y; /* their values */
    Groups groups;   /* those rows, by point */
    Mapping points;  /* a row for each point; only its grouping columns are meaningful */
    Levels pages, series_levels, panel_levels, x_levels;
    const Slots *slots; /* of x; NULL for a number axis */
    ARRAY(Series) series;
    ARRAY(Panel) panels; /* by page, row and column */
    Styling styling;
    const ColorScale *ramp; /* where --color is a ramp */
} Chart;

typedef ARRAY(Chart *) Charts;

/* Reads nothing: `table` is the input as it was read. Looks are assigned afterwards. */
Chart *chart_build(Run *run, Spec spec, Table *table);

/* The text of `column` in the panels from `first` up to `end`; NULL if it has several values. */
const char *chart_value(Run *run, const Chart *chart, const Column *column, size_t first,
                        size_t end);

#endif
