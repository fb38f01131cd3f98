/* Lists every way to place the keys. */
#include "guess/plan/view.h"

/* Keys beyond these stay where they are, and get a warning. */
enum { MOST_OPEN_KEYS = 5 };

typedef struct {
    Plan plan; /* the one that is being filled in */
    double base_cost, least, slack;
    Plans found;
} Listing;

static void judge(Listing *listing) {
    Plan *plan = &listing->plan;
    View view = view_of(plan);
    plan->cost = listing->base_cost + keys_cost(&view);
    /* No cost is negative, so most plans are out before their page is filled. */
    if (plan->cost > listing->least + listing->slack || !fill_page(&view) ||
        !plan_is_allowed(&view))
        return;
    plan->cost += kind_cost(&view) + page_cost(&view);
    plan->order = listing->found.count;
    listing->least = fmin(listing->least, plan->cost);
    if (plan->cost <= listing->least + listing->slack)
        PUSH(view.model->run, listing->found, *plan);
}

/* The last of the places, from PLACE_SERIES on, that a key may try. */
static Place last_place(const Plan *plan, const Key *key, size_t open, bool has_doubt) {
    if (key == plan->x || key->profile->given || key->origin == KEY_LABEL ||
        open >= MOST_OPEN_KEYS || names_grouping(&plan->planner->model->settings->mapping))
        return PLACE_NONE;
    if (key->origin == KEY_DOUBTFUL)
        return has_doubt ? PLACE_NONE : PLACE_SERIES;
    return key->origin == KEY_CAPTURE ? PLACE_POOLED : PLACE_FIXED;
}

/* `has_doubt` says that a doubtful key has a place already. */
static void place_keys(Listing *listing, size_t at, size_t open, bool has_doubt) {
    Plan *plan = &listing->plan;
    if (at == plan->planner->keys.count) {
        judge(listing);
        return;
    }
    const Key *key = &plan->planner->keys.items[at];
    const Place last = last_place(plan, key, open, has_doubt);
    if (last == PLACE_NONE || key_is_optional(key)) {
        const Place own = key == plan->x ? PLACE_X : key->profile->given;
        plan->placed[own] |= key->bit;
        place_keys(listing, at + 1, open, has_doubt);
        plan->placed[own] &= ~key->bit;
    }
    for (Place place = PLACE_SERIES; place <= last; place++) {
        plan->placed[place] |= key->bit;
        place_keys(listing, at + 1, open + 1, has_doubt || key->origin == KEY_DOUBTFUL);
        plan->placed[place] &= ~key->bit;
    }
}

static int compare_plans(const void *left, const void *right) {
    const Plan *a = left, *b = right;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    if (a->kind != b->kind)
        return (int)a->kind->choice - (int)b->kind->choice;
    if (a->split != b->split)
        return (int)a->split - (int)b->split;
    if (a->x == b->x)
        return a->order < b->order ? -1 : 1;
    /* Of source_layer and target_layer, or layer_i and layer_j, the later runs along x. */
    if (a->x && b->x)
        return strcmp(b->x->profile->column->name, a->x->profile->column->name);
    return a->x ? -1 : 1;
}

static bool options_place_all_keys(const Planner *planner) {
    FOR_EACH(const Key, key, planner->keys)
        if (!key->profile->given && key->origin != KEY_DOUBTFUL)
            return false;
    return true;
}

/* `key` is NULL for the measures' names. */
static bool could_be_x(const Planner *planner, const Key *key) {
    const char *named = planner->model->settings->mapping.x;
    if (named || planner->model->x_is_no_key)
        return key ? key->profile->given == PLACE_X : str_equal(named, VARIABLE_COLUMN);
    if (key && key->profile->given && str_equal(key->profile->column->name, ESTIMATOR_COLUMN) &&
        has_several_estimators(&planner->model->settings->panel.stat))
        return false;
    return !key || !key->profile->given || key->origin == KEY_CAPTURE ||
           options_place_all_keys(planner);
}

static void list_plans_of(Listing *listing, const Planner *planner, const Kind *kind) {
    const Settings *settings = planner->model->settings;
    const bool has_choice = planner->variables.count > 1 && !settings->mapping.y,
               names_are_placed = strings_contain(&settings->read.wanted, VARIABLE_COLUMN);
    listing->base_cost = weigh(IGNORED_OPTION, !settings->mapping.kind &&
                                                   kind_ignores_options(planner->model, kind));
    for (size_t i = 0; i < planner->keys.count + has_choice; i++) {
        const Key *x = i < planner->keys.count ? &planner->keys.items[i] : NULL;
        const Split last = has_choice && !(x && names_are_placed) ? SPLIT_BY_QUANTITY : SPLIT_APART;
        for (Split split = SPLIT_APART; split <= last && could_be_x(planner, x); split++) {
            listing->plan = (Plan){planner, kind, split, .x = x};
            place_keys(listing, 0, 0, x && x->origin == KEY_DOUBTFUL);
        }
    }
}

Plans plans_rank(const Planner *planner, double slack) {
    const Kinds kinds = kinds_allowed(planner->model);
    Listing listing = {.least = INFINITY, .slack = slack};
    for (size_t i = 0; i < kinds.count; i++)
        list_plans_of(&listing, planner, kinds.items[i]);
    Plans plans = listing.found;
    SORT(plans, compare_plans);
    while (plans.count && plans.items[plans.count - 1].cost > listing.least + slack)
        plans.count--;
    return plans;
}
