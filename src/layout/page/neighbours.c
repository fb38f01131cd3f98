/* What a neighbour on the outer side already says need not be said again. */
#include "layout/page/plan.h"

static bool has_usual_ticks(const Axis *axis) {
    return !axis->options->ticks.count && axis->options->format.notation == NOTATION_PLAIN;
}

static bool have_same_categories(const Axis *a, const Axis *b) {
    const Categories *one = a->scale.categories, *other = b->scale.categories;
    if (!one || !other || one->count != other->count || a->scale.low != b->scale.low ||
        a->scale.high != b->scale.high || a->scale.reversed != b->scale.reversed ||
        !has_usual_ticks(a) || !has_usual_ticks(b))
        return false;
    for (size_t i = 0; i < one->count; i++)
        if (!str_equal(one->labels[i].source, other->labels[i].source))
            return false;
    return true;
}

static bool have_same_title(const Axis *a, const Axis *b) {
    return str_equal(label_source(&a->title), label_source(&b->title));
}

/* Gives lines the x of a heatmap that lies over or under them, so that each layer lines up with its
 * cell. Returns whether it did. */
static bool align_with_cells(Plot *plot, const Plot *map) {
    const Categories *cells = map->position.scale.categories;
    const Limits *limits = &plot->position.options->limits;
    Scale *scale = &plot->position.scale;
    const bool has_even_cells = cells && cells->numbers && cells->count > 1 &&
                                !categories_are_uneven(cells) &&
                                map->value.subject == SUBJECT_SERIES,
               is_free = !scale->categories && !scale->log && !limits->has_low && !limits->has_high;
    if (!has_even_cells || !is_free || !have_same_title(&plot->position, &map->position) ||
        plot->chart->options->horizontal || map->chart->options->horizontal)
        return false;
    const double step = cells->numbers[1] - cells->numbers[0],
                 low = cells->numbers[0] + step * map->position.scale.low,
                 high = cells->numbers[0] + step * map->position.scale.high;
    if (plot->panel->ranges.positions.least < low || plot->panel->ranges.positions.most > high)
        return false;
    scale->low = low;
    scale->high = high;
    return true;
}

/* Panels of one chart repeat no title. Parts do, unless their labels are alike too. */
static Axis without_repeats(const Axis *axis, const Axis *outer, bool is_one_chart, bool is_alike) {
    Axis result = *axis;
    const bool is_shared = axes_are_shared(axis, outer) && axis->subject == outer->subject &&
                           (is_one_chart || (has_usual_ticks(axis) && has_usual_ticks(outer)));
    result.hides_labels |= is_shared || is_alike;
    if ((is_one_chart || is_alike || is_shared) && have_same_title(axis, outer))
        result.title = (Label){0};
    return result;
}

/* Captions line up, so beside a plot that ends its column the room for labels is there anyway. */
static bool has_room_for_labels(const PagePlan *plan, const Plot *plot) {
    const Plot *last = plan_last_in_row(plan, plot);
    return !label_is_empty(&plot->caption) && !plan_neighbour(plan, last, DOWNWARD);
}

static Axis bottom_without_repeats(PagePlan *plan, Plot *plot) {
    const Plot *below = plan_plot_beside(plan, plot, DOWNWARD);
    if (!below)
        return *bottom_axis(plot);
    const bool is_one_chart = below->chart == plot->chart;
    const bool is_strip = !is_one_chart && align_with_cells(&plan->plots.items[below->index], plot);
    if (!is_one_chart)
        align_with_cells(plot, below);
    if (has_room_for_labels(plan, plot))
        return *bottom_axis(plot);
    const bool has_same_names = is_one_chart && plot->chart->options->share != SHARE_NONE &&
                                have_same_categories(bottom_axis(plot), bottom_axis(below)) &&
                                !bottom_axis(plot)->scale.categories->ordered;
    Axis axis = without_repeats(bottom_axis(plot), bottom_axis(below), is_one_chart,
                                is_strip || has_same_names);
    axis.hides_ticks |= is_strip;
    return axis;
}

static Axis left_without_repeats(const PagePlan *plan, const Plot *plot) {
    const Plot *left = plan_plot_beside(plan, plot, LEFTWARD);
    if (!left || left->last_row != plot->last_row)
        return *left_axis(plot);
    const bool may_hide = plot->chart->options->share != SHARE_NONE || left->chart != plot->chart;
    return without_repeats(left_axis(plot), left_axis(left), left->chart == plot->chart,
                           may_hide && have_same_categories(left_axis(plot), left_axis(left)));
}

void plan_join_plots(Run *run, PagePlan *plan) {
    Axis *bottoms = NEW_ARRAY(run, Axis, plan->plots.count),
         *lefts = NEW_ARRAY(run, Axis, plan->plots.count);
    FOR_EACH(Plot, plot, plan->plots) {
        bottoms[plot->index] = bottom_without_repeats(plan, plot);
        lefts[plot->index] = left_without_repeats(plan, plot);
    }
    FOR_EACH(Plot, plot, plan->plots) {
        const bool horizontal = plot->chart->options->horizontal;
        plot->position = (horizontal ? lefts : bottoms)[plot->index];
        plot->value = (horizontal ? bottoms : lefts)[plot->index];
        /* Plots go from left to right, so that neighbour is still as it was. */
        const Plot *right = plan_neighbour(plan, plot, RIGHTWARD);
        if (right)
            plot->second = without_repeats(&plot->second, &right->second, true, false);
    }
}
