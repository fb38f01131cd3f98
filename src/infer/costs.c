/* What speaks against a figure. It should be truthful, then show the main measures, then be easy
 * to read. One point is about what a reader minds of one more split into panels. */
#include "infer/plan.h"

#include "infer/keys.h"

enum {
    FEW_DEPTHS = 6,
    EASY_LINES = 6,
    DISTINCT_COLORS = 10,
    FEW_LAYERS = 8,
    MOST_SLOTS = 64,
    SMALLEST_GRID = 4,
    MOST_HEATMAPS = 9,
    LONG_ROW_NAME = 20,
    PAGE_LINES = 54,
    PAGE_NAMES = 48,
    PAGE_LANES = 120
};

static const double UNTRUE = 25, /* a condition is averaged over, or an option has no effect */
    MISLEADING = 12,             /* a line joins what is no sequence, or has single points */
    CROWDED = 7,                 /* more series or boxes than can be told apart */
    PARTIAL = 6,                 /* only some values of a key are shown */
    ALL_MEASURES_LEFT = 6,       /* in proportion */
    OFF_KIND = 4,                /* bars or boxes along an axis, lines across a grid */
    POOLS_MANY = 3,              /* a mean over a hundred datasets */
    CATEGORIES = 3, PANELS = 1.5, PER_LINE = 0.15, PER_ENTRY = 0.13, MODEL_NOT_PANEL = 2.2,
                    SPLITS_QUANTITY = 1;

/* What is known of a plan's keys. */
typedef struct {
    const Planner *planner;
    const Plan *plan;
    const Mark *mark;
    bool is_heatmap, is_line, is_box;
    KeySet x, series, panels, lines;
    const Key *only_series; /* or NULL */
    double repeats;         /* rows for each point */
} View;

static size_t count(const View *view, KeySet set) {
    return keys_count(view->planner, set);
}

static bool is_axis(const Key *key) {
    return key && !key->is_label &&
           (key->is_capture ? is_ordered(key->profile) : key->profile->role == COLUMN_AXIS);
}

static bool is_grid_side(const Key *key) {
    return is_axis(key) && (kind_is_layer(key->profile->name) || key->profile->name == NAME_INDEX ||
                            key->profile->name == NAME_ROW_INDEX);
}

/* Trained on each dataset and tested on each. */
static bool have_same_labels(const Profile *a, const Profile *b) {
    const Dictionary *labels = a->column->dictionary;
    bool same = !a->numeric && a->distinct > 2 && a->distinct == b->distinct;
    for (size_t i = 0; same && i < labels->spellings.count; i++)
        same = dictionary_find(b->column->dictionary, slice_of(labels->spellings.items[i].text)) !=
               NO_CODE;
    return same;
}

/* Two indexes, such as layers and heads, with most of their cells filled. */
static bool is_grid(const View *view, const Key *side) {
    const Key *x = view->plan->x;
    if (!x || side == x || !is_grid_side(x) || !is_grid_side(side))
        return x && side != x && have_same_labels(x->profile, side->profile);
    const KeySet other = (KeySet)1 << (side - view->planner->keys);
    const size_t layers =
        (size_t)kind_is_layer(x->profile->name) + kind_is_layer(side->profile->name);
    const bool is_matrix = layers == 2 || x->profile->name == NAME_ROW_INDEX ||
                           side->profile->name == NAME_ROW_INDEX ||
                           str_equal(x->profile->column->name, "column") ||
                           str_equal(side->profile->column->name, "column");
    return size_min(count(view, view->x), count(view, other)) >= (is_matrix && layers != 1 ? 2
                                                                  : layers ? SMALLEST_GRID
                                                                           : FEW_DEPTHS) &&
           2 * count(view, view->x | other) >= count(view, view->x) * count(view, other);
}

static bool is_few_depths(const View *view) {
    const Profile *x = view->plan->x->profile;
    return view->repeats >= 2 && x->name == NAME_DEPTH && x->distinct <= FEW_DEPTHS;
}

/* A few depths with many samples at each, and the k of MIN-K%, are compared as distributions. */
static bool is_category(const View *view) {
    const Key *x = view->plan->x;
    return !is_axis(x) || is_few_depths(view) ||
           (view->repeats >= 2 && x->is_capture && !kind_is_position(x->profile->name) &&
            x->profile->name != NAME_INDEX);
}

