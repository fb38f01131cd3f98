#include "page/plan.h"

const Plot *plan_neighbour(const PagePlan *plan, const Plot *plot, int across, int down) {
    const Region *region = &plan->regions.items[plot->region];
    for (size_t i = region->first_plot; i < region->end_plot; i++) {
        const Plot *other = &plan->plots.items[i];
        const bool row_fits = down > 0   ? other->row == plot->last_row + 1
                              : down < 0 ? other->last_row + 1 == plot->row
                                         : other->row == plot->row;
        if (row_fits && (ptrdiff_t)other->column == (ptrdiff_t)plot->column + across)
            return other;
    }
    return NULL;
}

/* What a neighbour on the outer side already says need not be said again. */
static Axis without_repeats(const Axis *axis, const Axis *outer) {
    Axis result = *axis;
    result.hides_labels = outer && axis->group != NO_INDEX && axis->group == outer->group;
    if (outer && str_equal(label_source(&axis->title), label_source(&outer->title)))
        result.title = (Label){0};
    return result;
}

/* Captions line up, so beside a plot that ends its column the room for labels is there anyway. */
static bool has_room_for_labels(const PagePlan *plan, const Plot *plot) {
    const Plot *last = plot;
    for (const Plot *next = plot; next; next = plan_neighbour(plan, next, 1, 0))
        last = next;
    return !label_is_empty(&plot->caption) && !plan_neighbour(plan, last, 0, 1);
}

static void hide_inner_labels(Run *run, PagePlan *plan) {
    Axis *results = NEW_ARRAY(run, Axis, 2 * plan->plots.count);
    for (size_t i = 0; i < plan->plots.count; i++) {
        const Plot *plot = &plan->plots.items[i];
        const Plot *below =
                       has_room_for_labels(plan, plot) ? NULL : plan_neighbour(plan, plot, 0, 1),
                   *left = plan_neighbour(plan, plot, -1, 0);
        /* Heatmaps with a colour bar each are regions of one chart, and have the same rows. */
        if (!left && i > 0 && plot[-1].chart == plot->chart && plot[-1].row == plot->row &&
            plot[-1].region != plot->region)
            left = plot - 1;
        results[2 * i] = without_repeats(bottom_axis(plot), below ? bottom_axis(below) : NULL);
        results[2 * i + 1] = without_repeats(left_axis(plot), left ? left_axis(left) : NULL);
    }
    for (size_t i = 0; i < plan->plots.count; i++) {
        Plot *plot = &plan->plots.items[i];
        const bool horizontal = plot->chart->options->horizontal;
        plot->position = results[2 * i + horizontal];
        plot->value = results[2 * i + !horizontal];
        /* Plots go from left to right, so that neighbour is still as it was. */
        const Plot *right = plan_neighbour(plan, plot, 1, 0);
        plot->second = without_repeats(&plot->second, right ? &right->second : NULL);
    }
}

PagePlan plan_copy(Run *run, const PagePlan *plan) {
    PagePlan copy = *plan;
    copy.plots.items = NEW_ARRAY(run, Plot, copy.plots.capacity = plan->plots.count);
    memcpy(copy.plots.items, plan->plots.items, plan->plots.count * sizeof(Plot));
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
    for (Plot *plot = plan->plots.items; plot < plan->plots.items + plan->plots.count; plot++) {
        if (plot != chosen && (plot->region != chosen->region || chosen->value.group == NO_INDEX ||
                               plot->value.group != chosen->value.group))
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
    if ((inner < 0) != (end < 0) || plot->chart->mark->is_square)
        return false;
    *longer = plan_copy(run, plan);
    return plan_lengthen_axis(longer, plot_index, share);
}

static double default_width(const PageOptions *options, const Page *page) {
    const PageChart *first = &page->charts.items[0];
    const bool is_one_panel = page->charts.count == 1 && first->end - first->first == 1;
    const Venue *venue = venue_or_default(options->venue);
    return (options->venue.venue ? options->venue.one_column : is_one_panel) ? venue->column_width
                                                                             : venue->width;
}

PagePlan plan_page(Run *run, const Figure *figure, const Page *page, double width, double height) {
    PagePlan plan = {.width = width > 0 ? width : default_width(figure->page_options, page),
                     .height = height,
                     .options = figure->page_options,
                     .theme = theme_for(figure->page_options)};
    plan_arrange(run, &plan, figure, page);
    plan_add_words(run, &plan, figure, page);
    plan_train_axes(run, &plan);
    plan_add_legend(run, &plan, figure, page);
    hide_inner_labels(run, &plan);
    return plan;
}
