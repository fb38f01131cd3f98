/* Finds a plot's neighbours in a plan, and lengthens its axis. */
#include "layout/page/plan.h"

const Plot *plan_plot_beside(const PagePlan *plan, const Plot *plot, int across, int down) {
    FOR_EACH(const Plot, other, plan->plots) {
        const bool row_fits = down > 0   ? other->row == plot->last_row + 1
                              : down < 0 ? other->last_row + 1 == plot->row
                                         : other->row == plot->row;
        const bool column_fits =
            across > 0   ? other->column == plot->last_column + 1
            : across < 0 ? other->last_column + 1 == plot->column
                         : other->column == plot->column && other->last_column == plot->last_column;
        if (row_fits && column_fits)
            return other;
    }
    return NULL;
}

const Plot *plan_neighbour(const PagePlan *plan, const Plot *plot, int across, int down) {
    const Plot *other = plan_plot_beside(plan, plot, across, down);
    return other && other->region == plot->region ? other : NULL;
}

const Plot *plan_last_in_row(const PagePlan *plan, const Plot *plot) {
    const Plot *last = plot;
    for (const Plot *next = plot; next; next = plan_neighbour(plan, next, 1, 0))
        last = next;
    return last;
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
        if (plot != chosen &&
            (chosen->value.group == NO_INDEX || plot->value.group != chosen->value.group))
            continue;
        if (!lengthen(&plot->value, share))
            return false;
        if (plot->chart->second)
            lengthen(&plot->second, share);
    }
    return true;
}

bool plan_with_longer_axis(Run *run, const PagePlan *plan, size_t plot_index, double share,
                           PagePlan *longer) {
    const Plot *plot = &plan->plots.items[plot_index];
    const double end = scale_value_at(&plot->value.scale, share > 0 ? 1 + share : share),
                 inner = scale_value_at(&plot->value.scale, share > 0 ? 0.9 : 0.1);
    /* Room beyond zero, for data that keeps to one side of it, would suggest values there. */
    if ((inner < 0) != (end < 0) || plot->aspect > 0)
        return false;
    *longer = plan_copy(run, plan);
    return plan_lengthen_axis(longer, plot_index, share);
}
