/* The summarise stage: one table as series, panels and curves in data units, before any layout. */
#pragma once

#include "chart/transform/transform.h"

/* The distinct values of a column, in the order that they are shown. */
typedef struct {
    size_t count;
    Code *of_row;
    Row *rows; /* the first of each level */
    bool numeric;
} Levels;

/* Those listed by `ordering` first; then numbers by value, dates by time, and other text by first
 * appearance. */
Levels levels_in_order(Run *run, const Column *column, const Ordering *ordering);

/* The --order rule for a column, or NULL. */
const Ordering *ordering_for(const ChartOptions *options, const Column *column);

/* Where that rule lists a row's value; SIZE_MAX if it does not. */
size_t place_in_order(Run *run, const Ordering *ordering, const Column *column, Row row);

/* What the measures of a chart are called. What a wide table's names share goes to the axis, and
 * what differs to the legend: train_auroc and test_auroc are "Train" and "Test" under "AUROC". */

/* A column whose values are names of columns, or parts of those. */
typedef struct {
    const Column *column; /* or NULL */
    Groups groups;        /* of the points */
    Label *labels;        /* per group */
} NameColumn;

enum { NAMES_VARIABLE, NAMES_QUANTITY, NAMES_VARIANT, NAME_COLUMN_COUNT };

typedef struct {
    NameColumn columns[NAME_COLUMN_COUNT];
    Label axes[2];   /* for the values, and for those of --y2, unless each panel has its own */
    bool is_generic; /* the first says nothing, as "Value" does */
} MeasureNames;

/* NULL unless the column holds names of measures. */
const Label *measure_label(const MeasureNames *names, const Column *column, Row point);

/* How the texts of a column are drawn. */
typedef struct {
    const Dictionary *spellings;
    const char *column;
    const char *const *texts; /* per spelling */
} Wording;

typedef ARRAY(Wording) Wordings;

typedef struct {
    Label label;
    const char *original; /* its name before any renaming */
    Row point;            /* one of its points, as a row of `points` */
    bool is_second;       /* --y2 names its column */
    bool is_overall;      /* the mean of the others, which is last and has the point of the first */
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

/* What --sort or --top has put in order. */
typedef struct {
    size_t count, kept;     /* both 0 if nothing was */
    bool is_of_series;      /* or else of the categories */
    const Column *measures; /* that have a panel each, of which only the first counts; or NULL */
} Ranking;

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
    Wordings wordings;
    Levels pages, series_levels, panel_levels, x_levels;
    Ranking ranking;              /* the levels that it leaves out are those from its `kept` on */
    const Categories *categories; /* of x; NULL for a number axis */
    const Categories *value_categories; /* the series, where the value axis shows those; or NULL */
    ARRAY(Series) series;
    ARRAY(Panel) panels; /* by page, row and column */
    size_t lanes;        /* the most curves that stand side by side */
    bool has_bands;      /* some point of a main overlay has a lo and a hi */
} Chart;

typedef ARRAY(const Chart *) Charts;

typedef struct {
    const DataPoint *items;
    size_t count;
} CurvePoints;

/* For FOR_EACH. */
static inline CurvePoints points_along(const Curve *curve) {
    return (CurvePoints){curve->points, curve->count};
}

/* The panel of one of the rows that were summarised. */
static inline size_t chart_panel_of_row(const Chart *chart, size_t row) {
    return chart->panel_levels.of_row[codes_at(&chart->rows.points.of_row, row)];
}

static inline bool chart_has_metric_panels(const Chart *chart) {
    return mapping_names_metrics(&chart->points, chart->points.row) ||
           mapping_names_metrics(&chart->points, chart->points.col);
}

/* Those of a column of its points, under --order. A NULL column has one level. */
Levels levels_of(Run *run, const Chart *chart, const Column *column);

/* The combinations that occur, ordered by `outer` and then by `inner`. */
Levels levels_cross(Run *run, const Chart *chart, Levels outer, Levels inner);

/* The combinations of all columns, ordered by the last column first, unless it only labels a
 * position. */
Levels levels_of_all(Run *run, const Chart *chart, const ColumnList *columns);

MeasureNames measure_names(Run *run, const Chart *chart);

/* The text of `column` in the panels from `first` up to `end`; NULL if it has several values. */
const char *chart_value(Run *run, const Chart *chart, const Column *column, size_t first,
                        size_t end);

/* Whether the values of one of those panels span less than 1 / `factor` of all of theirs. */
bool chart_has_narrow_panel(const Chart *chart, size_t first, size_t end, double factor);

/* Those of its longest main curve. */
size_t chart_most_points(const Chart *chart);

/* The curves that --stats lists: the main overlay's, then those of any second axis. */
Curves panel_main_curves(Run *run, const Chart *chart, const Panel *panel);

static inline bool chart_has_overall(const Chart *chart) {
    return chart->series.items[chart->series.count - 1].is_overall;
}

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

/* Whether x is drawn as categories. */
bool x_is_category(Run *run, const Chart *chart);

/* Under --sort and --top, puts the first `count` levels in order if they are the ones to rank, and
 * returns how many are kept. */
size_t rank_levels(Run *run, Chart *chart, Levels *levels, size_t count);

/* The last steps of chart_summarise, in order. They fill in the categories of the axes that have
 * any, and then the curves and their ranges. */
void list_categories(Run *run, Chart *chart);
void compute_overlays(Run *run, Chart *chart);

/* Takes a log axis, a shared axis or error bars where the curves call for them, unless an option
 * settles it. */
void guess_from_curves(Run *run, Chart *chart);

/* --overall: those curves, and after each panel's their mean as the chart's last series. */
Curves with_overall(Run *run, const Chart *chart, const Curves *curves);

/* What the stats are given. */
typedef ARRAY(RowGroup) RowGroups;
typedef ARRAY(PanelRows) RowShares;

/* The groups of the series on one value axis, by panel, series and x. Rows with no x are in none.
 * `sets` are the rows of each of the chart's points. */
RowGroups groups_on_axis(Run *run, const Chart *chart, const RowSet *sets, bool is_second);

/* The chart's columns, with all of those groups. */
PanelRows chart_rows(Run *run, const Chart *chart, const RowGroups *groups);

/* A share of `all` for each call of the stat: a panel, or the panels that it joins. */
RowShares rows_for_stat(Run *run, const Chart *chart, const Stat *stat, const PanelRows *all);
