/* What each axis must show, and which axes are shared. */
#include "layout/page/plan.h"

#include "base/wording.h"
#include "table/names.h"

static const double PEAK_ROOM = 0.1; /* a share of the range */

/* Bands that make an axis this many times as long flatten the data. */
static const double FLATTENING = 3;

static void add_peak_room(const Plot *plot, Range *range, bool log) {
    const Scale span = {log ? range->least_positive : range->least, range->most, .log = log};
    FOR_EACH(const Callout, callout, plot->callouts)
        if (callout->kind >= ANNOTATION_MAX && span.low < span.high)
            range_add(range, scale_value_at(&span, callout->kind == ANNOTATION_MAX ? 1 + PEAK_ROOM
                                                                                   : -PEAK_ROOM));
}

/* Annotations widen a range, but do not decide whether ticks are whole. */
static Range with_callouts(const Plot *plot, Range range, bool is_x) {
    const bool fractional = range.fractional;
    FOR_EACH(const Callout, callout, plot->callouts) {
        if (callout->kind == ANNOTATION_ARROW && plot->chart->value_categories)
            continue; /* it must point at a cell */
        range_add(&range, is_x ? callout->x : callout->y);
        range_add(&range, is_x ? callout->x_end : callout->y_end);
    }
    if (!is_x)
        add_peak_room(plot, &range, plot->panel->options->y_axis.log);
    range.fractional = fractional;
    return range;
}

/* An accuracy's band may reach past 1 and a norm's below 0, where there is nothing to show. */
static Range within_bounds(const Plot *plot, Range values) {
    const Chart *chart = plot->chart;
    const char *name = label_name(&plot->value.title);
    const Words words = words_of(slice_of(name));
    const bool is_score = name_kind(name) == NAME_SCORE,
               is_change = words_have(&words, CHANGE_WORDS "|" RESULT_WORDS) ||
                           chart->transform->baseline.column,
               is_plain_line = chart->mark->joins_points && chart->overlays.count <= 2;
    if (!(is_score || words_have(&words, UNSIGNED_WORDS)) || is_change || !is_plain_line ||
        !values.any)
        return values;
    const double most = is_score ? 1 : (double)INFINITY;
    FOR_EACH(const Curve, curve, plot->panel->curves[0])
        FOR_EACH(const DataPoint, point, points_along(curve))
            if (point->y < 0 || point_top(curve, point) > most)
                return values;
    values.least = fmax(values.least, 0);
    values.most = fmin(values.most, most);
    return values;
}

/* A heatmap's rows, or else those values. */
static Range value_range(const Plot *plot, Range values) {
    if (plot->value.subject == SUBJECT_SERIES) {
        Range rows = {0};
        FOR_EACH(const Curve, curve, plot->panel->curves[0])
            range_add(&rows, (double)curve->series);
        return rows;
    }
    values = within_bounds(plot, values);
    if (plot->chart->mark->from_zero)
        range_add(&values, 0);
    return with_callouts(plot, values, false);
}

PlotRanges plot_ranges(const Plot *plot) {
    const Panel *panel = plot->panel;
    return (PlotRanges){with_callouts(plot, panel->ranges.positions, true),
                        value_range(plot, panel->ranges.values),
                        value_range(plot, panel->firm_values), panel->second_values};
}

/* A loss and a loss per byte are no more alike than two metrics are. Their AUROCs are. */
static bool has_own_scales(const Plot *plot, const Column *column) {
    const Mapping *points = &plot->chart->points;
    return mapping_names_metrics(points, column) ||
           (column && column == points->score && !plot->chart->transform->mink.count &&
            !points->positive);
}

