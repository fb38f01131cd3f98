/* The guesses that need the computed curves: --logy, --share and --band-style. */
#include "chart/chart.h"

#include "base/wording.h"
#include "table/names.h"

/* The greatest value over the least, and over the median. */
static const double WIDE_SPAN = 100, FAR_ABOVE_MEDIAN = 20;

/* Of a log axis, what must lie above the median. */
static const double LEAST_LOG_SHARE = 0.15;

/* Options that were chosen with a linear axis in mind. */
static const char AXIS_OPTIONS[] =
    "ylim|yticks|hline|hspan|note|arrow|y2|fit|stack|test|pvalue|share|overall";

/* Panels share an axis if each then still fills 1 / this of it. */
static const double LIKE_RANGES = 2.5;

/* So many bands over one place are mud. Error bars for more than the most are a thicket. */
enum { MUDDY_BANDS = 4, MOST_BARRED_SERIES = 10 };

static void add_guess(Run *run, Chart *chart, const char *name, const char *value) {
    Spec *spec = spec_copy(run, chart->spec);
    spec_set(run, spec, name, value, ORIGIN_GUESS);
    chart->spec = spec;
}

/* Whether the option is set, or any of its rivals "a|b" is on, if only for one panel. */
static bool is_settled(const Chart *chart, const char *name, const char *rivals) {
    FOR_EACH(const Entry, entry, *chart->spec)
        if (str_equal(entry->option->name, name) ||
            (word_listed(slice_of(entry->option->name), rivals) && !entry_is_switched_off(entry)))
            return true;
    return false;
}

static bool is_guessed(const Chart *chart, const char *name) {
    const Entry *entry = spec_find(chart->spec, name);
    return entry && entry->origin == ORIGIN_GUESS;
}

static bool is_positive(const Panel *panel) {
    return panel->ranges.values.least > 0 && !panel_has_infinities(panel);
}

static bool is_flattened(Run *run, const Chart *chart, const Panel *panel) {
    const Range *all = &panel->firm_values;
    /* A probability that rises from nothing is meant to look so. */
    const bool is_share_line = chart->mark->joins_points && all->most <= 1;
    if (!is_positive(panel) || is_share_line || all->most <= WIDE_SPAN * all->least)
        return false;
    Numbers values = {0};
    FOR_EACH(const Curve, curve, panel->curves[0])
        FOR_EACH(const DataPoint, point, points_along(curve))
            if (point->count)
                PUSH(run, values, point->y);
    const double rise =
        values.count ? all->most / percentile_of(values.items, values.count, 50) : 1;
    /* One value of 1e-60 would flatten the rest of a log axis just as much. */
    return rise > FAR_ABOVE_MEDIAN && log(rise) > LEAST_LOG_SHARE * log(all->most / all->least);
}

static const PanelOptions *with_log_axis(Run *run, const PanelOptions *options) {
    PanelOptions *own = NEW(run, PanelOptions);
    *own = *options;
    own->y_axis.log = own->stat.log_y = true;
    return own;
}

static const PanelOptions *with_error_bars(Run *run, const PanelOptions *options) {
    PanelOptions *own = NEW(run, PanelOptions);
    *own = *options;
    own->mark.band_style = BAND_STYLE_BARS;
    return own;
}

/* For when a few huge values would flatten the rest. */
static void choose_log_axes(Run *run, Chart *chart) {
    if (is_settled(chart, "logy", AXIS_OPTIONS) ||
        (chart->kind->choice != KIND_line && chart->kind->choice != KIND_box))
        return;
    size_t flattened = 0, positive = 0;
    FOR_EACH(const Panel, panel, chart->panels) {
        flattened += is_flattened(run, chart, panel);
        positive += is_positive(panel);
    }
    /* Panels of one measure have like axes. Different measures each choose their own. */
    const bool has_metrics = chart_has_metric_panels(chart);
    if (flattened && (has_metrics ? flattened : positive) == chart->panels.count) {
        FOR_EACH(Panel, panel, chart->panels)
            panel->options = with_log_axis(run, panel->options);
        chart->panel_options = with_log_axis(run, chart->panel_options);
        add_guess(run, chart, "logy", "true");
    } else if (flattened && has_metrics) {
        FOR_EACH(Panel, panel, chart->panels)
            if (is_flattened(run, chart, panel)) {
                panel->options = with_log_axis(run, panel->options);
                panel->has_own_y_axis = true;
            }
        run_note(run, "--no-logy keeps it linear",
                 "a measure whose values span decades has a log axis");
    }
}

/* Conditions do, and so do an accuracy and its chance levels. */
static bool panels_hold_one_measure(Run *run, const Chart *chart, const Column *column) {
    size_t measures = 0;
    FOR_EACH(const Panel, panel, chart->panels)
        measures += name_kind(column_text(run, column, panel->point)) != NAME_CONTROL;
    return !mapping_names_metrics(&chart->points, column) || measures == 1;
}

/* Panels of one measure are there to be compared, unless that would flatten one of them. Models
 * keep their own axes, as they differ in scale as well as in depth. */
static void choose_sharing(Run *run, Chart *chart) {
    const Mapping *points = &chart->points;
    const Panel *panels = chart->panels.items;
    if (!(is_guessed(chart, "panel") || is_guessed(chart, "col")) || !points->col ||
        name_kind(points->col->name) == NAME_MODEL || is_settled(chart, "share", "y2") ||
        !panels_hold_one_measure(run, chart, points->col))
        return;
    for (size_t first = 0, end = 0; first < chart->panels.count; first = end) {
        while (end < chart->panels.count && panels[end].row == panels[first].row)
            end++;
        if (chart_has_narrow_panel(chart, first, end, LIKE_RANGES))
            return;
    }
    ChartOptions *options = NEW(run, ChartOptions);
    *options = *chart->options;
    options->share = points->row ? SHARE_ROW : SHARE_Y;
    chart->options = options;
    add_guess(run, chart, "share", points->row ? "row" : "y");
}

static size_t bands_over(const Curves *curves, const DataPoint *place) {
    size_t count = 0;
    FOR_EACH(const Curve, curve, *curves)
        FOR_EACH(const DataPoint, point, points_along(curve))
            count += point->x == place->x && point->lo < place->y && place->y < point->hi;
    return count;
}

static bool has_muddy_bands(const Curves *curves) {
    size_t points = 0, covered = 0;
    FOR_EACH(const Curve, curve, *curves) {
        points += curve->count;
        FOR_EACH(const DataPoint, point, points_along(curve))
            covered += bands_over(curves, point) >= MUDDY_BANDS;
    }
    return 10 * covered > points;
}

/* A few points leave room for error bars side by side, each of which has a plain owner. */
static void choose_band_style(Run *run, Chart *chart) {
    if (!chart->has_bands || !is_guessed(chart, "x") || is_settled(chart, "band-style", "") ||
        chart->series.count > MOST_BARRED_SERIES || chart_most_points(chart) > FEW_POINTS)
        return;
    bool is_muddy = false;
    FOR_EACH(const Panel, panel, chart->panels)
        is_muddy |= has_muddy_bands(&panel->curves[0]);
    if (!is_muddy)
        return;
    FOR_EACH(Panel, panel, chart->panels)
        panel->options = with_error_bars(run, panel->options);
    chart->panel_options = with_error_bars(run, chart->panel_options);
    add_guess(run, chart, "band-style", "bars");
}

void guess_from_curves(Run *run, Chart *chart) {
    choose_log_axes(run, chart);
    if (chart->kind->choice != KIND_line)
        return;
    choose_sharing(run, chart);
    choose_band_style(run, chart);
}
