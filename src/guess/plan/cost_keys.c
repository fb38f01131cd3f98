/* What it costs to put each key where a plan does. */
#include "guess/plan/view.h"

#include "guess/keys.h"

enum { FEWEST_IN_CLOUD = 20, FEWEST_FITTED = 3 };

static bool is_settled(const View *view, const Key *key) {
    return keys_settle(view->planner, view->along | view->lines, key->bit);
}

/* Nothing is averaged over it, but lines run together, or a row's name must stand for it. */
static double hiding_cost(const View *view, const Key *key) {
    const bool names_rows = view->x && view->x->origin == KEY_LABEL && key->origin == KEY_SURE &&
                            !view->x->profile->column->consumed;
    return weigh(HIDDEN_KEY, view->is_line ? 2 : names_rows || means_position(key->profile->name));
}

static double pooling_cost(const View *view, const Key *key) {
    const Profile *profile = key->profile;
    if (is_settled(view, key))
        return hiding_cost(view, key);
    if (key->origin == KEY_CAPTURE && profile->name == NAME_SEED)
        return 0;
    if (key->names_metrics || means_position(profile->name))
        return price(POOLED_POSITION);
    /* Neurons that differ from layer to layer are samples of each. */
    if (profile->name == NAME_INDEX && (recurs(profile) || profile->distinct <= MOST_SLOTS))
        return price(view->planner->has_samples && !view->is_line ? POOLED_CLASS : POOLED_INDEX);
    const bool is_nameless = profile->name == NAME_OTHER && profile->numeric;
    if (key->is_noise || profile->distinct > (is_nameless ? MANY_LABELS : MOST_SLOTS))
        return price(POOLED_MANY);
    const bool is_class = view->planner->has_samples && profile->name != NAME_MODEL &&
                          key->origin == KEY_SURE && !is_file_column(profile);
    return price(is_class ? POOLED_CLASS : POOLED_CONDITION);
}

static bool is_tested(const View *view, const Key *key) {
    const char *name = view->model->settings->panel.stat.test.partner.column;
    return name && str_equal_folded(name, key->profile->column->name);
}

/* A grid of layers by heads, with one row for each, is one cloud. */
static bool is_too_fine(const View *view, const Key *key) {
    const Model *model = view->model;
    const size_t rows = model->table->rows;
    if (!model->x_is_no_key || key->origin != KEY_SURE)
        return false;
    if (key->is_axis)
        return rows < FEWEST_IN_CLOUD * key->profile->distinct || !has_repetitions(model);
    return (!stat_keeps_rows(kind_stat(model->kind)) || model->settings->panel.stat.fit) &&
           rows < FEWEST_FITTED * key->profile->distinct;
}

/* Whether it names what is measured, and those are not one quantity. */
static bool names_unlike_measures(const View *view, const Key *key) {
    return key->names_metrics ||
           (key->is_variable && !view->given->x &&
            (view->model->keys.count > 1 || !view->is_line) && has_unlike_measures(view));
}

static double panel_cost(const View *view, const Key *key) {
    if (names_unlike_measures(view, key))
        return 0;
    return price(KEY_IN_PANELS) + weigh(LIKE_MEASURES_APART, key->is_variable) +
           weigh(TESTED_APART, is_tested(view, key)) +
           weigh(EACH_PANEL, (double)size_min(key->profile->distinct, MOST_PANELS));
}

static double series_cost(const View *view, const Key *key) {
    const bool has_rival = has_several(view->lines) || view->is_box;
    return weigh(MODEL_AS_SERIES, key->profile->name == NAME_MODEL && has_rival) +
           weigh(METRICS_AS_SERIES, names_unlike_measures(view, key));
}

static double key_cost(const View *view, const Key *key, Place place) {
    if (key->profile->given)
        return weigh(POOLED_CONDITION, place != key->profile->given);
    if (is_too_fine(view, key))
        return weigh(TOO_FINE, place != PLACE_POOLED);
    switch (place) {
    case PLACE_NONE:
        if (key->is_designed)
            return weigh(POOLED_MANY, key->profile->numeric && !is_settled(view, key));
        return weigh(POOLED_CONDITION,
                     !key_is_optional(key) && !key->is_variable && !is_settled(view, key));
    case PLACE_POOLED:
        return pooling_cost(view, key);
    case PLACE_FIXED:
        return left_out_cost(1, key->profile->distinct);
    case PLACE_PANEL:
        return panel_cost(view, key);
    case PLACE_SERIES:
        return series_cost(view, key);
    default: /* brackets along x would cross those of the other series */
        return weigh(TESTED_APART, is_tested(view, key) && view->series && !view->is_line) +
               weigh(METRICS_AS_SERIES, names_unlike_measures(view, key));
    }
}

/* Of the classes of samples, words and even numbers of each were set by someone. */
static double class_cost(const View *view, const Key *key) {
    const Profile *profile = key->profile;
    if (profile->given || key->origin == KEY_CAPTURE || key->origin == KEY_LABEL)
        return 0;
    const bool is_flag = is_binary(profile) && !means_key(profile->name) && !key->is_designed;
    const double doubt = weigh(DOUBTFUL_KEY, key->is_designed ? 0.4 : key->origin == KEY_DOUBTFUL);
    if (!view->planner->has_samples)
        return doubt;
    return doubt + (weigh(SPLIT_BY_PREDICTION, name_is_prediction(profile->column->name)) +
                    weigh(SPLIT_BY_FLAG, is_flag && view->planner->has_worded_key));
}

/* Once a figure is an average over one key, another matters less. */
double keys_cost(const View *view) {
    double cost = 0, pooling = 0, worst_pooling = 0;
    FOR_EACH(const Key, key, view->planner->keys) {
        Place place = PLACE_NONE;
        while (!(view->plan->placed[place] & key->bit))
            place++;
        const double own = key_cost(view, key, place);
        if (place == PLACE_POOLED || place == PLACE_NONE) {
            pooling += own;
            worst_pooling = fmax(worst_pooling, own);
        } else {
            cost += own + class_cost(view, key);
        }
    }
    return cost + worst_pooling + weigh(FURTHER_POOLING, pooling - worst_pooling);
}
