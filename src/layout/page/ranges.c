#include "layout/page/plan.h"

#include "base/wording.h"
#include "table/names.h"

static const double PEAK_ROOM = 0.1; /* a share of the range */

/* Bands that make an axis this many times as long flatten the data. */
static const double FLATTENING = 3;

void range_add_peak_room(const Plot *plot, Range *range, bool log) {
    const Scale span = {
        .low = log ? range->least_positive : range->least, .high = range->most, .log = log};
    for (size_t i = 0; i < plot->callouts.count && span.low < span.high; i++)
        if (plot->callouts.items[i].kind >= ANNOTATION_MAX)
            range_add(range, scale_value_at(&span, plot->callouts.items[i].kind == ANNOTATION_MAX
                                                       ? 1 + PEAK_ROOM
                                                       : -PEAK_ROOM));
}

static Range data_range(const Plot *plot, Subject subject, Range values) {
    const Curves *curves = &plot->panel->curves[0];
    Range range = subject == SUBJECT_X        ? plot->panel->ranges.positions
                  : subject == SUBJECT_VALUES ? values
                                              : (Range){0};
    for (size_t i = 0; subject == SUBJECT_SERIES && i < curves->count; i++)
        range_add(&range, (double)curves->items[i].series);
    if (subject == SUBJECT_VALUES && plot->chart->mark->from_zero)
        range_add(&range, 0);
    return range;
}

/* Annotations widen any range but a heatmap's rows, and do not decide whether ticks are whole. */
static Range plot_range(const Plot *plot, Subject subject, Range values) {
    Range range = data_range(plot, subject, values);
    const bool fractional = range.fractional;
    for (size_t i = 0; subject != SUBJECT_SERIES && i < plot->callouts.count; i++) {
        const Callout *callout = &plot->callouts.items[i];
        if (callout->kind == ANNOTATION_ARROW && plot->chart->value_categories)
            continue; /* it must point at a cell */
        range_add(&range, subject == SUBJECT_X ? callout->x : callout->y);
        range_add(&range, subject == SUBJECT_X ? callout->x_end : callout->y_end);
    }
    if (subject == SUBJECT_VALUES)
        range_add_peak_room(plot, &range, plot->panel->options->y_axis.log);
    range.fractional = fractional;
    return range;
}

/* An accuracy's band may reach past 1 and a norm's below 0, where there is nothing to show. */
static Range within_bounds(const Plot *plot, Range values) {
    const char *name = label_name(&plot->value.title);
    const Words words = words_of(slice_of(name));
    const double most = name_kind(name) == NAME_SCORE ? 1 : (double)INFINITY;
    if ((most > 1 && !words_have(&words, UNSIGNED_WORDS)) ||
        words_have(&words, CHANGE_WORDS "|" RESULT_WORDS) ||
        plot->chart->transform->baseline.column || !plot->chart->mark->joins_points ||
        plot->chart->overlays.count > 2 || !values.any)
        return values;
    FOR_EACH(const Curve, curve, plot->panel->curves[0])
        for (size_t i = 0; i < curve->count; i++)
            if (curve->points[i].y < 0 || point_top(curve, &curve->points[i]) > most)
                return values;
    values.least = fmax(values.least, 0);
    values.most = fmin(values.most, most);
    return values;
}

PlotRanges plot_ranges(const Plot *plot) {
    const Panel *panel = plot->panel;
    return (PlotRanges){
        plot_range(plot, SUBJECT_X, panel->ranges.values),
        plot_range(plot, plot->value.subject, within_bounds(plot, panel->ranges.values)),
        plot_range(plot, plot->value.subject, within_bounds(plot, panel->firm_values))};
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
        (chart->mark->needs_categories || chart->stat->x_source != X_FROM_COLUMN))
        return is_measured && has_own_scales(plot, points->row)   ? plot->panel->row
               : is_measured && has_own_scales(plot, points->col) ? plot->panel->column
                                                                  : 0;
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
            axis->group = own[i] == NO_INDEX ? NO_INDEX
                          : first < i        ? axis_of(&plots[first], is_value)->group
                                             : i;
        }
    }
}

PlotRanges ranges_shared(const Plot *plots, const PlotRanges *ranges, size_t count, size_t index) {
    const Plot *own = &plots[index];
    PlotRanges shared = ranges[index];
    for (size_t i = 0; i < count; i++) {
        if (own->position.group != NO_INDEX && plots[i].position.group == own->position.group)
            range_merge(&shared.positions, &ranges[i].positions);
        if (own->value.group == NO_INDEX || plots[i].value.group != own->value.group)
            continue;
        range_merge(&shared.values, &ranges[i].values);
        range_merge(&shared.firm_values, &ranges[i].firm_values);
    }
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
