/* How well lines, a heatmap, boxes or bars suit a plan's x and its other keys. */
#include "guess/costs.h"

enum { SMALLEST_GRID = 4, FEW_LAYERS = 8 };

static KeySet bit_of(const View *view, const Key *key) {
    return (KeySet)1 << (key - view->planner->keys);
}

/* The share of all pairs of a position and a value of `keys` that have a row. */
static double filled(const View *view, KeySet keys) {
    return (double)view_count(view, view->along | keys) /
           (double)(view->positions * view_count(view, keys));
}

static bool has_all_labels(const Dictionary *labels, const Profile *other) {
    bool same =
        !other->numeric && other->distinct > 2 && other->distinct == labels->spellings.count;
    for (size_t i = 0; same && i < labels->spellings.count; i++)
        same = dictionary_find(other->column->dictionary,
                               slice_of(labels->spellings.items[i].text)) != NO_CODE;
    return same;
}

static bool is_matrix_side(const Key *key) {
    return key->profile->name == NAME_ROW_INDEX || str_equal(key->profile->column->name, "column");
}

/* Layers by heads, by positions or by layers, with most cells filled; or trained on each dataset
 * and tested on each. */
static bool is_grid(const View *view, const Key *side) {
    const Key *pair[] = {view->x, side};
    size_t layers = 0, sides = 0, shortest = SIZE_MAX;
    for (size_t i = 0; view->x && i < COUNT_OF(pair); i++) {
        const NameKind name = pair[i]->profile->name;
        layers += means_layer(name);
        sides +=
            pair[i]->is_axis && (means_layer(name) || name == NAME_INDEX || name == NAME_ROW_INDEX);
        shortest = size_min(shortest, pair[i]->profile->distinct);
    }
    if (sides < 2)
        return view->x && has_all_labels(view->x->profile->column->dictionary, side->profile) &&
               filled(view, bit_of(view, side)) >= 0.5;
    const bool is_matrix = layers == 2 || is_matrix_side(view->x) || is_matrix_side(side);
    return shortest >= (layers == 1 ? SMALLEST_GRID
                        : is_matrix ? 2
                                    : FEW_VALUES) &&
           filled(view, bit_of(view, side)) >= 0.5;
}

static bool is_few_depths(const View *view) {
    return view->has_replicates && view->x->profile->name == NAME_DEPTH &&
           view->positions <= FEW_VALUES;
}

/* A few depths with many samples at each, and the k of MIN-K%, are compared as distributions. */
static bool is_category(const View *view) {
    const Key *x = view->x;
    return !x || !x->is_axis || is_few_depths(view) || x->profile->given == PLACE_SERIES ||
           (view->has_replicates && x->is_capture && !means_position(x->profile->name) &&
            x->profile->name != NAME_INDEX);
}

/* Which of two axes runs along x: a layer, then a step, a dose or a position. One that has a
 * column comes before one in the columns' names. */
static double axis_cost(const Key *x) {
    static const double costs[] = {[NAME_OTHER] = 2,           [NAME_QUALIFIED_LAYER] = 0.2,
                                   [NAME_STEP] = 0.8,          [NAME_EPOCH] = 1,
                                   [NAME_TIME] = 1.2,          [NAME_DEPTH] = 1,
                                   [NAME_DEPTH_MEASURE] = 1.4, [NAME_SETTING] = 1.5,
                                   [NAME_INDEX] = 1.9};
    const NameKind name = x->profile->name;
    return (name < COUNT_OF(costs) ? costs[name] : 2) + (x->profile->numeric ? 0 : 0.3) +
           (x->is_capture ? 1.1 : 0);
}

/* Heads have numbers, but no order. */
static bool is_unordered(const Key *key) {
    return key->profile->name == NAME_INDEX && !name_is_token_position(key->profile->column->name);
}

