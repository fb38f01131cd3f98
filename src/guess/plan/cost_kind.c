/* How well lines, a heatmap, boxes or bars suit a plan's x and its other keys. */
#include "guess/plan/view.h"

enum { SMALLEST_GRID = 4, FEW_LAYERS = 8 };

/* The share of all pairs of a position and a value of `keys` that have a row. */
static double filled(const View *view, KeySet keys) {
    return (double)view_count(view, view->along | keys) /
           (double)(view_count(view, view->along) * view_count(view, keys));
}

static bool is_half_filled(const View *view, KeySet keys) {
    return filled(view, keys) >= 0.5;
}

static bool has_all_labels(const Dictionary *labels, const Profile *other) {
    if (other->numeric || other->distinct <= 2 || other->distinct != labels->spellings.count)
        return false;
    FOR_EACH(const Spelling, label, labels->spellings)
        if (dictionary_find(other->column->dictionary, slice_of(label->text)) == NO_CODE)
            return false;
    return true;
}

static bool is_matrix_side(const Key *key) {
    return key->profile->name == NAME_ROW_INDEX || str_equal(key->profile->column->name, "column");
}

static bool is_numbered_side(const Key *key) {
    const NameKind name = key->profile->name;
    return key->is_axis && (means_layer(name) || name == NAME_INDEX || name == NAME_ROW_INDEX);
}

/* Layers by heads, by positions or by layers, with most cells filled; or trained on each dataset
 * and tested on each. */
static bool is_grid(const View *view, const Key *side) {
    const Key *x = view->x;
    if (!x || x->is_variable)
        return has_all_labels(view->planner->names, side->profile);
    if (!is_numbered_side(x) || !is_numbered_side(side))
        return has_all_labels(x->profile->column->dictionary, side->profile) &&
               is_half_filled(view, side->bit);
    const int layers = means_layer(x->profile->name) + means_layer(side->profile->name);
    const size_t shortest = size_min(x->profile->distinct, side->profile->distinct),
                 fewest = layers == 2 || is_matrix_side(x) || is_matrix_side(side) ? 2 : FEW_VALUES;
    return shortest >= (layers == 1 ? SMALLEST_GRID : fewest) && is_half_filled(view, side->bit);
}

/* The k of MIN-K%, with many samples at each, is compared as distributions. */
static bool is_category(const View *view) {
    const Key *x = view->x;
    if (!x || x->is_variable)
        return !view->planner->names_are_axis;
    const NameKind name = x->profile->name;
    return !x->is_axis || is_few_depths(view) || x->profile->given == PLACE_SERIES ||
           (view->has_replicates && x->origin == KEY_CAPTURE && !means_position(name) &&
            name != NAME_INDEX);
}

static double axis_cost(const Key *x) {
    static const double ranks[] = {[NAME_QUALIFIED_LAYER] = 0.2,
                                   [NAME_STEP] = 0.8,
                                   [NAME_EPOCH] = 1,
                                   [NAME_DEPTH] = 1,
                                   [NAME_TIME] = 1.2,
                                   [NAME_DEPTH_MEASURE] = 1.4,
                                   [NAME_SETTING] = 1.5,
                                   [NAME_INDEX] = 1.9,
                                   [NAME_OTHER] = 2};
    if (!x || x->is_variable)
        return price(AXIS_IN_NAMES);
    const NameKind name = x->profile->name;
    return weigh(LESSER_AXIS, (name < COUNT_OF(ranks) ? ranks[name] : ranks[NAME_OTHER]) +
                                  (x->profile->numeric ? 0 : 0.3)) +
           weigh(AXIS_IN_NAMES, x->origin == KEY_CAPTURE);
}

