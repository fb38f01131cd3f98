/* Fixes every axis' domain. Domains never depend on the ticks that layout later chooses. */
#include "layout/page/plan.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "chart/naming.h"
#include "table/names.h"

static const Margins POSITION_MARGINS = {0.02, false}, VALUE_MARGINS = {0.045, false};
static const double LEAST_SCORE_SPAN = 0.01;
static const AxisOptions NO_OPTIONS = {0};

/* A bar that limits cut off whole looks like one that was never measured. */
static bool hides_a_bar(const Plot *plot) {
    const Scale *scale = &plot->value.scale;
    if (!plot->chart->mark->from_zero || !plot->chart->mark->needs_categories)
        return false;
    FOR_EACH(const Curve, curve, plot->panel->curves[0])
        FOR_EACH(const DataPoint, point, points_along(curve)) {
            const double top = point_top(curve, point);
            if (point->count && (!scale->log || point->y > 0) &&
                (fmax(top, 0) < scale->low || fmin(top, 0) > scale->high))
                return true;
        }
    return false;
}

static Scale category_scale(const Categories *categories, Range range, const Limits *limits,
                            double margin) {
    if (!range.any)
        range.least = range.most = 0;
    const double low =
                     (limits->has_low ? categories_locate(categories, limits->low) : range.least) -
                     margin,
                 high =
                     (limits->has_high ? categories_locate(categories, limits->high) : range.most) +
                     margin;
    return (Scale){low, fmax(high, low + 2 * margin), .whole = true, .categories = categories};
}

static void train_position(Run *run, Plot *plot, Range range) {
    const Chart *chart = plot->chart;
    Axis *axis = &plot->position;
    axis->options = &plot->panel->options->x_axis;
    axis->is_square = plot->value.is_square = chart->mark->is_square;
    for (size_t i = 0; i < axis->options->ticks.count; i++)
        if (!word_listed(slice_of(axis->options->ticks.items[i]), "|none"))
            place_on_x(run, chart, axis->options->ticks.items[i], "--xticks");
    if (chart->categories) {
        axis->scale = category_scale(
            plot->panel->categories, range, &axis->options->limits,
            chart->mark->needs_categories || chart->options->horizontal ? 0.5 : 0.35);
        axis->scale.reversed =
            chart->options->horizontal && !(chart->options->flip_rows && chart->value_categories);
    } else {
        const bool needs_room = chart->encoding->dotted || plot->style->sets_aside;
        axis->scale =
            scale_fit(range, axis->options, needs_room ? VALUE_MARGINS : POSITION_MARGINS);
        axis->scale.whole = !range.fractional && chart->stat->x_source != X_COMPUTED;
    }
    axis->scale.percent =
        (chart->stat->x_source == X_FROM_VALUES ? chart->points.y : chart->points.x)->percent ||
        column_is_k(chart, chart->points.x->name);
    /* One box needs no name, if all there is to call it by is the file's. */
    axis->hides_labels = axis->hides_ticks =
        chart->categories && chart->categories->count == 1 &&
        str_equal(chart->points.x->name, "file") &&
        !categories_rename_x(run, chart, chart->categories->names[0]) &&
        label_is_empty(&axis->title);
}

/* Of two axes, each has the colour and the unit of its own series. */
static void follow_series(const Plot *plot, Axis *axis) {
    const Chart *chart = plot->chart;
    size_t count = 0;
    axis->scale.percent = false;
    for (size_t i = 0; i < chart->series.count; i++) {
        if (chart->series.items[i].is_second != (axis == &plot->second))
            continue;
        axis->ink =
            count++ ? (Color){0} : color_mix(plot->style->series[i].color, COLOR_BLACK, 0.2);
        axis->scale.percent |= column_cell(chart->points.y, chart->series.items[i].point).percent;
    }
}

/* A whole constant is shown against zero, as an accuracy of 1 is; a score of 0, against 1. Nor may
 * a step from 1 to 0.9997 look like a collapse. */
static Range with_context(Range range, const Axis *axis) {
    const bool is_score = name_kind(label_name(&axis->title)) == NAME_SCORE;
    if (!range.any || axis->options->log)
        return range;
    if (range.most - range.least <= 1e-12 && fabs(range.most - round(range.most)) <= 1e-12)
        range_add(&range, fabs(range.most) < 0.5 && is_score ? 1 : 0);
    else if (is_score && range.most == 1)
        range_add(&range, 1 - LEAST_SCORE_SPAN);
    return range;
}

static void fit_values(Run *run, const Plot *plot, Axis *axis, Range range, Margins margins) {
    const Chart *chart = plot->chart;
    axis->scale = scale_fit(with_context(range, axis), axis->options, margins);
    axis->scale.whole = !range.fractional && range.most - range.least >= 2;
    axis->scale.percent = chart->points.y->percent;
    if (chart->second)
        follow_series(plot, axis);
    if (stat_label(run, chart->stat, &plot->panel->options->stat).instead)
        axis->scale.percent = false;
}