static double axis_cost(const Key *x) {
    static const double costs[] = {[NAME_OTHER] = 2,           [NAME_QUALIFIED_LAYER] = 0.2,
                                   [NAME_STEP] = 0.8,          [NAME_EPOCH] = 1,
                                   [NAME_TIME] = 1.2,          [NAME_DEPTH] = 1,
                                   [NAME_DEPTH_MEASURE] = 1.4, [NAME_SETTING] = 1.5,
                                   [NAME_INDEX] = 1.9};
    return !x ? 2
           : x->profile->name < COUNT_OF(costs)
               ? costs[x->profile->name] + (x->profile->numeric ? 0 : 0.3)
               : 2;
}

static double line_cost(const View *view) {
    static const double shortness[] = {0, MISLEADING, 3.5, 2.2, 1.2, 0.8};
    const Key *x = view->plan->x;
    /* A single layer is a line of one point, unless there are conditions to compare. */
    if (x && x->profile->constant && kind_is_position(x->profile->name) && !is_few_depths(view))
        return view->planner->model->keys.count > (x->profile->given != PLACE_NONE) ? CATEGORIES + 2
                                                                                    : 0;
    if (is_category(view))
        return MISLEADING + CATEGORIES;
    const size_t length = (size_t)round((double)count(view, view->x | view->lines) /
                                        (double)count(view, view->lines));
    double cost = axis_cost(x) + (length < COUNT_OF(shortness) ? shortness[length] : 0);
    /* Heads have numbers, but no order. */
    if (x->profile->name == NAME_INDEX && !name_is_token_position(x->profile->column->name))
        cost += x->profile->distinct <= MOST_SLOTS ? OFF_KIND + 1 : 0;
    for (size_t i = 0; i < view->planner->key_count; i++) {
        const Key *key = &view->planner->keys[i];
        if (!(view->lines >> i & 1) || key->profile->given)
            continue;
        /* A few chosen layers are the levels of a longer sweep. */
        const bool is_swept =
            is_axis(key) && key->profile->numeric && x->profile->distinct <= FEW_LAYERS &&
            key->profile->distinct >= FEW_LAYERS && key->profile->distinct > x->profile->distinct &&
            key->profile->name != NAME_OTHER;
        cost += is_grid(view, key) ? OFF_KIND : is_swept ? 1.6 : 0;
    }
    return cost;
}

static double heatmap_cost(const View *view) {
    const size_t rows = count(view, view->series), columns = count(view, view->x);
    const double filled = (double)count(view, view->x | view->series) / (double)(rows * columns);
    const MappingOptions *given = &view->planner->model->settings->mapping;
    const bool has_rows = view->series || (view->plan->split == SPLIT_NONE && view->plan->x);
    if (view->only_series && is_grid(view, view->only_series))
        return (!is_axis(view->plan->x) ? 2
                : view->plan->x->profile->name == NAME_ROW_INDEX
                    ? 1
                    : fmin(axis_cost(view->plan->x), 0.5)) +
               (given->x && given->y ? OFF_KIND + 2 : 0);
    return OFF_KIND + 1 +
           (is_axis(view->plan->x) ? axis_cost(view->plan->x) + 1
            : size_min(size_max(rows, view->series ? 0 : view->planner->most_alike), columns) >
                    FEW_DEPTHS
                ? 1
                : CATEGORIES + 1) +
           (has_rows ? 0 : MISLEADING) +
           (!is_axis(view->plan->x) && is_axis(view->only_series) ? 2 : 0) +
           (filled < 0.4 ? MISLEADING : 0) + (view->series && !view->only_series ? 2 : 0) +
           (rows > MOST_SLOTS && !is_axis(view->only_series) ? OFF_KIND : 0) +
           (!is_axis(view->plan->x) && columns > MOST_SLOTS ? CROWDED : 0);
}

/* Boxes and bars. Of two conditions, the one with more values goes along x. */
static double slots_cost(const View *view) {
    const Key *x = view->plan->x;
    const size_t slots = count(view, view->x | view->series), lanes = count(view, view->series);
    const bool suits_box = view->repeats >= 2 && !view->planner->variables.items[0].is_binary;
    double cost = CATEGORIES + (view->is_box ? (view->repeats < 2 ? MISLEADING
                                                : suits_box       ? 0
                                                                  : 2)
                                : suits_box  ? 2
                                             : 0);
    if (!is_category(view) && x->profile->name != NAME_INDEX &&
        !view->planner->model->settings->mapping.kind)
        cost += axis_cost(x) + (x->profile->distinct > 2 ? OFF_KIND - 1 : 1.5);
    for (size_t i = 0; i < view->planner->key_count; i++) {
        const Key *key = &view->planner->keys[i];
        if ((view->lines >> i & 1) && is_axis(key) && !key->profile->given)
            cost += key->is_capture || kind_is_position(key->profile->name) ||
                            key->profile->distinct >
                                (key->profile->name == NAME_SETTING ? SMALLEST_GRID : FEW_DEPTHS)
                        ? OFF_KIND
                    : key->profile->name == NAME_INDEX ? 1
                                                       : 2;
    }
    cost += x && x->profile->longest > 2 * LONG_ROW_NAME && !x->profile->constant ? OFF_KIND : 0;
    cost += !x || !x->is_label ? 0 : x->profile->constant ? 1 + 2 * (lanes > 1) : 0.5;
    return cost + 0.1 * (double)size_min(lanes, MOST_LINES) +
           (slots > MOST_SLOTS ? CROWDED + log2((double)slots / MOST_SLOTS) : 0) +
           (2 * slots < count(view, view->x) * lanes ? 1.5 : 0);
}