/* A few named things at uneven layers, as the top five heads or each task's best layer are. */
static bool is_scattered(const View *view) {
    const Profile *x = view->x->profile;
    const size_t rows = view->model->table->rows;
    bool has_names = false, is_even = true;
    if (!means_layer(x->name) || view->x->origin != KEY_SURE || x->distinct != rows ||
        rows > FEW_LAYERS)
        return false;
    FOR_EACH(const Key, key, view->planner->keys) {
        const Profile *label = key->profile;
        has_names |= key->origin == KEY_LABEL && !label->constant &&
                     !name_holds_tokens(label->column->name) && !label->column->consumed &&
                     (label->name == NAME_CONDITION || label->name == NAME_INDEX ||
                      name_is_made_up(label->column->name));
    }
    for (size_t row = 0; row < rows; row++)
        is_even &=
            !(fmod((number_in(x, row) - x->least) * (double)(rows - 1), x->most - x->least) > 0);
    return has_names && !is_even;
}

/* Layers out of labels, of which many had none: more than an embedding and a head. */
static bool is_mixed(const Key *x) {
    return x && x->profile->numbers && x->profile->labels > 1 &&
           4 * x->profile->labels > x->profile->distinct;
}

/* For a key that tells the lines apart. */
static double beside_line_cost(const View *view, const Key *key) {
    const size_t values = key->profile->distinct;
    if (is_grid(view, key))
        return price(LINES_OVER_GRID);
    if (is_unordered_index(key->profile) && !is_half_filled(view, key->bit))
        return price(BROKEN_LINES);
    const bool is_far_longer = values >= 2 * view->positions && values >= FEW_VALUES,
               is_longer_sweep = key->profile->name != NAME_OTHER && values > view->positions &&
                                 values >= FEW_LAYERS;
    return weigh(SHORTER_SWEEP, key->is_axis && view->positions <= FEW_LAYERS &&
                                    (is_far_longer || is_longer_sweep));
}

static double line_cost(const View *view) {
    const Key *x = view->x;
    /* A single layer is a line of one point, unless there are conditions to compare. */
    if (x && x->profile->constant && means_position(x->profile->name) && !is_few_depths(view))
        return weigh(SHORT_LINE, view->model->keys.count > (x->profile->given != PLACE_NONE));
    if (is_category(view) || (x && is_scattered(view)))
        return price(LINE_OVER_CATEGORIES);
    const double length = round(filled(view, view->lines) * (double)view->positions);
    const bool is_over_heads =
        x && is_unordered_index(x->profile) &&
        (view->positions <= MOST_SLOTS || !is_half_filled(view, view->lines));
    double cost = axis_cost(x) + weigh(NOISY_AXIS, x && x->is_noise) +
                  weigh(BROKEN_LINES, length < 2) +
                  weigh(SHORT_LINE, length >= 2 && length < FEW_VALUES ? 0.8 / (length - 1) : 0) +
                  weigh(LINE_OVER_HEADS, is_over_heads);
    FOR_EACH(const Key, key, view->planner->keys)
        if ((view->lines & key->bit) && !key->profile->given)
            cost += beside_line_cost(view, key);
    return cost;
}

/* How many ordered keys are series or panels. A short sweep of a setting counts less. */
static double axes_beside_x(const View *view) {
    double count = 0;
    FOR_EACH(const Key, key, view->planner->keys) {
        const NameKind name = key->profile->name;
        const bool is_long =
            key->origin == KEY_CAPTURE || means_position(name) ||
            key->profile->distinct > (name == NAME_SETTING ? SMALLEST_GRID : FEW_VALUES);
        const double if_short = name == NAME_INDEX ? 0.25 : 0.5;
        if ((view->lines & key->bit) && key->is_axis && !key->profile->given)
            count += is_long ? 1 : if_short;
    }
    return count;
}

