/* Lists every way to place the keys. */
#include "guess/plan.h"

/* Keys beyond these stay where they are, and get a warning. */
enum { MOST_OPEN_KEYS = 5 };

/* Tries every place for the keys from `at` on, and keeps the best. */
static void place_keys(const Planner *planner, Plan *plan, size_t at, size_t open, Plan *best) {
    if (at == planner->key_count) {
        plan_weigh(planner, plan);
        *best = plan->cost < best->cost ? *plan : *best;
        return;
    }
    const Key *key = &planner->keys[at];
    const bool is_open = key != plan->x && !key->profile->given && !key->is_label &&
                         open < MOST_OPEN_KEYS &&
                         !names_grouping(&planner->model->settings->mapping);
    if (!is_open) {
        plan->places[at] = key == plan->x ? PLACE_X : key->profile->given;
        place_keys(planner, plan, at + 1, open, best);
    }
    for (Place place = PLACE_SERIES;
         is_open && place <= (key->is_capture ? PLACE_POOLED : PLACE_FIXED); place++) {
        plan->places[at] = place;
        place_keys(planner, plan, at + 1, open + 1, best);
    }
}

static int compare_plans(const void *left, const void *right) {
    const Plan *a = left, *b = right;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    if (a->kind != b->kind || a->split != b->split)
        return a->kind != b->kind ? (int)a->kind - (int)b->kind : (int)a->split - (int)b->split;
    /* Of source_layer and target_layer, or layer_i and layer_j, the later runs along x. */
    return !a->x || !b->x ? !a->x - !b->x
                          : strcmp(b->x->profile->column->name, a->x->profile->column->name);
}

/* `key` is NULL for the measures' names. */
static bool could_be_x(const Planner *planner, const Key *key) {
    const char *named = planner->model->settings->mapping.x;
    if (named || planner->model->x_is_no_key)
        return key ? key->profile->given == PLACE_X : str_equal(named, VARIABLE_COLUMN);
    /* A series that an option names may be x too, where there is nothing else. */
    return !key || !key->profile->given || key->is_capture ||
           planner->keys[planner->key_count - 1].profile->given != PLACE_NONE;
}

Plans plans_rank(const Planner *planner) {
    static const KindChoice usual[] = {KIND_line, KIND_box, KIND_bar, KIND_heatmap};
    const MappingOptions *given = &planner->model->settings->mapping;
    const bool has_choice = planner->variables.count > 1 && !given->y;
    const bool is_placed = strings_contain(&planner->model->settings->read.wanted, VARIABLE_COLUMN);
    Plans plans = {0};
    for (size_t kind = 0; kind < (given->kind ? 1 : COUNT_OF(usual)); kind++) {
        for (size_t x = 0; x < planner->key_count + has_choice; x++) {
            const Key *key = x < planner->key_count ? &planner->keys[x] : NULL;
            if (!could_be_x(planner, key))
                continue;
            for (Split split = SPLIT_APART;
                 split <= (has_choice && (!key || !is_placed) ? SPLIT_BY_QUANTITY : SPLIT_APART);
                 split++) {
                Plan plan = {given->kind ? given->kind : usual[kind], split, .x = key},
                     best = {.cost = INFINITY};
                place_keys(planner, &plan, 0, 0, &best);
                if (isfinite(best.cost))
                    PUSH(planner->model->run, plans, best);
            }
        }
    }
    SORT(plans, compare_plans);
    return plans;
}
