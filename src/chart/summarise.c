/* Lists the panels and the series of a chart, and then has its curves computed. */
#include "chart/chart.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "chart/naming.h"

static void check_limit(Run *run, size_t count, size_t limit, const char *what, const char *hint) {
    if (count > limit)
        fail_data(run, NULL, hint, "%zu %s are more than the limit of %zu", count, what, limit);
}

/* A template of numbers is read from its left, so L9H6 comes before L10H0. */
static Levels series_levels(Run *run, const Chart *chart) {
    const Mapping *points = &chart->points;
    Levels all = levels_of(run, chart, NULL);
    FOR_EACH(const Column *const, column, points->series) {
        if (!points->series_template || column_has_text(*column))
            return levels_of_all(run, chart, &points->series);
        all = levels_cross(run, chart, all, levels_of(run, chart, *column));
    }
    return all;
}

static void list_series(Run *run, Chart *chart) {
    const Mapping *points = &chart->points;
    Chart plain = *chart;
    plain.options = &(ChartOptions){0};
    chart->series_levels = series_levels(run, chart);
    chart->series_levels.count =
        rank_levels(run, chart, &chart->series_levels, chart->series_levels.count);
    check_limit(run, chart->series_levels.count, chart->encoding->most_series,
                chart->encoding->series_noun,
                "keep fewer with --where or --top, or average over a column with --pool");
    for (size_t i = 0; i < chart->series_levels.count; i++) {
        const Row point = chart->series_levels.rows[i];
        Series series = {.point = point, .is_second = mapping_is_second(run, points, point)};
        const Label original = series_label(run, &plain, &points->series, point);
        series.original = label_name(&original);
        const char *typed =
            points->series.count > 1 ? renamed(chart->options, NULL, series.original) : NULL;
        series.label = typed ? label_typed(run, typed, NULL)
                             : series_label(run, chart, &points->series, point);
        for (size_t j = 0; j < size_min(i, MAX_SERIES) && chart->options->rename.count; j++)
            if (str_equal(label_name(&chart->series.items[j].label), label_name(&series.label)))
                run_warn(run, NULL, "two series are both labelled %s",
                         quoted(run, label_name(&series.label)));
        PUSH(run, chart->series, series);
    }
}

static void add_overall(Run *run, Chart *chart) {
    const char *name = chart->options->overall;
    if (!name || !kind_obeys(chart->kind, "overall") || chart->series.count < 2)
        return;
    if (stat_keeps_rows(chart->stat) || !*name)
        fail_usage(run, NULL, "--overall needs a name, and an estimator other than none");
    FOR_EACH(const Series, series, chart->series)
        if (label_answers_to(&series->label, name))
            fail_data(run, NULL, "choose another name, or leave that series out with --where",
                      "--overall: a series is called %s already", quoted(run, name));
    const Row point = chart->series.items[0].point;
    PUSH(run, chart->series,
         (Series){label_typed(run, name, NULL), name, point, .is_overall = true});
}

/* A panel of one estimator among several is as if it had been given that one. */
static void adopt_estimator(Run *run, const Chart *chart, Panel *panel) {
    const ColumnList places = mapping_panel_columns(run, &chart->points);
    if (spec_overrides(chart->spec, &panel->keys, "estimator") &&
        (chart->points.estimator || has_several_estimators(&panel->options->stat)))
        fail_usage(run, "draw them as \"parts\" of a spec",
                   "several estimators are for all of a chart's panels");
    if (!columns_contain(&places, chart->points.estimator))
        return;
    PanelOptions *own = NEW(run, PanelOptions);
    *own = *panel->options;
    own->stat = with_estimator(&own->stat,
                               mapping_estimator_at(run, &chart->points, &own->stat, panel->point));
    panel->options = own;
}