static void train_value(Run *run, Plot *plot, Range range) {
    const Chart *chart = plot->chart;
    const Categories *rows = plot->panel->value_categories;
    const Strings *ticks = &plot->panel->options->y_axis.ticks;
    Axis *axis = &plot->value;
    for (size_t i = 0; i < ticks->count; i++)
        if (isnan(position_of(NULL, ticks->items[i])) &&
            !word_listed(slice_of(ticks->items[i]), "|none"))
            fail_usage(run, NULL, "--yticks takes numbers, not %s", quoted(run, ticks->items[i]));
    axis->options = rows ? &NO_OPTIONS : &plot->panel->options->y_axis;
    if (rows) {
        axis->scale = category_scale(rows, range, &NO_OPTIONS.limits, 0.5);
        axis->scale.reversed = !chart->options->horizontal && !chart->options->flip_rows;
        axis->hides_ticks = !chart->points.series.count;
        return;
    }
    fit_values(run, plot, axis, range,
               chart->mark->is_square ? POSITION_MARGINS
                                      : (Margins){VALUE_MARGINS.padding, chart->mark->from_zero});
}

/* Lengthens a scale at one end, until zero lies at that share of it. */
static void put_zero_at(Scale *scale, double share) {
    const double length = fmax(-scale->low / share, scale->high / (1 - share));
    scale->low = -share * length;
    scale->high = (1 - share) * length;
}

static bool is_free_around_zero(const Axis *axis) {
    const Limits *limits = &axis->options->limits;
    return !axis->scale.log && !limits->has_low && !limits->has_high && axis->scale.low <= 0 &&
           axis->scale.high >= 0;
}

/* Where both axes reach zero, a reader takes one level for it. */
static void align_zeros(Axis *one, Axis *other) {
    const double a = scale_place(&one->scale, 0), b = scale_place(&other->scale, 0),
                 share = (a + b) / 2;
    if (!is_free_around_zero(one) || !is_free_around_zero(other) || a == b)
        return;
    put_zero_at(&one->scale, share);
    put_zero_at(&other->scale, share);
}

/* It is shared among the panels just as the first is. */
static void train_second(Run *run, Plot *plot, Range range) {
    plot->second.options = &plot->panel->options->y2_axis;
    plot->second.group = plot->value.group;
    fit_values(run, plot, &plot->second, range, VALUE_MARGINS);
    align_zeros(&plot->value, &plot->second);
}

static Grid grid_of(const PagePlan *plan, const Plot *plot) {
    const Chart *chart = plot->chart;
    if (plot->panel->options->grid != GRID_AUTO)
        return plot->panel->options->grid;
    if (plan->venue->bans_grid || chart->encoding->boxed)
        return GRID_NONE;
    return chart->categories || chart->stat->x_source == X_FROM_VALUES ? GRID_Y : GRID_BOTH;
}

static bool overlaps(const Scale *scale, Range range) {
    return !range.any || (range.least <= scale->high && range.most >= scale->low);
}

/* The plots are all those of one chart. */
static void train_axes(Run *run, const PagePlan *plan, Plots plots) {
    bool shows_data = false;
    FOR_EACH(Plot, plot, plots) {
        const PlotRanges shared = ranges_shared(plan, plot);
        train_position(run, plot, shared.positions);
        train_value(run, plot, ranges_values_in_view(run, plot, &shared));
        if (plot->chart->second)
            train_second(run, plot, shared.second_values);
        const Grid grid = grid_of(plan, plot);
        plot->position.has_grid = grid == GRID_X || grid == GRID_BOTH;
        plot->value.has_grid = grid == GRID_Y || grid == GRID_BOTH;
        shows_data |= overlaps(&plot->position.scale, plot->ranges.positions) &&
                      overlaps(&plot->value.scale, plot->ranges.values);
        plot_check_callouts(run, plot);
        if (hides_a_bar(plot))
            run_warn(run, NULL, "--ylim hides whole bars, which then look unmeasured");
    }
    plots_fix_shapes(plots);
    if (!shows_data)
        run_warn(run, NULL, "--xlim and --ylim leave no data in view");
}

static void check_cell_count(Run *run, const Region *region) {
    const Chart *chart = region->source->chart;
    const size_t plots = region->end_plot - region->first_plot;
    if (chart->categories && chart->value_categories &&
        (double)chart->categories->count * (double)chart->value_categories->count * (double)plots >
            MAX_HEATMAP_CELLS)
        fail_data(run, chart->points.table->name, NULL,
                  "the heatmap has more than the limit of %d cells", MAX_HEATMAP_CELLS);
}

/* A bar that explains a series column is part of the legend, and goes where that does. */
static void add_color_bar(const Figure *figure, Region *region) {
    const ColorScale *colors = region->source->style->colors;
    const bool shows_values = region->color_axis.subject == SUBJECT_VALUES;
    if (!colors ||
        (!shows_values && figure_legend(figure, region->source->part)->place == LEGEND_NONE))
        return;
    region->colors = colors;
    region->color_axis.scale = colors->scale;
    region->color_axis.options =
        shows_values ? &region->source->chart->panel_options->y_axis : &NO_OPTIONS;
}

void plan_train_axes(Run *run, PagePlan *plan, const Figure *figure) {
    const Plot *plots = plan->plots.items;
    FOR_EACH(Plot, plot, plan->plots) {
        plot_add_callouts(run, plan, plot);
        plot->ranges = plot_ranges(plot);
    }
    plan_share_axes(run, plan, figure);
    for (size_t first = 0, end = 0; first < plan->plots.count; first = end) {
        while (end < plan->plots.count && plots[end].chart == plots[first].chart)
            end++;
        train_axes(run, plan, plots_between(plan, first, end));
    }
    FOR_EACH(Region, region, plan->regions) {
        check_cell_count(run, region);
        add_color_bar(figure, region);
    }
}
