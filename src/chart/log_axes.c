/* The guess of --logy, for when a few huge values would flatten the rest. */
#include "chart/chart.h"

#include "base/wording.h"

/* The greatest value over the least, and over the median. */
static const double WIDE_SPAN = 100, FAR_ABOVE_MEDIAN = 20;

/* Of a log axis, what must lie above the median. */
static const double LEAST_LOG_SHARE = 0.15;

/* Options that were chosen with a linear axis in mind, or that settle the matter. */
static const char AXIS_OPTIONS[] =
    "logy|ylim|yticks|hline|hspan|note|arrow|y2|fit|stack|test|pvalue|share";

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
        for (size_t i = 0; i < curve->count; i++)
            if (curve->points[i].count)
                PUSH(run, values, curve->points[i].y);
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

static bool may_take_log(const Chart *chart) {
    FOR_EACH(const Entry, entry, *chart->spec)
        if (word_listed(slice_of(entry->option->name), AXIS_OPTIONS))
            return false;
    return chart->kind->choice == KIND_line || chart->kind->choice == KIND_box;
}

void choose_log_axes(Run *run, Chart *chart) {
    if (!may_take_log(chart))
        return;
    bool *needs_log = NEW_ARRAY(run, bool, chart->panels.count);
    size_t flattened = 0, positive = 0;
    for (size_t i = 0; i < chart->panels.count; i++) {
        needs_log[i] = is_flattened(run, chart, &chart->panels.items[i]);
        flattened += needs_log[i];
        positive += is_positive(&chart->panels.items[i]);
    }
    const bool has_metrics = mapping_names_metrics(&chart->points, chart->points.row) ||
                             mapping_names_metrics(&chart->points, chart->points.col);
    const bool is_for_all =
        flattened == chart->panels.count || (!has_metrics && positive == chart->panels.count);
    if (!flattened || (!is_for_all && !has_metrics))
        return;
    FOR_EACH(Panel, panel, chart->panels) {
        if (!is_for_all && !needs_log[panel - chart->panels.items])
            continue;
        panel->options = with_log_axis(run, panel->options);
        panel->has_own_y_axis |= !is_for_all;
    }
    if (!is_for_all) {
        run_note(run, "--no-logy keeps it linear",
                 "a measure whose values span decades has a log axis");
        return;
    }
    Spec *spec = spec_copy(run, chart->spec);
    spec_set(run, spec, "logy", "true", ORIGIN_GUESS);
    chart->spec = spec;
    chart->panel_options = with_log_axis(run, chart->panel_options);
}
