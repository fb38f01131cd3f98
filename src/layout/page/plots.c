/* Finds a plot's neighbours in a plan, and lengthens its axis. */
#include "layout/page/plan.h"

static bool lies_beside(const Plot *other, const Plot *plot, Direction direction) {
    if (direction == DOWNWARD)
        return other->row == plot->last_row + 1 && other->column == plot->column &&
               other->last_column == plot->last_column;
    return other->row == plot->row &&
           (direction == RIGHTWARD ? other->column == plot->last_column + 1
                                   : other->last_column + 1 == plot->column);
}

const Plot *plan_plot_beside(const PagePlan *plan, const Plot *plot, Direction direction) {
    FOR_EACH(const Plot, other, plan->plots)
        if (lies_beside(other, plot, direction))
            return other;
    return NULL;
}

const Plot *plan_neighbour(const PagePlan *plan, const Plot *plot, Direction direction) {
    const Plot *other = plan_plot_beside(plan, plot, direction);
    return other && other->region == plot->region ? other : NULL;
}

const Plot *plan_last_in_row(const PagePlan *plan, const Plot *plot) {
    const Plot *next = plan_neighbour(plan, plot, RIGHTWARD);
    return next ? plan_last_in_row(plan, next) : plot;
}

PagePlan plan_copy(Run *run, const PagePlan *plan) {
    PagePlan copy = *plan;
    copy.plots.items = NEW_ARRAY(run, Plot, copy.plots.capacity = plan->plots.count);
    memcpy(copy.plots.items, plan->plots.items, plan->plots.count * sizeof(Plot));
    copy.legends.items = NULL;
    copy.legends.count = copy.legends.capacity = 0;
    FOR_EACH(const Legend, legend, plan->legends)
        PUSH(run, copy.legends, *legend);
    return copy;
}

static bool lengthen(Axis *axis, double share) {
    const bool is_up = share > 0;
    if (axis->scale.categories ||
        (is_up ? axis->options->limits.has_high : axis->options->limits.has_low))
        return false;
    *(is_up ? &axis->scale.high : &axis->scale.low) =
        scale_value_at(&axis->scale, is_up ? 1 + share : share);
    return true;
}

bool plan_lengthen_axis(PagePlan *plan, size_t plot_index, double share) {
    const Plot *chosen = &plan->plots.items[plot_index];
    if (chosen->aspect > 0)
        return false;
    FOR_EACH(Plot, plot, plan->plots) {
        if (plot != chosen && !axes_are_shared(&plot->value, &chosen->value))
            continue;
        if (!lengthen(&plot->value, share))
            return false;
        if (plot->chart->second)
            lengthen(&plot->second, share);
    }
    return true;
}
