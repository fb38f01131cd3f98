/* Runs each overlay's stat and move. */
#include "chart/chart.h"

#include "base/wording.h"

/* Less what --top leaves out, which comes last. False if that is all of it. */
static bool cut_to_top(const Chart *chart, Curve *curve) {
    const Ranking *ranking = &chart->ranking;
    if (ranking->kept == ranking->count || ranking->is_of_series)
        return curve->series < chart->series_levels.count;
    while (curve->count && curve->points[curve->count - 1].x >= (double)ranking->kept)
        curve->count--;
    return curve->count > 0;
}

static Curves run_stat(Run *run, const Chart *chart, const Stat *stat, const PanelRows *rows) {
    const RowShares shares = rows_for_stat(run, chart, stat, rows);
    Curves all = {0};
    FOR_EACH(const PanelRows, share, shares) {
        const Curves own = stat->compute(run, share);
        FOR_EACH(Curve, curve, own)
            if (cut_to_top(chart, curve))
                PUSH(run, all, *curve);
    }
    if (stat->review && shares.count)
        stat->review(run, rows->options, &all);
    return all;
}

/* Student's t makes the 95% interval of two values 12.7 times as wide as they are apart. Returns
 * that factor, or 1 for a band that is never cut. */
static double widening_of_pairs(const Chart *chart, const Panel *panel) {
    const StatOptions *options = &panel->options->stat;
    /* Labels and stars stand past the end of an error bar, which so must be in view. */
    const bool is_topped =
        chart->mark->lane_share > 0 &&
        (chart_labels_marks(chart, panel->options) || options->test.is_given || options->pvalue);
    return is_topped ? 1 : fmax(student_critical(1, band_in_force(options).level), 1);
}

static bool has_unsure_point(const Curve *curve) {
    FOR_EACH(const DataPoint, point, points_along(curve))
        if (point->is_unsure)
            return true;
    return false;
}

static DataPoint firm_point(DataPoint point, double widening) {
    if (point.is_unsure) {
        point.lo = point.y - (point.y - point.lo) / widening;
        point.hi = point.y + (point.hi - point.y) / widening;
    }
    return point;
}

static void add_infinities(Panel *panel, const Curve *curve, const DataPoint *point) {
    const Infinities reached = point_infinities(curve, point);
    panel->infinities.above |= reached.above;
    panel->infinities.below |= reached.below;
}

/* Returns how many of its points have a value. */
static size_t add_curve(Run *run, Chart *chart, size_t index, const Curve *curve) {
    const Overlay *overlay = &chart->overlays.items[index];
    const bool is_main = index == 0 || index == chart->second;
    Panel *panel = &chart->panels.items[curve->panel];
    Range *values = overlay->is_second ? &panel->second_values : &panel->ranges.values;
    DataRanges ranges = {.positions = panel->ranges.positions}, firm = {0};
    const double widening = has_unsure_point(curve) ? widening_of_pairs(chart, panel) : 1;
    const bool has_pairs = widening > 1;
    size_t drawn = 0;
    PUSH(run, panel->curves[index], *curve);
    chart->lanes = size_max(chart->lanes, size_max(curve->lanes, 1));
    FOR_EACH(const DataPoint, point, points_along(curve)) {
        chart->has_bands |= is_main && !isnan(point->lo);
        if (!point->count && chart->categories) /* which keeps its place, however empty */
            range_add(&ranges.positions, point->x);
        if (!point->count)
            continue;
        drawn++;
        mark_extend(overlay->mark, curve, point, &ranges);
        if (overlay_shows_infinities(chart, index))
            add_infinities(panel, curve, point);
        if (has_pairs) {
            const DataPoint narrowed = firm_point(*point, widening);
            mark_extend(overlay->mark, curve, &narrowed, &firm);
        }
    }
    if (!overlay->is_second)
        range_merge(&panel->firm_values, has_pairs ? &firm.values : &ranges.values);
    panel->ranges.positions = ranges.positions;
    range_merge(values, &ranges.values);
    return drawn;
}

/* Returns how many points have a value. */
static size_t compute_axis(Run *run, Chart *chart, const RowSet *sets, bool is_second) {
    const Overlays *overlays = &chart->overlays;
    const RowGroups groups = groups_on_axis(run, chart, sets, is_second);
    const PanelRows rows = chart_rows(run, chart, &groups);
    Curves *computed = NEW_ARRAY(run, Curves, overlays->count);
    size_t drawn = 0;
    for (size_t i = 0; i < overlays->count; i++) {
        const Overlay *overlay = &overlays->items[i];
        if (overlay->is_second != is_second)
            continue;
        /* A line and its band share one stat, which runs once. */
        const size_t first = overlays_first_like(overlays, i);
        computed[i] = first < i ? computed[first] : run_stat(run, chart, overlay->stat, &rows);
        if (i == 0 && chart_has_overall(chart))
            computed[i] = with_overall(run, chart, &computed[i]);
        const Curves moved = overlay->move->apply(run, (ChartCurves){&computed[i], rows.options});
        FOR_EACH(const Curve, curve, moved)
            drawn += add_curve(run, chart, i, curve);
    }
    run_release(run, groups.items);
    return drawn;
}

void compute_overlays(Run *run, Chart *chart) {
    RowSet *sets = row_sets_of(run, &chart->rows.points);
    FOR_EACH(Panel, panel, chart->panels)
        panel->curves = NEW_ARRAY(run, Curves, chart->overlays.count);
    if (!compute_axis(run, chart, sets, false))
        fail_data(run, chart->points.table->name, NULL, "no row has both %s and %s",
                  quoted(run, chart->points.x->name), quoted(run, chart->points.y->name));
    if (chart->second && !compute_axis(run, chart, sets, true))
        fail_data(run, chart->points.table->name, NULL, "no row has both %s and a column of --y2",
                  quoted(run, chart->points.x->name));
    row_sets_release(run, sets);
}