static void name_panel(Run *run, const Chart *chart, Panel *panel) {
    const Column *const columns[] = {chart->points.row, chart->points.col};
    Strings values = {0};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        if (!columns[i])
            continue;
        PUSH(run, values, column_text(run, columns[i], panel->point));
        label_append_text(run, &panel->label, values.count > 1 ? ", " : "");
        label_append(run, &panel->label, value_label(run, chart, columns[i], panel->point));
    }
    const char *name = strings_join(run, &values, ", ");
    if (!spec_overrides(chart->spec, &(Strings){&name, 1, 1}, NULL))
        name = label_name(&panel->label);
    for (size_t i = 0; values.count > 1 && i < values.count; i++)
        if (!strings_contain(&panel->keys, values.items[i]))
            PUSH(run, panel->keys, values.items[i]);
    PUSH(run, panel->keys, name);
    panel->options = spec_overrides(chart->spec, &panel->keys, NULL)
                         ? spec_panel_options(run, chart->spec, &panel->keys)
                         : chart->panel_options;
    panel->has_own_x_axis = spec_overrides(chart->spec, &panel->keys, "xlim|logx|xticks|xformat");
    panel->has_own_y_axis =
        spec_overrides(chart->spec, &panel->keys, "ylim|y2lim|logy|yticks|yformat");
    const Estimator own = panel->options->stat.estimator,
                    usual = chart->panel_options->stat.estimator;
    if (estimator_detects(own) != estimator_detects(usual) ||
        (own.kind == ESTIMATOR_NONE) != (usual.kind == ESTIMATOR_NONE))
        fail_usage(run, "draw them as \"parts\" of a spec",
                   "the estimators none, auroc and tpr cannot share a chart with others");
    if (panel->options != chart->panel_options)
        kind_check_options(run, chart->kind, spec_settings(run, chart->spec, &panel->keys));
}

static void list_panels(Run *run, Chart *chart) {
    const Mapping *points = &chart->points;
    ColumnList split = {0};
    for (size_t i = points->split.count; i-- > 0;)
        PUSH(run, split, points->split.items[i]);
    chart->pages = levels_of_all(run, chart, &split);
    check_limit(run, chart->pages.count, MAX_OUTPUT_FILES, "files from one output pattern",
                "keep fewer with --where");
    const Levels rows = levels_of(run, chart, points->row),
                 columns = levels_of(run, chart, points->col);
    chart->panel_levels =
        levels_cross(run, chart, chart->pages, levels_cross(run, chart, rows, columns));
    size_t *on_page = NEW_ARRAY(run, size_t, chart->pages.count), most = 0;
    for (size_t i = 0; i < chart->panel_levels.count; i++)
        most = size_max(most, ++on_page[chart->pages.of_row[chart->panel_levels.rows[i]]]);
    check_limit(run, most, MAX_PANELS, "panels",
                "keep fewer with --where, or write a figure per value with -o 'figs/{COLUMN}.pdf'");
    for (size_t i = 0; i < chart->panel_levels.count; i++) {
        const Row point = chart->panel_levels.rows[i];
        Panel panel = {chart->pages.of_row[point], rows.of_row[point], columns.of_row[point],
                       .point = point};
        name_panel(run, chart, &panel);
        adopt_estimator(run, chart, &panel);
        PUSH(run, chart->panels, panel);
    }
}

const Chart *chart_summarise(Run *run, const Kind *kind, const Spec *spec,
                             const ChartOptions *options, const Transformed *rows) {
    const Rows *firsts = &rows->final.points.first_rows;
    Chart *chart =
        NEW_WITH(run, Chart, .spec = spec,
                 .options = renames_resolve(run, options, rows->final.mapping.table),
                 .panel_options = spec_panel_options(run, spec, NULL), .transform = rows->options,
                 .kind = kind, .overlays = kind_overlays(run, kind, spec), .stat = kind_stat(kind),
                 .mark = kind_mark(kind), .encoding = kind_mark(kind)->encoding,
                 .rows = rows->final, .facts = rows->facts,
                 .points = mapping_take(run, &rows->final.mapping, firsts->items, firsts->count));
    chart->second = overlays_second_main(&chart->overlays);
    chart->measures = measure_names(run, chart);
    chart->wordings = wordings_of(run, chart);
    list_panels(run, chart);
    list_series(run, chart);
    add_overall(run, chart);
    list_categories(run, chart);
    compute_overlays(run, chart);
    guess_from_curves(run, chart);
    return chart;
}