/* A few named things at uneven layers, as the top five heads or each task's best layer are. */
static bool is_scattered(const View *view) {
    const Profile *x = view->x->profile;
    const size_t rows = view->planner->model->table->rows;
    bool has_names = false, is_even = true;
    if (!means_layer(x->name) || view->x->is_capture || x->distinct != rows || rows > FEW_LAYERS)
        return false;
    for (size_t i = 0; i < view->planner->key_count; i++) {
        const Profile *label = view->planner->keys[i].profile;
        has_names |= view->planner->keys[i].is_label && !label->constant &&
                     !name_holds_tokens(label->column->name) &&
                     (label->name == NAME_CONDITION || label->name == NAME_INDEX ||
                      (str_starts(label->column->name, "key") && !label->column->consumed));
    }
    for (size_t row = 0; row < rows; row++)
        is_even &= !(fmod((column_cell(x->column, row).number - x->least) * (double)(rows - 1),
                          x->most - x->least) > 0);
    return has_names && !is_even;
}

static double line_cost(const View *view) {
    static const double by_length[] = {0, MISLEADING, 3.5, 2.2, 1.2, 0.8};
    const Key *x = view->x;
    /* A single layer is a line of one point, unless there are conditions to compare. */
    if (x && x->profile->constant && means_position(x->profile->name) && !is_few_depths(view))
        return view->planner->model->keys.count > (x->profile->given != PLACE_NONE) ? CATEGORIES + 2
                                                                                    : 0;
    if (is_category(view) || is_scattered(view))
        return MISLEADING + CATEGORIES;
    const size_t length = (size_t)round(filled(view, view->lines) * (double)view->positions);
    double cost = axis_cost(x) + (length < COUNT_OF(by_length) ? by_length[length] : 0);
    if (is_unordered(x) && (view->positions <= MOST_SLOTS || filled(view, view->lines) < 0.5))
        cost += OFF_KIND + 1;
    for (size_t i = 0; i < view->planner->key_count; i++) {
        const Key *key = &view->planner->keys[i];
        const size_t values = key->profile->distinct;
        if (!(view->lines >> i & 1) || key->profile->given)
            continue;
        if (is_grid(view, key))
            cost += OFF_KIND;
        else if (is_unordered(key) && filled(view, bit_of(view, key)) < 0.5) /* the top ten heads */
            cost += MISLEADING;
        else if (key->is_axis && key->profile->name != NAME_OTHER &&
                 view->positions <= FEW_LAYERS && values >= FEW_LAYERS && values > view->positions)
            cost += 1.6; /* a few chosen layers are the levels of a longer sweep */
    }
    return cost;
}

static double heatmap_cost(const View *view) {
    const Key *x = view->x, *side = view->only_series;
    const bool rows_are_measures = !view->series && view->plan->split == SPLIT_NONE && x;
    if (rows_are_measures ? has_all_labels(view->planner->names, x->profile)
                          : side && is_grid(view, side))
        return (!x->is_axis                          ? 2
                : x->profile->name == NAME_ROW_INDEX ? 1
                                                     : fmin(axis_cost(x), 0.5)) +
               (view->given->x && view->given->y ? OFF_KIND + 2 : 0);
    const size_t rows = rows_are_measures ? view->planner->most_alike : view->series_count;
    double cost = OFF_KIND + 2;
    if (x && x->is_axis)
        cost += axis_cost(x);
    else if (size_min(rows, view->positions) <= FEW_VALUES || view->positions > MOST_SLOTS)
        cost += CATEGORIES;
    for (size_t i = 0; !(x && x->is_axis) && i < view->planner->key_count; i++)
        cost += (view->lines >> i & 1) && view->planner->keys[i].is_axis ? OFF_KIND : 0;
    /* The top ten heads, with no names of their own, are still best found on a map. */
    const bool maps_heads = x && side && means_layer(x->profile->name) && side->is_axis &&
                            is_unordered(side) && rows <= MOST_SLOTS;
    if (rows == 1 || view->positions == 1 || filled(view, view->series) < 0.4)
        cost += maps_heads ? 2 : MISLEADING;
    if (view->series && !side)
        cost += 2;
    return cost + (rows > MOST_SLOTS && !(side && side->is_axis) ? OFF_KIND : 0);
}