/* What the options say of the kind. A command that names x and y keeps the numbers that it had. */
static double options_cost(const View *view) {
    const Model *model = view->planner->model;
    const MappingOptions *given = &model->settings->mapping;
    const Kind *kind = kind_for(view->plan->kind);
    double cost = 0;
    for (size_t i = 0; i < model->spec->count; i++) {
        const Entry *entry = &model->spec->items[i];
        cost += entry->origin == ORIGIN_COMMAND && entry->option->some_kinds &&
                        !kind_obeys(kind, entry->option->name)
                    ? (view->is_line ? CATEGORIES : UNTRUE)
                    : 0;
    }
    if (given->x && given->y && !view->is_line && !view->is_heatmap &&
        view->plan->x->profile->numeric &&
        !(view->is_box && view->plan->x->profile->name == NAME_DEPTH && is_category(view)))
        cost += UNTRUE;
    return cost + (view->is_heatmap && (names_grouping(given) || given->color || given->dash)
                       ? UNTRUE
                       : 0);
}

static double partial_cost(size_t shown, size_t values) {
    return PARTIAL + fmin(PARTIAL * 2, PARTIAL / 2 * log2((double)values / (double)shown));
}

static double key_cost(const View *view, size_t at) {
    const Key *key = &view->planner->keys[at];
    const Place place = view->plan->places[at];
    const KeySet shown = view->x | view->lines;
    const size_t values = key->profile->distinct;
    const bool is_variable =
        key->is_capture && str_equal(key->profile->column->name, VARIABLE_COLUMN);
    if (key->profile->given)
        return place == key->profile->given ? 0 : MISLEADING;
    if (place == PLACE_NONE)
        return key->is_label || is_variable ||
                       count(view, shown | (KeySet)1 << at) == count(view, shown)
                   ? 0
                   : UNTRUE / 2;
    if (place == PLACE_POOLED && count(view, shown | (KeySet)1 << at) == count(view, shown))
        return view->is_line ? OFF_KIND : kind_is_position(key->profile->name) ? 1 : 0.5;
    if (place == PLACE_POOLED && key->is_capture && key->profile->name == NAME_SEED)
        return -PANELS;
    if (place == PLACE_POOLED)
        return is_variable || key->names_metrics || kind_is_position(key->profile->name) ||
                       values <= MOST_LINES
                   ? UNTRUE
               : key->profile->name == NAME_INDEX && values > MOST_SLOTS ? MISLEADING
               : values > MOST_SLOTS                                     ? POOLS_MANY
                                                                         : UNTRUE - POOLS_MANY;
    if (place == PLACE_FIXED)
        return partial_cost(1, values);
    if (place == PLACE_PANEL)
        return key->names_metrics
                   ? 0
                   : PANELS + (is_variable ? 2 : 0) + 0.1 * (double)size_min(values, MOST_PANELS);
    const bool has_rival = (view->lines & ~((KeySet)1 << at)) || view->is_box;
    const bool model_is_panel =
        key->profile->name == NAME_MODEL && place == PLACE_SERIES && has_rival;
    return (key->names_metrics ? 2 : 0) +
           (model_is_panel ? MODEL_NOT_PANEL + (view->is_box ? 0.2 : 0) : 0);
}

static double series_cost(const View *view, size_t lines, bool is_ramp) {
    if (view->is_heatmap)
        return 0;
    if (is_ramp)
        return 1 + (lines > MOST_SLOTS ? CROWDED : 0);
    if (lines > view->mark->encoding->readable_series && !view->planner->model->settings->mapping.y)
        return UNTRUE;
    return PER_LINE * (double)(size_max(lines, EASY_LINES) - EASY_LINES) +
           (lines > MOST_LINES ? CROWDED + 2 * PER_LINE * (double)(lines - MOST_LINES) : 0);
}

