/* --sort and --top: categories or series in the order of their values. */
#include "chart/chart.h"

#include "base/wording.h"

typedef struct {
    double key; /* lowest first; NaN where there is no value */
    size_t points;
    Code level;
} Standing;

static int compare_standings(const void *left, const void *right) {
    const Standing *a = left, *b = right;
    if (isnan(a->key) != isnan(b->key))
        return isnan(a->key) ? 1 : -1;
    if (a->key < b->key || a->key > b->key)
        return a->key < b->key ? -1 : 1;
    return a->level < b->level ? -1 : a->level > b->level;
}

/* What the eye compares: a box's median, a ROC curve's area, or else the estimate. */
static StatOptions ranking_options(const Chart *chart) {
    StatOptions options = chart->panel_options->stat;
    if (!kind_obeys(chart->kind, "estimator") || options.estimator.kind == ESTIMATOR_NONE) {
        options = with_estimator(&options, 1);
        options.estimator.kind = chart->mark->lane_share > 0 ? ESTIMATOR_MEDIAN : ESTIMATOR_MEAN;
        if (chart->points.positive)
            options.estimator.kind = ESTIMATOR_AUROC;
    }
    return options;
}

/* A stack stands as high as the sum of its series. The lines of --y2 are on another scale. */
static Standing *standings_of(Run *run, const Chart *chart, const Levels *levels, size_t count) {
    const StatOptions options = ranking_options(chart);
    const DataPoint *estimates = estimate_points(run, &chart->rows, &options);
    const bool adds_up = options.stack && !chart->ranking.is_of_series;
    const double direction = chart->options->sort == SORT_ASCENDING ? 1 : -1;
    const Column *measures = chart->ranking.measures;
    Standing *standings = NEW_ARRAY(run, Standing, count);
    for (size_t point = 0; point < chart->points.table->rows; point++) {
        if (levels->of_row[point] >= count || isnan(estimates[point].y) ||
            mapping_is_second(run, &chart->points, point) ||
            (measures &&
             column_key(measures, point) != column_key(measures, chart->panels.items->point)))
            continue;
        standings[levels->of_row[point]].key += estimates[point].y;
        standings[levels->of_row[point]].points++;
    }
    for (Code level = 0; level < count; level++) {
        Standing *own = &standings[level];
        const double key = own->key / (adds_up || !own->points ? 1 : (double)own->points);
        own->key = own->points ? direction * key : (double)NAN;
        own->level = level;
        if (own->points != standings->points && own->points && standings->points &&
            !chart->ranking.is_of_series && !adds_up)
            run_note(run, NULL,
                     "some categories lack a series or a panel, and are ranked by the mean of "
                     "those that they have");
    }
    return standings;
}

static const Column *measures_in_panels(Run *run, const Chart *chart) {
    const ColumnList places = mapping_panel_columns(run, &chart->points);
    FOR_EACH(const Column *const, column, places)
        if (mapping_names_metrics(&chart->points, *column))
            return *column;
    return NULL;
}

static bool ranks_series(Run *run, const Chart *chart) {
    const Column *x = chart->points.x;
    const bool has_own_series =
        chart->series_levels.count > 1 && !columns_contain(&chart->points.series, x);
    return !x_is_category(run, chart) || (!column_has_text(x) && has_own_series);
}

size_t rank_levels(Run *run, Chart *chart, Levels *levels, size_t count) {
    const bool is_of_series = levels == &chart->series_levels;
    if (!ranks_by_value(chart->options) || chart->ranking.count ||
        ranks_series(run, chart) != is_of_series || (is_of_series && !chart->points.series.count))
        return count;
    chart->ranking =
        (Ranking){count, chart->options->top ? size_min(chart->options->top, count) : count,
                  is_of_series, measures_in_panels(run, chart)};
    Standing *standings = standings_of(run, chart, levels, count);
    qsort(standings, count, sizeof *standings, compare_standings);
    Code *places = NEW_ARRAY(run, Code, count),
         *of_row = NEW_ARRAY(run, Code, chart->points.table->rows);
    Row *rows = NEW_ARRAY(run, Row, levels->count);
    for (Code place = 0; place < levels->count; place++) {
        if (place < count)
            places[standings[place].level] = place;
        rows[place] = levels->rows[place < count ? standings[place].level : place];
    }
    for (size_t point = 0; point < chart->points.table->rows; point++)
        of_row[point] =
            levels->of_row[point] < count ? places[levels->of_row[point]] : levels->of_row[point];
    *levels = (Levels){levels->count, of_row, rows, false};
    return chart->ranking.kept;
}
