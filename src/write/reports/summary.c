#include "write/reports/summary.h"

#include "chart/naming.h"

static const char *panel_name(Run *run, const Chart *chart, const Panel *panel, bool names_page) {
    const Mapping *points = &chart->points;
    Strings parts = {0};
    for (size_t i = 0; names_page && i < points->split.count; i++) {
        const Column *column = points->split.items[i];
        const Label value = value_label(run, chart, column, panel->point);
        if (column != points->row && column != points->col &&
            !columns_contain(&points->series, column))
            PUSH(run, parts, label_name(&value));
    }
    if (points->row || points->col)
        PUSH(run, parts, label_name(&panel->label));
    return strings_join(run, &parts, ", ");
}

/* The overlay whose stat judges the main one's points; 0 if there is none. */
static size_t judging_overlay(const Chart *chart) {
    for (size_t i = 1; i < chart->overlays.count; i++)
        if (chart->overlays.items[i].stat->judges)
            return i;
    return 0;
}

static void add_panel(Run *run, Summary *summary, SummaryCurve rows) {
    const Chart *chart = rows.chart;
    const Curves curves = panel_main_curves(run, chart, rows.panel);
    const size_t judge = judging_overlay(chart);
    for (size_t i = 0; i < curves.count; i++) {
        rows.curve = &curves.items[i];
        rows.tests = judge && i < rows.panel->curves[judge].count
                         ? &rows.panel->curves[judge].items[i]
                         : NULL;
        rows.series = &chart->series.items[rows.curve->series];
        rows.series_name = label_name(&rows.series->label);
        rows.channels = NEW_ARRAY(run, Channel, summary->columns.count);
        for (size_t j = 0; j < (rows.tests ? summary->columns.count : rows.first_tested); j++)
            rows.channels[j] = curve_channel(j < rows.first_tested ? rows.curve : rows.tests,
                                             summary->columns.items[j]);
        PUSH(run, summary->curves, rows);
    }
}

Summary summary_of(Run *run, const Figure *figure, size_t part, const bool *wanted) {
    const Chart *chart = figure->charts.items[part];
    const size_t judge = judging_overlay(chart);
    const char *own =
        str_format(run, "n,%s%s", chart->stat->columns, chart->points.shade ? ",color" : "");
    const size_t first_tested = list_split(run, own).count;
    const char *all =
        judge ? str_format(run, "%s,%s", own, chart->overlays.items[judge].stat->columns) : own;
    Summary summary = {list_split(run, all)};
    size_t pages = 0;
    for (size_t page = 0; page < figure->pages.count; page++)
        pages += !wanted || wanted[page];
    for (size_t page = 0; page < figure->pages.count; page++) {
        FOR_EACH(const PageChart, shown, figure->pages.items[page].charts) {
            if (shown->part != part || (wanted && !wanted[page]))
                continue;
            for (size_t i = shown->first; i < shown->end; i++) {
                const Panel *panel = &chart->panels.items[i];
                const char *name = panel_name(run, chart, panel, pages > 1);
                add_panel(
                    run, &summary,
                    (SummaryCurve){chart, panel, part, page, name, .first_tested = first_tested});
            }
        }
    }
    return summary;
}

double summary_value(const SummaryCurve *rows, size_t point, size_t column) {
    const Curve *curve = column < rows->first_tested ? rows->curve : rows->tests;
    if (column == 0 && !rows->channels[0].own)
        return (double)rows->curve->points[point].count;
    return curve ? channel_value(rows->channels[column], &curve->points[point]) : (double)NAN;
}

double summary_x(Run *run, const Chart *chart, const DataPoint *point, const char **text) {
    const Categories *categories = chart->categories;
    const size_t category = categories ? (size_t)point->x : 0;
    const bool is_number =
        !categories ||
        (categories->numbers && !categories_rename_x(run, chart, categories->names[category]));
    *text = is_number ? NULL : label_name(&categories->labels[category]);
    return is_number && categories ? categories->numbers[category] : point->x;
}
