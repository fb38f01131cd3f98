/* Plans that would only fill a place on the overview. */
#include "guess/search/search.h"

enum { MOST_OFFERED_SLOTS = 80, FEWEST_POOLED = 4 };

static size_t count_slots(const Plan *plan) {
    return keys_count(plan->planner, plan->placed[PLACE_X] | plan->placed[PLACE_SERIES]) *
           (plan->split == SPLIT_APART ? 1 : (size_t)__builtin_popcountll(plan->drawn));
}

static bool stands_at_one_x(const Plan *plan) {
    return plan->x && plan->x->profile->constant && !plan->planner->model->x_is_no_key;
}

/* The band over two or three conditions is wider than the page. */
static bool pools_a_few_conditions(const Plan *plan) {
    const size_t shown = keys_count(plan->planner, keys_shown(plan)),
                 all = keys_count(plan->planner, keys_shown(plan) | plan->placed[PLACE_POOLED]);
    return !has_repetitions(plan->planner->model) && all > shown && all < FEWEST_POOLED * shown;
}

/* Each bar has a name of its own, so series would only colour them. */
static bool only_colours(const Plan *plan) {
    return plan->x && key_is_optional(plan->x) && plan->placed[PLACE_SERIES] &&
           keys_settle(plan->planner, plan->placed[PLACE_X], plan->placed[PLACE_SERIES]);
}

static bool is_bars_for_a_line(const Plan *plan, const Plan *best) {
    return plan->kind->choice == KIND_bar && best->kind->choice == KIND_line && plan->x &&
           plan->x->is_axis && plan->x->profile->distinct > MOST_LINES;
}

bool plan_is_filler(const Plan *plan, const Plan *best) {
    const KindChoice kind = plan->kind->choice;
    const bool has_slots = kind == KIND_bar || kind == KIND_box,
               is_lone_box = kind == KIND_box && count_slots(plan) == 1;
    return (stands_at_one_x(plan) && !is_lone_box) ||
           (has_slots && count_slots(plan) > MOST_OFFERED_SLOTS) || pools_a_few_conditions(plan) ||
           only_colours(plan) || is_bars_for_a_line(plan, best);
}