static double heatmap_cost(const View *view) {
    const Key *x = view->x, *side = view->only_series;
    const bool rows_are_measures = !view->series && view->plan->split == SPLIT_NONE && x,
               has_axis = x && x->is_axis;
    const bool is_map = rows_are_measures || (x && side && side->is_variable)
                            ? has_all_labels(view->planner->names, x->profile)
                            : x && side && is_grid(view, side);
    if (is_map && has_axis && x->profile->name != NAME_ROW_INDEX)
        return fmin(axis_cost(x), weigh(LESSER_AXIS, 0.5));
    if (is_map)
        return weigh(LESSER_AXIS, has_axis ? 1 : 2);
    const size_t rows = rows_are_measures ? view->planner->most_alike : view->series_count;
    const bool is_empty = rows == 1 || view->positions == 1 || filled(view, view->series) < 0.4,
               maps_heads = x && means_layer(x->profile->name) && side &&
                            is_unordered_index(side->profile) && side->is_axis &&
                            rows <= MOST_SLOTS,
               is_small = size_min(rows, view->positions) <= FEW_VALUES;
    return price(MAP_OF_NO_GRID) + weigh(EMPTY_MAP, is_empty && !maps_heads) +
           (has_axis ? axis_cost(x) : weigh(AXIS_BESIDE_X, axes_beside_x(view))) +
           weigh(SMALL_MAP, (!has_axis && (is_small || view->positions > MOST_SLOTS)) ||
                                has_several(view->series));
}

/* Four pooled models are no sample to take quartiles of. */
static bool pools_a_few(const View *view) {
    const KeySet pooled = view->plan->placed[PLACE_POOLED];
    return pooled && !has_repetitions(view->model) && view_count(view, pooled) < FEW_LAYERS;
}

/* Boxes and bars. Of two conditions, the one with more values goes along x. */
static double slots_cost(const View *view) {
    const Key *x = view->x;
    const size_t slots = view_count(view, view->along | view->series);
    const bool suits_boxes = view->has_replicates && !pools_a_few(view) &&
                             !view->planner->variables.items[0].is_binary,
               is_along_axis = !is_category(view) &&
                               !(x && x->profile->name == NAME_INDEX && x->profile->numeric) &&
                               !view->given->kind,
               is_one_place = x && x->origin == KEY_LABEL && x->profile->constant,
               has_long_names = x && x->profile->longest > 2 * LONG_NAME && view->positions > 1;
    return price(SLOTS) + weigh(EACH_SERIES, (double)size_min(view->series_count, MOST_LINES)) +
           weigh(view->is_box ? BOX_OF_ONE : MEANS_OF_SAMPLES, view->is_box != suits_boxes) +
           (is_along_axis ? axis_cost(x) + weigh(SLOTS_ALONG_AXIS, view->positions > 2 ? 1 : 0.5)
                          : 0) +
           weigh(AXIS_BESIDE_X, axes_beside_x(view)) +
           weigh(CLASSES_AS_SERIES, (!x || x->is_variable) && view->is_box && view->series) +
           weigh(ONE_PLACE, is_one_place * (view->series ? 3 : 1)) +
           weigh(CROWDED, has_long_names / 2.0 +
                              (slots > MOST_SLOTS ? 1 + log2((double)slots / MOST_SLOTS) / 7 : 0));
}

/* Histograms, clouds and curves lie over each other, so one key is enough for their series: that
 * with fewest values, and no layer. */
static double overlap_cost(const View *view) {
    const bool has_choice = has_several(view->lines) || kind_mark(view->model->kind)->from_zero;
    double overlaid = has_choice ? 0.3 * (double)view->series_count : 0;
    FOR_EACH(const Key, key, view->planner->keys)
        if (view->series & key->bit)
            overlaid += has_several(view->series) + key->is_axis;
    return weigh(OVERLAID_SERIES, overlaid);
}

double kind_cost(const View *view) {
    if (view->model->x_is_no_key)
        return overlap_cost(view);
    const double mixing = weigh(MIXED_AXIS, is_mixed(view->x));
    if (view->is_heatmap)
        return mixing + heatmap_cost(view);
    return mixing + (view->is_line ? line_cost(view) : slots_cost(view));
}