/* Within its chart. By default, different metrics never share a scale of values. */
static size_t share_group(const Plot *plot, Subject subject) {
    const Chart *chart = plot->chart;
    const Share share = chart->options->share;
    const bool is_value = subject != SUBJECT_X;
    const Mapping *points = &chart->points;
    const bool is_measured = subject == SUBJECT_VALUES || chart->stat->x_source == X_FROM_VALUES;
    const Panel *panel = plot->panel;
    if (is_value ? panel->has_own_y_axis || panel->value_categories != chart->value_categories
                 : panel->has_own_x_axis || panel->categories != chart->categories)
        return NO_INDEX;
    if (share == SHARE_AUTO &&
        (chart->mark->needs_categories || chart->stat->x_source != X_FROM_COLUMN)) {
        if (is_measured && has_own_scales(plot, points->row))
            return panel->row;
        return is_measured && has_own_scales(plot, points->col) ? panel->column : 0;
    }
    /* The measures of one set of rows line up, though one may lack some layers. */
    if (share == SHARE_AUTO && !is_value && points->col && !points->row &&
        (points->col == points->variable || points->col == points->quantity))
        return 0;
    if (share == SHARE_BOTH || share == (is_value ? SHARE_Y : SHARE_X))
        return 0;
    if (share == (is_value ? SHARE_ROW : SHARE_COL))
        return is_value ? plot->row : plot->column;
    return NO_INDEX;
}

static Axis *axis_of(Plot *plot, bool is_value) {
    return is_value ? &plot->value : &plot->position;
}

/* A part may have a panel for each of several measures. */
static bool are_joined(Run *run, const Figure *figure, const Plot *one, const Plot *other,
                       Subject subject) {
    if (one->chart == other->chart)
        return true;
    const bool has_metrics = subject == SUBJECT_VALUES &&
                             (plot_metric_column(run, one) || plot_metric_column(run, other));
    return has_metrics
               ? parts_may_share(figure, one->chart, other->chart, subject) &&
                     str_equal(label_source(&one->value.title), label_source(&other->value.title))
               : parts_share(run, figure, one->chart, other->chart, subject);
}

void plan_share_axes(Run *run, PagePlan *plan, const Figure *figure) {
    Plot *plots = plan->plots.items;
    size_t *own = NEW_ARRAY(run, size_t, plan->plots.count);
    for (int is_value = 0; is_value < 2; is_value++) {
        for (size_t i = 0; i < plan->plots.count; i++) {
            Axis *axis = axis_of(&plots[i], is_value);
            own[i] = share_group(&plots[i], axis->subject);
            size_t first = 0;
            while (first < i && (own[first] != own[i] ||
                                 axis_of(&plots[first], is_value)->subject != axis->subject ||
                                 !are_joined(run, figure, &plots[first], &plots[i], axis->subject)))
                first++;
            axis->group = own[i] == NO_INDEX ? NO_INDEX : i;
            if (own[i] != NO_INDEX && first < i)
                axis->group = axis_of(&plots[first], is_value)->group;
        }
    }
}

PlotRanges ranges_shared(const PagePlan *plan, const Plot *plot) {
    PlotRanges shared = plot->ranges;
    FOR_EACH(const Plot, other, plan->plots) {
        if (axes_are_shared(&plot->position, &other->position))
            range_merge(&shared.positions, &other->ranges.positions);
        if (!axes_are_shared(&plot->value, &other->value))
            continue;
        range_merge(&shared.values, &other->ranges.values);
        range_merge(&shared.firm_values, &other->ranges.firm_values);
        range_merge(&shared.second_values, &other->ranges.second_values);
    }
    add_peak_room(plot, &shared.second_values, false);
    return shared;
}

static double length_of(const Range *range, bool log) {
    return log ? log10(range->most / range->least_positive) : range->most - range->least;
}

Range ranges_values_in_view(Run *run, const Plot *plot, const PlotRanges *ranges) {
    const AxisOptions *options = &plot->panel->options->y_axis;
    const Range *all = &ranges->values, *firm = &ranges->firm_values;
    if (options->limits.has_low || options->limits.has_high ||
        !(length_of(all, options->log) > FLATTENING * length_of(firm, options->log)))
        return *all;
    run_note(run, "--band range shows the two values, and --ylim any range",
             "an interval from only two values is cut at the panel's edge, as it would flatten the "
             "data");
    return *firm;
}
