/* The checks that need the summarised figure. */
#include "chart/check/check.h"

/* A panel that uses this many times less than the whole ramp shows nearly one colour. */
static const double FLATTENED = 20;

/* A log axis cannot show what is not positive, and must not drop it in silence. */
static void check_log_axes(Run *run, const Chart *chart) {
    size_t hidden = 0, cut = 0, shown = 0;
    FOR_EACH(const Panel, panel, chart->panels) {
        const bool log_x = panel->options->x_axis.log && !chart->categories,
                   log_y = panel->options->y_axis.log;
        if (!log_x && !log_y)
            continue;
        const bool spares_zero = chart->mark->reaches_floor;
        FOR_EACH(const Curve, curve, panel->curves[0]) {
            FOR_EACH(const DataPoint, point, points_along(curve)) {
                DataRanges ranges = {0};
                if (!point->count)
                    continue;
                mark_extend(chart->mark, curve, point, &ranges);
                const bool is_hidden = (log_x && point->x <= 0) || (log_y && point->y <= 0);
                if (spares_zero && is_hidden && (point->x == 0 || point->y == 0))
                    continue;
                hidden += is_hidden;
                shown += !is_hidden;
                cut += !is_hidden && !spares_zero && log_y && ranges.values.least <= 0;
            }
        }
    }
    if (hidden && !shown)
        fail_data(run, chart->points.table->name, "drop --logx or --logy",
                  "a log axis needs positive values, and there are none");
    if (hidden)
        run_warn(run, NULL, "the log axis cannot show %s at or below zero",
                 counted(run, hidden, "point"));
    const char *noun = chart->stat->interval_noun;
    if (cut)
        run_warn(run, NULL, "%s cut at the floor of the log axis, for reaching zero",
                 counted(run, cut, noun ? noun : chart->mark->noun));
}

static void check_shared_colors(Run *run, const Chart *chart, bool is_split) {
    static const char own_scale[] = "for a colour bar each, draw them as \"parts\" of a spec";
    const Column *metrics = chart->points.variable;
    bool has_own_options = false;
    FOR_EACH(const Panel, panel, chart->panels)
        has_own_options |= panel->has_own_y_axis;
    if (!is_split && metrics && (metrics == chart->points.row || metrics == chart->points.col) &&
        !chart->panel_options->y_axis.log &&
        chart_has_narrow_panel(chart, 0, chart->panels.count, FLATTENED))
        run_warn(run, str_format(run, "choose one with -y; %s", own_scale),
                 "metrics of very different ranges share one colour bar, so some look flat");
    if (has_own_options)
        run_warn(
            run, own_scale,
            "a heatmap's panels share one colour bar, so their own options for y have no effect");
}

static void check_infinities(Run *run, const Chart *chart) {
    if (!chart_has_infinities(chart))
        return;
    const char *name = chart->points.variable ? "COL" : chart->points.y->name;
    run_warn(run,
             str_format(run, "--where %s leaves such rows out",
                        shell_word(run, str_format(run, "%s!=inf,-inf", name))),
             "some values are infinite, and triangles mark them %s",
             chart->value_categories ? "in their cells" : "at the panel's edge");
}

/* What a reader would take for granted, though it is not so. */
static void note_scope(Run *run, const Chart *chart) {
    const PanelOptions *options = chart->panel_options;
    if (chart->second && options->stat.test.is_given && kind_obeys(chart->kind, "test"))
        run_note(run, NULL, "--test leaves out the lines of --y2");
    if (options->y_axis.log && options->stat.stack && kind_obeys(chart->kind, "stack"))
        run_note(run, NULL,
                 "on a log axis, the lengths of a stack's pieces do not show their values");
}

void check_figure(Run *run, const Figure *figure) {
    for (size_t i = 0; i < figure->charts.count; i++) {
        const Chart *chart = figure->charts.items[i];
        check_log_axes(run, chart);
        note_scope(run, chart);
        check_infinities(run, chart);
        if (figure->styles[i].color_subject == SUBJECT_VALUES)
            check_shared_colors(run, chart,
                                figure->pages.items[0].charts.count > figure->charts.count);
    }
    check_unused_options(run, figure);
}

/* Thin lines this near in colour are confused. Okabe and Ito's are all further apart. */
static const double ALIKE = 10;

/* More series than this have run out of colours anyway. */
enum { MOST_COMPARED = 16 };

static bool look_alike(const SeriesStyle *a, const SeriesStyle *b) {
    return color_to_hex(a->color) != color_to_hex(b->color) &&
           color_blind_distance(a->color, b->color) < ALIKE;
}

static bool differ_only_in_color(const ChartStyle *style) {
    for (const SeriesStyle *own = style->series; own < style->series + style->series_count; own++)
        if (own->dash != style->series->dash || own->marker != style->series->marker)
            return false;
    return true;
}

static bool note_alike_pair(Run *run, const Chart *chart, const ChartStyle *style,
                            const Curves *curves) {
    for (size_t i = 0; i < size_min(curves->count, MOST_COMPARED); i++) {
        for (size_t j = 0; j < i; j++) {
            const size_t a = curves->items[j].series, b = curves->items[i].series;
            if (!look_alike(&style->series[a], &style->series[b]) ||
                !curve_has_values(&curves->items[i]) || !curve_has_values(&curves->items[j]))
                continue;
            run_note(run, NULL,
                     "%s and %s look alike to a colour-blind reader; --palette okabe-ito keeps "
                     "them apart",
                     quoted(run, label_source(&chart->series.items[a].label)),
                     quoted(run, label_source(&chart->series.items[b].label)));
            return true;
        }
    }
    return false;
}

/* Series that only their colour tells apart, where a colour-blind reader cannot. */
void check_colors(Run *run, const Figure *figure) {
    for (size_t i = 0; i < figure->charts.count; i++) {
        const Chart *chart = figure->charts.items[i];
        const ChartStyle *style = &figure->styles[i];
        const Palette *palette = &chart->options->palette;
        const bool may_confuse = palette->kind == PALETTE_DISTINCT && palette->count &&
                                 !str_equal(palette->name, "okabe-ito");
        /* Bars and boxes have their places, a ramp its order, and direct labels name each line. */
        const bool has_other_clue =
            chart->lanes > 1 || style->colors || figure_legend(figure, i)->place == LEGEND_DIRECT;
        if (!may_confuse || has_other_clue || !style->legend_columns.count ||
            !differ_only_in_color(style))
            continue;
        FOR_EACH(const Panel, panel, chart->panels)
            if (note_alike_pair(run, chart, style, &panel->curves[0]))
                return;
    }
}
