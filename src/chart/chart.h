/* The summarise stage: one table as series, panels and curves in data units, before any layout. */
#pragma once

#include "chart/levels.h"
#include "chart/measure_names.h"
#include "chart/transform/transform.h"
#include "kinds/kind.h"
#include "spec/spec.h"

typedef struct {
    Label label;
    const char *original; /* its name before any renaming */
    Row point;            /* one of its points, as a row of `points` */
    bool is_second;       /* --y2 names its column */
} Series;

typedef struct {
    size_t page, row, column; /* levels of the split, row and col columns */
    Row point;
    Strings keys; /* that "panels" in a spec knows it by: its row, its column and "ROW, COL" */
    Label label;  /* its value, or "ROW, COL", after renaming */
    const PanelOptions *options;
    bool has_own_x_axis, has_own_y_axis;             /* by limits, ticks or the like in "panels" */
    Curves *curves;                                  /* per overlay */
    const Categories *categories, *value_categories; /* the chart's, unless --labels differ here */
    DataRanges ranges;
    Range firm_values;     /* those values, but of an interval from two values only the two */
    Range second_values;   /* on the axis of --y2 */
    Infinities infinities; /* that its points reach */
} Panel;

typedef struct {
    const Spec *spec; /* complete */
    const ChartOptions *options;
    const PanelOptions *panel_options; /* of a panel with none of its own */
    const TransformOptions *transform;
    const Kind *kind;
    Overlays overlays;
    size_t second;    /* the main overlay of the second axis; 0 if there is none */
    const Stat *stat; /* these three are the main overlay's */
    const Mark *mark;
    const Encoding *encoding;
    MappedRows rows; /* that were summarised */
    RowFacts facts;
    Mapping points; /* a row for each point; only its grouping columns are meaningful */
    MeasureNames measures;
    Levels pages, series_levels, panel_levels, x_levels;
    const Categories *categories;       /* of x; NULL for a number axis */
    const Categories *value_categories; /* the series, where the value axis shows those; or NULL */
    ARRAY(Series) series;
    ARRAY(Panel) panels; /* by page, row and column */
    size_t lanes;        /* the most curves that stand side by side */
    bool has_bands;      /* some point of a main overlay has a lo and a hi */
} Chart;

typedef ARRAY(const Chart *) Charts;

/* The text of `column` in the panels from `first` up to `end`; NULL if it has several values. */
const char *chart_value(Run *run, const Chart *chart, const Column *column, size_t first,
                        size_t end);

/* Whether the values of one of those panels span less than 1 / `factor` of all of theirs. */
bool chart_has_narrow_panel(const Chart *chart, size_t first, size_t end, double factor);

/* The curves that --stats lists: the main overlay's, then those of any second axis. */
Curves panel_main_curves(Run *run, const Chart *chart, const Panel *panel);

/* Whether --values or --text writes on the marks of a panel with those options. */
static inline bool chart_labels_marks(const Chart *chart, const PanelOptions *options) {
    return options->mark.values || chart->points.text;
}

/* Those of the main overlays, and of the dots of --points. */
static inline bool overlay_shows_infinities(const Chart *chart, size_t index) {
    return index == 0 || index == chart->second ||
           (chart->mark->lane_share > 0 && stat_keeps_rows(chart->overlays.items[index].stat));
}

static inline bool panel_has_infinities(const Panel *panel) {
    return panel->infinities.above || panel->infinities.below;
}

bool chart_has_infinities(const Chart *chart);

static inline bool chart_has_equal_aspect(const Chart *chart) {
    return chart->options->equal_aspect && kind_obeys(chart->kind, "equal-aspect") &&
           !chart->categories;
}

/* Whether its panels are square, or its cells: in a map of layers against layers. */
bool chart_has_fixed_shape(const Chart *chart);

/* The guessed options, as a command would give them. */
const char *chart_guesses(Run *run, const Chart *chart);

const Chart *chart_summarise(Run *run, const Kind *kind, const Spec *spec,
                             const ChartOptions *options, const Transformed *rows);

/* Whether the categories' own labels name x, as "Depth 1" does. */
bool categories_name_axis(const Chart *chart);

/* Whether --rename applies to that value of x. "1=Member" is for the series or panel of that
 * value, and leaves layer 1 alone, unless the series lie along an axis too. */
bool categories_rename_x(Run *run, const Chart *chart, const char *value);

/* The last steps of chart_summarise, in order. They fill in the categories of the axes that have
 * any, and then the curves and their ranges. */
void list_categories(Run *run, Chart *chart);
void compute_overlays(Run *run, Chart *chart);