/* Boxes and bars. Of two conditions, the one with more values goes along x. */
static double slots_cost(const View *view) {
    const Key *x = view->x;
    const size_t slots = view_count(view, view->along | view->series);
    const bool suits_boxes = view->has_replicates && !view->planner->variables.items[0].is_binary;
    double cost = CATEGORIES + 0.1 * (double)size_min(view->series_count, MOST_LINES);
    if (view->is_box != suits_boxes)
        cost += view->has_replicates ? 2 : MISLEADING;
    if (!is_category(view) && x->profile->name != NAME_INDEX && !view->given->kind)
        cost += axis_cost(x) + (view->positions > 2 ? OFF_KIND - 1 : 1.5);
    for (size_t i = 0; i < view->planner->key_count; i++) {
        const Key *key = &view->planner->keys[i];
        const NameKind name = key->profile->name;
        const bool is_long =
            key->is_capture || means_position(name) ||
            key->profile->distinct > (name == NAME_SETTING ? SMALLEST_GRID : FEW_VALUES);
        if ((view->lines >> i & 1) && key->is_axis && !key->profile->given)
            cost += is_long ? OFF_KIND : name == NAME_INDEX ? 1 : 2;
    }
    if (x && x->is_label)
        cost += !x->profile->constant ? 0.5 : view->series ? CATEGORIES : 1;
    if (x && x->profile->longest > 2 * LONG_NAME && view->positions > 1)
        cost += OFF_KIND;
    if (slots > MOST_SLOTS)
        cost += CROWDED + log2((double)slots / MOST_SLOTS);
    return cost + (filled(view, view->series) < 0.5 ? 1.5 : 0);
}

/* What the options say of the kind. A command that names x and y keeps the numbers that it had. */
static double options_cost(const View *view) {
    const Spec *spec = view->planner->model->spec;
    const MappingOptions *given = view->given;
    const Kind *kind = kind_under(view->planner->model->run, view->plan->kind, spec);
    const Estimator estimator = view->planner->model->settings->panel.stat.estimator;
    if ((estimator.kind == ESTIMATOR_NONE && !view->is_line) ||
        (!estimator_is_central(estimator) && view->is_box))
        return INFINITY;
    double cost = 0;
    for (size_t i = 0; i < spec->count; i++)
        if (spec->items[i].origin == ORIGIN_COMMAND && spec->items[i].option->some_kinds &&
            !entry_turns_off(&spec->items[i]) && !kind_obeys(kind, spec->items[i].option->name))
            cost += view->is_line ? CATEGORIES : UNTRUE;
    if (view->is_heatmap)
        return cost + (names_grouping(given) || given->color || given->dash ? UNTRUE : 0);
    const bool names_numbers = given->x && given->y && view->x->profile->numeric;
    return cost +
           (names_numbers && !view->is_line && !(view->is_box && is_few_depths(view)) ? UNTRUE : 0);
}

/* Histograms, clouds and curves lie over each other, so one key is enough for their series: that
 * with fewest values, and no layer. */
static double overlap_cost(const View *view) {
    const bool has_choice =
        (view->lines & (view->lines - 1)) || kind_mark(view->planner->model->kind)->from_zero;
    double cost = has_choice ? 0.3 * (double)view->series_count : 0;
    const Planner *planner = view->planner;
    /* Unlike measures cannot share their bins. */
    const bool are_unlike = kind_stat(planner->model->kind)->x_source == X_FROM_VALUES &&
                            planner->most_alike < planner->variables.count;
    for (size_t i = 0; i < planner->key_count; i++)
        if (view->series >> i & 1)
            cost += (view->series != (KeySet)1 << i) + planner->keys[i].is_axis +
                    (are_unlike && planner->keys[i].is_variable ? UNTRUE : 0);
    return cost;
}

double kind_cost(const View *view) {
    if (view->planner->model->x_is_no_key)
        return overlap_cost(view) + (view->given->kind || view->is_line ? 0 : (double)INFINITY);
    return (view->is_heatmap ? heatmap_cost(view)
            : view->is_line  ? line_cost(view)
                             : slots_cost(view)) +
           (view->given->kind ? 0 : options_cost(view));
}