/* Takes the best measures that fit `panels` panels of `each`. Returns the most that share one. */
static size_t choose_measures(const View *view, Plan *plan, size_t panels, size_t each,
                              double *cost) {
    const Variables *variables = &view->planner->variables;
    size_t members[MOST_VARIABLES] = {0}, most = 1;
    double left = 0, all = 0;
    plan->drawn = plan->measure_panels = 0;
    for (size_t i = 0; i < variables->count; i++) {
        const Variable *variable = &variables->items[i];
        const size_t panel = plan->split == SPLIT_APART ? i : variable->quantity;
        /* Chance is worth a line beside an accuracy, but no panel of its own. */
        const bool is_bare_level = i && !members[panel] && variable->least == variable->most &&
                                   name_kind(variable->name) == NAME_CONTROL &&
                                   plan->split == SPLIT_APART && view->series;
        if (is_bare_level || (i && view->is_box && variable->is_binary))
            continue;
        const bool fits = members[panel] ? members[panel] < each : plan->measure_panels < panels;
        const double weight = 1 / (1 + 0.5 * (double)i);
        all += weight;
        left += fits ? 0 : weight;
        plan->drawn |= (uint64_t)fits << i;
        plan->measure_panels += fits && !members[panel];
        most = size_max(most, members[panel] += fits);
    }
    *cost += ALL_MEASURES_LEFT * left / all * (view->is_heatmap ? 0.5 : 1);
    return most;
}

/* How many panels the keys make, once the one with most values is cut to what fits. */
static size_t limit_panels(const View *view, Plan *plan, double *cost) {
    const size_t panels = count(view, view->panels);
    size_t least = SIZE_MAX, most = 1;
    bool can_cut = true;
    for (size_t i = 0; i < view->planner->key_count; i++) {
        if (!(view->panels >> i & 1))
            continue;
        least = size_min(least, view->planner->keys[i].profile->distinct);
        most = size_max(most, view->planner->keys[i].profile->distinct);
        can_cut &= !view->planner->keys[i].is_capture && !view->planner->keys[i].profile->given;
    }
    const bool is_two_way = view->panels & (view->panels - 1);
    const size_t limit = is_two_way ? size_min(MOST_ROWS, MOST_PANELS / least) : MOST_PANELS;
    plan->panel_limit = 0;
    if (names_grouping(&view->planner->model->settings->mapping) || most <= limit)
        return panels;
    *cost += !can_cut || (is_two_way && least > MOST_COLUMNS) ? (double)INFINITY
                                                              : partial_cost(limit, most);
    plan->panel_limit = limit;
    return MOST_PANELS;
}

/* How many panels fit side by side, given the names and the boxes or bars along x. */
static size_t panels_across(const View *view) {
    const Key *x = view->plan->x;
    const size_t names = x && !x->profile->numeric && !is_axis(x) ? count(view, view->x) : 0,
                 lanes =
                     view->is_line || view->is_heatmap
                         ? 0
                         : count(view, view->x) * (count(view, view->series) + (view->series != 0));
    return size_max(
        1, size_min(MOST_COLUMNS, size_min(PAGE_NAMES / (names + 3), PAGE_LANES / (lanes + 1))));
}

