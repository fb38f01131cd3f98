/* What it costs to put each key where a plan does. */
#include "guess/costs.h"

static bool is_settled(const View *view, KeySet key) {
    const KeySet shown = view->along | view->lines;
    return view_count(view, shown | key) == view_count(view, shown);
}

static double pooling_cost(const View *view, const Key *key, KeySet bit) {
    const Profile *profile = key->profile;
    const bool is_position = means_position(profile->name);
    /* Nothing is averaged then, but a line would run from one condition into the next. */
    if (is_settled(view, bit))
        return view->is_line ? OFF_KIND
               : view->x && view->x->is_label
                   ? 2 * (view->planner->model->keys.count == 1 && key->is_axis)
               : is_position ? 2
                             : 0.5;
    if (key->is_capture && profile->name == NAME_SEED)
        return -1;
    if (key->is_variable || key->names_metrics || is_position || profile->distinct <= MOST_SLOTS)
        return UNTRUE;
    /* A hundred datasets are as good as samples, and so are neurons that differ by layer. */
    return profile->name == NAME_INDEX && recurs(profile) ? MISLEADING : CATEGORIES;
}

static bool is_tested(const View *view, const Key *key) {
    const char *name = view->planner->model->settings->panel.stat.test.partner.column;
    return name && str_equal_folded(name, key->profile->column->name);
}

/* A row or two of each layer make no cloud and no histogram, nor do those of each model make a fit.
 * A grid of layers by heads, with one row for each, is one cloud too. */
static bool is_too_fine(const View *view, const Key *key) {
    enum { FEWEST_IN_CLOUD = 20, FEWEST_FITTED = 3 };
    const Model *model = view->planner->model;
    const size_t rows = model->table->rows;
    if (!model->x_is_no_key || key->is_capture)
        return false;
    if (key->is_axis)
        return rows < FEWEST_IN_CLOUD * key->profile->distinct ||
               (!model->replicates.count && !model->has_repeats);
    return (!stat_keeps_rows(kind_stat(model->kind)) || model->settings->panel.stat.fit) &&
           rows < FEWEST_FITTED * key->profile->distinct;
}

static double key_cost(const View *view, size_t at) {
    const Key *key = &view->planner->keys[at];
    const Profile *profile = key->profile;
    const KeySet bit = (KeySet)1 << at;
    const Place place = view->plan->places[at];
    if (profile->given)
        return place == profile->given ? 0 : MISLEADING;
    if (is_too_fine(view, key))
        return place == PLACE_POOLED ? 0 : UNTRUE;
    /* Brackets along x would cross those of the other series. */
    if (place == PLACE_X && is_tested(view, key) && view->series && !view->is_line)
        return PARTIAL;
    switch (place) {
    case PLACE_NONE:
        return key->is_label || key->is_variable || is_settled(view, bit) ? 0 : MISLEADING;
    case PLACE_POOLED:
        return pooling_cost(view, key, bit);
    case PLACE_FIXED:
        return partial_cost(1, profile->distinct);
    case PLACE_PANEL: /* what is tested is best seen beside its partner */
        return key->names_metrics
                   ? 0
                   : 1.5 + 2 * key->is_variable + (is_tested(view, key) ? PARTIAL : 0) +
                         0.1 * (double)size_min(profile->distinct, MOST_PANELS);
    default:
        /* Beside another condition, each model gets a panel. */
        if (profile->name == NAME_MODEL && place == PLACE_SERIES &&
            ((view->lines & ~bit) || view->is_box))
            return 2.4;
        return 2 * key->names_metrics;
    }
}

static View view_of(const Planner *planner, Plan *plan) {
    const Mark *mark = kind_mark(kind_for(plan->kind));
    View view = {planner,
                 &planner->model->settings->mapping,
                 plan,
                 plan->x,
                 .is_heatmap = mark->encoding->value_axis == SUBJECT_SERIES,
                 .along = keys_placed(planner, plan, PLACE_X),
                 .series = keys_placed(planner, plan, PLACE_SERIES),
                 .panels = keys_placed(planner, plan, PLACE_PANEL)};
    view.is_line = !view.is_heatmap && !mark->needs_categories;
    view.is_box = !view.is_heatmap && !view.is_line && !mark->from_zero;
    view.lines = view.series | view.panels | keys_placed(planner, plan, PLACE_FILE) |
                 keys_placed(planner, plan, PLACE_FIXED);
    KeySet in_rows = view.along | view.lines;
    for (size_t i = 0; i < planner->key_count; i++) {
        view.only_series = view.series == (KeySet)1 << i ? &planner->keys[i] : view.only_series;
        in_rows &= ~((KeySet)planner->keys[i].is_capture << i);
    }
    view.positions = keys_count(planner, view.along);
    view.series_count = keys_count(planner, view.series);
    view.has_replicates =
        (double)planner->model->table->rows > 1.4 * (double)keys_count(planner, in_rows);
    return view;
}

void plan_weigh(const Planner *planner, Plan *plan) {
    const View view = view_of(planner, plan);
    plan->cost = kind_cost(&view) + page_cost(&view);
    for (size_t i = 0; i < planner->key_count; i++)
        plan->cost += key_cost(&view, i);
}