static double measures_cost(const View *view, Plan *plan) {
    const Planner *planner = view->planner;
    const bool is_two_way = view->panels & (view->panels - 1), is_x = !plan->x;
    double cost = 0;
    const size_t lines = count(view, view->series), panels = limit_panels(view, plan, &cost);
    const size_t across = panels_across(view);
    cost += panels > across * MOST_ROWS || (is_two_way && across == 1) ? CROWDED : 0;
    const size_t room =
        plan->split == SPLIT_NONE || is_two_way || panels > MOST_ROWS ||
                (view->panels && panels > across)
            ? 1
        : !view->panels
            ? size_min(MOST_PANELS, across * MOST_ROWS)
            : size_min(MOST_PANELS / panels, panels > MOST_COLUMNS ? MOST_COLUMNS : MOST_ROWS);
    const size_t each = is_x || (view->is_heatmap && !view->series) ? MOST_VARIABLES
                        : view->is_heatmap                          ? 1
                                           : size_max(1, MOST_LINES / lines);
    const size_t sharing =
        planner->model->settings->mapping.y
            ? 1
            : choose_measures(
                  view, plan,
                  view->is_heatmap
                      ? size_min(room,
                                 is_axis(view->only_series)
                                     ? MOST_HEATMAPS
                                     : (view->only_series &&
                                                view->only_series->profile->longest > LONG_ROW_NAME
                                            ? 2
                                            : 3) *
                                           size_max(1, PAGE_LINES / (lines + 6)))
                      : room,
                  each, &cost);
    if (plan->split != SPLIT_APART &&
        (sharing == 1 || (plan->split == SPLIT_BY_QUANTITY && plan->measure_panels == 1)))
        return INFINITY;
    /* The table's own columns may have the names that the quantities need. */
    if (plan->split == SPLIT_BY_QUANTITY && (table_exact(planner->model->table, QUANTITY_COLUMN) ||
                                             table_exact(planner->model->table, VARIANT_COLUMN)))
        return INFINITY;
    if (plan->split != SPLIT_NONE && is_x)
        return INFINITY;
    if (plan->split == SPLIT_APART && plan->measure_panels > 1)
        cost += SPLITS_QUANTITY *
                fmin(view->is_line ? 2 : OFF_KIND, (double)planner->most_alike / 2) *
                (planner->most_alike > 1);
    /* train and test may recur in every panel; else each measure has an entry in the legend. */
    const size_t drawn = (size_t)__builtin_popcountll(plan->drawn),
                 variants = drawn == sharing * plan->measure_panels ? sharing : drawn;
    /* Conditions are what an experiment compares, so they share a panel before measures do. */
    if (sharing > 1 && view->panels && !view->series)
        cost += SPLITS_QUANTITY;
    if (!view->is_line && !view->is_heatmap && sharing > 1 &&
        (variants > sharing + 2 ||
         (sharing > EASY_LINES && count(view, view->x | view->series) * sharing > MOST_SLOTS)))
        cost += CROWDED;
    /* Every row of a heatmap that has a name needs a line of text. */
    if (view->is_heatmap && !is_axis(view->only_series) &&
        lines * sharing * ((panels * size_max(plan->measure_panels, 1) + 2) / 3) > PAGE_LINES)
        cost += CROWDED + 3 * log2(fmax(1, (double)lines / PAGE_LINES));
    if (plan->split != SPLIT_APART && planner->model->settings->mapping.series)
        cost += SPLITS_QUANTITY + 1;
    const Key *series = view->only_series;
    plan->is_ramp = view->is_line && series && series->profile->numeric &&
                    !series->profile->texts && lines > DISTINCT_COLORS && sharing == 1;
    return cost + series_cost(view, lines * (is_x ? 1 : sharing), plan->is_ramp) +
           (lines > 1 && sharing > 1 && !is_x ? PER_ENTRY * (double)(lines * variants) : 0);
}

void plan_weigh(const Planner *planner, Plan *plan, double bound) {
    const Kind *kind = kind_for(plan->kind);
    View view = {planner,
                 plan,
                 kind_mark(kind),
                 .x = keys_placed(planner, plan, PLACE_X),
                 .series = keys_placed(planner, plan, PLACE_SERIES),
                 .panels = keys_placed(planner, plan, PLACE_PANEL)};
    view.lines = view.series | view.panels | keys_placed(planner, plan, PLACE_FILE) |
                 keys_placed(planner, plan, PLACE_FIXED);
    view.is_heatmap = view.mark->encoding->value_axis == SUBJECT_SERIES;
    view.is_line = !view.is_heatmap && !view.mark->needs_categories;
    view.is_box = !view.is_heatmap && !view.is_line && !view.mark->from_zero;
    size_t panel_keys = 0;
    KeySet in_rows = 0;
    plan->cost = 0;
    for (size_t i = 0; i < planner->key_count; i++) {
        view.only_series = view.series == (KeySet)1 << i ? &planner->keys[i] : view.only_series;
        panel_keys += plan->places[i] == PLACE_PANEL;
        in_rows |= (KeySet)!planner->keys[i].is_capture << i;
        plan->cost += key_cost(&view, i);
    }
    if (panel_keys > 2 || plan->cost - 2 * PANELS >= bound) {
        plan->cost = INFINITY;
        return;
    }
    view.repeats = ceil((double)planner->model->table->rows /
                            (double)count(&view, (view.x | view.lines) & in_rows) -
                        0.4);
    plan->cost += view.is_heatmap ? heatmap_cost(&view)
                  : view.is_line  ? line_cost(&view)
                                  : slots_cost(&view);
    plan->cost += (planner->model->settings->mapping.kind ? 0 : options_cost(&view)) +
                  measures_cost(&view, plan);
}
