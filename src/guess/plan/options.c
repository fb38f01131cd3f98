/* From a plan to options. */
#include "guess/plan/plan.h"

#include "base/wording.h"
#include "table/groups.h"

enum { LONG_NAME = 12, LONG_NAMES = 120, SHAPELY_ROWS = 100, PAGE_HEIGHT = 96 /* in lanes */ };

static bool goes_before(const Key *a, const Key *b) {
    if (a->profile->distinct != b->profile->distinct)
        return a->profile->distinct < b->profile->distinct;
    return a->origin == b->origin ? a->profile < b->profile : a->origin < b->origin;
}

typedef ARRAY(const Key *) KeyList;

/* Those that the plan put there, fewest values first. */
static KeyList keys_at(const Planner *planner, const Plan *plan, Place place) {
    KeyList keys = {0};
    for (size_t i = 0; i < planner->key_count; i++) {
        const Key *key = &planner->keys[i];
        if (plan->places[i] != place || key->profile->given)
            continue;
        PUSH(planner->model->run, keys, key);
        for (size_t at = keys.count - 1; at > 0 && goes_before(key, keys.items[at - 1]); at--) {
            keys.items[at] = keys.items[at - 1];
            keys.items[at - 1] = key;
        }
    }
    return keys;
}

static Strings key_names(Run *run, KeyList keys) {
    Strings names = {0};
    for (size_t i = 0; i < keys.count; i++)
        PUSH(run, names, keys.items[i]->profile->column->name);
    return names;
}

static int compare_orders(const void *left, const void *right) {
    const Variable *a = left, *b = right;
    return a->order < b->order ? -1 : a->order > b->order;
}

/* The drawn measures in the file's order, as items of -y. */
static Strings drawn_items(const Planner *planner, const Plan *plan) {
    Variables drawn = {0};
    Strings items = {0};
    for (size_t i = 0; i < planner->variables.count; i++)
        if (plan->drawn >> i & 1)
            PUSH(planner->model->run, drawn, planner->variables.items[i]);
    SORT(drawn, compare_orders);
    for (size_t i = 0; i < drawn.count; i++)
        PUSH(planner->model->run, items, drawn.items[i].option);
    return items;
}

/* Keeps the first values of a key, and says so. */
static void keep_first(Run *run, Spec *spec, const Profile *key, size_t count) {
    Groups values = groups_by_one(run, key->column);
    Strings kept = {0}, left = {0};
    for (size_t i = 0; i < values.first_rows.count; i++)
        PUSH(run, *(i < count ? &kept : &left),
             column_text(run, key->column, values.first_rows.items[i]));
    groups_release(run, &values);
    const char *name = key->column->name, *tick = strpbrk(name, "=<>!") ? "`" : "";
    spec_set(run, spec, "where",
             str_format(run, "%s%s%s=%s", tick, name, tick, list_join(run, &kept)), ORIGIN_GUESS);
    run_note(run, "--where chooses others", "too much for one page, so not drawn: %s %s", name,
             listed(run, &left));
}

static bool draws_column(const Plan *plan, const Column *column) {
    const Code code = dictionary_find(plan->planner->names, slice_of(column->name));
    return code != NO_CODE && (plan->drawn >> code & 1);
}

static void add_left_out(const Planner *planner, const Plan *plan, Spec *spec) {
    Run *run = planner->model->run;
    const KeyList fixed = keys_at(planner, plan, PLACE_FIXED),
                  panels = keys_at(planner, plan, PLACE_PANEL),
                  pooled = keys_at(planner, plan, PLACE_POOLED);
    for (size_t i = 0; i < fixed.count; i++)
        keep_first(run, spec, fixed.items[i]->profile, 1);
    if (plan->panel_limit)
        keep_first(run, spec, panels.items[panels.count - 1]->profile, plan->panel_limit);
    const KeySet shown = keys_shown(plan);
    Strings names = {0};
    for (size_t i = 0; i < pooled.count; i++) {
        const Profile *key = pooled.items[i]->profile;
        PUSH(run, names, key->column->name);
        if (key->name != NAME_SEED &&
            keys_count(planner, shown | 1U << (pooled.items[i] - planner->keys)) >
                keys_count(planner, shown))
            run_note(run, NULL, "the %zu values of %s are pooled, as repetitions would be",
                     key->distinct, key->column->name);
    }
    for (size_t i = 0; i < planner->key_count; i++) {
        const Key *key = &planner->keys[i];
        if (key->is_designed && !plan->places[i] && !draws_column(plan, key->profile->column) &&
            keys_count(planner, shown | 1U << i) > keys_count(planner, shown))
            PUSH(run, names, key->profile->column->name);
    }
    if (names.count)
        spec_set(run, spec, "pool", list_join(run, &names), ORIGIN_GUESS);
}

/* Which of two ways of panels makes the rows; past the keys come the measures. A row of heatmaps
 * shares a colour bar, so there the metrics do. */
static size_t row_choice(const Plan *plan, const KeyList *keys) {
    const Key *first = keys->items[0], *second = keys->count == 2 ? keys->items[1] : NULL;
    if (!second)
        return first->profile->distinct <= MOST_COLUMNS;
    return second->profile->distinct > MOST_COLUMNS ||
           (plan->kind->choice == KIND_heatmap && second->names_metrics &&
            first->profile->distinct <= MOST_COLUMNS);
}

/* Two ways of panels are a grid, with no more than a few columns. */
static void add_panels(const Planner *planner, const Plan *plan, Spec *spec) {
    Run *run = planner->model->run;
    const KeyList keys = keys_at(planner, plan, PLACE_PANEL);
    Strings names = key_names(run, keys);
    const char *measures = plan->split == SPLIT_BY_QUANTITY ? QUANTITY_COLUMN : VARIABLE_COLUMN;
    const MappingOptions *given = &planner->model->settings->mapping;
    const bool is_placed = strings_contain(&planner->model->settings->read.wanted, measures);
    if (plan->measure_panels > 1 && !is_placed)
        PUSH(run, names, measures);
    const size_t tall = names.count == 2 ? row_choice(plan, &keys) : 0;
    for (size_t i = 0; i < names.count; i++)
        spec_set(run, spec,
                 names.count == 2             ? (i == tall ? "row" : "col")
                 : given->row                 ? "col"
                 : given->panel || given->col ? "row"
                                              : "panel",
                 names.items[i], ORIGIN_GUESS);
}

/* One key takes the colours and the other the dashes, and the legend lists each once. */
static void color_by(Run *run, Spec *spec, const char *name) {
    spec_set(run, spec, "color", name, ORIGIN_GUESS);
    if (!spec_find(spec, "legend-keys") && !spec_find(spec, "legend"))
        spec_set(run, spec, "legend-keys", "split", ORIGIN_GUESS);
}

static void add_series(const Planner *planner, const Plan *plan, Spec *spec) {
    Run *run = planner->model->run;
    const MappingOptions *given = &planner->model->settings->mapping;
    Strings names = key_names(run, keys_at(planner, plan, PLACE_SERIES));
    const bool has_variants = plan->split != SPLIT_APART && plan->x;
    if (has_variants && names.count == 1 && plan->kind->choice == KIND_line && !given->color &&
        !given->dash && plan->split == SPLIT_BY_QUANTITY)
        color_by(run, spec, names.items[0]);
    if (names.count == 2 && !has_variants && plan->kind->choice == KIND_line && !given->color &&
        !given->dash && !given->series &&
        keys_count(planner, keys_placed(plan, PLACE_SERIES)) >= DISTINCT_COLORS &&
        keys_at(planner, plan, PLACE_SERIES).items[0]->profile->distinct < DASH_COUNT)
        color_by(run, spec, names.items[1]);
    if (has_variants && !given->series)
        PUSH(run, names, plan->split == SPLIT_NONE ? VARIABLE_COLUMN : VARIANT_COLUMN);
    if (plan->is_ramp && names.count && !given->color)
        spec_set(run, spec, "color", names.items[0], ORIGIN_GUESS);
    /* The scores stay series where they have become x for lack of another. */
    const char *scores = planner->model->settings->transform.score_column;
    if (plan->x && plan->x->profile->given == PLACE_SERIES && !given->series &&
        plan->kind->choice != KIND_line && str_equal(plan->x->profile->column->name, scores))
        PUSH(run, names, scores);
    bool has_variable = false;
    for (size_t i = 0; i < planner->key_count; i++)
        has_variable |= planner->keys[i].is_variable && plan->places[i] == PLACE_NONE;
    if (names.count)
        spec_set(run, spec, "series", table_join_names(run, &names), ORIGIN_GUESS);
    else if (!given->series)
        spec_set(run, spec, "series", has_variable ? VARIABLE_COLUMN : "none", ORIGIN_DEFAULT);
}

/* Many long names read better down the side. */
static bool needs_turning(const Planner *planner, const Plan *plan) {
    const Mark *mark = kind_mark(kind_for(plan->kind->choice));
    if (!mark->needs_categories || mark->encoding->value_axis == SUBJECT_SERIES ||
        (plan->x && plan->x->profile->numeric) || planner->model->settings->mapping.x ||
        planner->model->settings->mapping.y2)
        return false;
    const Strings measures = drawn_items(planner, plan);
    size_t longest = plan->x ? plan->x->profile->longest : 0;
    for (size_t i = 0; !plan->x && i < measures.count; i++)
        longest = size_max(longest, strlen(measures.items[i]));
    const size_t names = plan->x ? plan->x->profile->distinct : measures.count,
                 panels = size_max(plan->measure_panels, 1) *
                          keys_count(planner, keys_placed(plan, PLACE_PANEL));
    const size_t lanes = keys_count(planner, keys_placed(plan, PLACE_SERIES)) *
                         (plan->split == SPLIT_APART || !plan->x ? 1 : measures.count);
    return longest > LONG_NAME && longest * names > LONG_NAMES &&
           (panels + 2) / 3 * (names * (size_max(lanes, longest / LONG_NAME + 1) + 1) + 6) <=
               PAGE_HEIGHT;
}

/* One box compares nothing, so its room is better spent on the shape of many values. */
static bool is_lone_box(const Plan *plan) {
    const Model *model = plan->planner->model;
    return plan->kind->choice == KIND_box && plan->x && plan->x->profile->constant &&
           !keys_placed(plan, PLACE_SERIES) && !(plan->drawn & (plan->drawn - 1)) &&
           model->table->rows >= SHAPELY_ROWS &&
           !kind_ignores_options(model, kind_for(KIND_violin));
}

void plan_apply(const Plan *plan, Spec *spec) {
    const Planner *planner = plan->planner;
    Run *run = planner->model->run;
    const MappingOptions *given = &planner->model->settings->mapping;
    const char *x = plan->x ? plan->x->profile->column->name : VARIABLE_COLUMN;
    const Strings items = drawn_items(planner, plan);
    /* With x and y named, text along x would otherwise be boxes or bars. */
    const bool is_plain = plan->kind->choice == KIND_line && plan->x &&
                          (means_layer(plan->x->profile->name) ||
                           (plan->x->profile->numeric && plan->x->profile->name != NAME_DEPTH));
    if (!given->kind)
        spec_set(run, spec, "kind", is_lone_box(plan) ? "violin" : plan->kind->name,
                 is_plain ? ORIGIN_DEFAULT : ORIGIN_GUESS);
    if (!given->x && !planner->model->x_is_no_key)
        spec_set(run, spec, "x", x, ORIGIN_GUESS);
    if (planner->model->is_path && plan->kind->choice == KIND_line &&
        !spec_find(spec, "estimator") && !planner->model->settings->panel.stat.unit)
        spec_set(run, spec, "estimator", "none", ORIGIN_GUESS);
    if (!given->y)
        spec_set(run, spec, "y",
                 planner->model->measures.count ? list_join(run, &items)
                                                : table_join_names(run, &items),
                 ORIGIN_GUESS);
    if (needs_turning(planner, plan) && !spec_find(spec, "horizontal"))
        spec_set(run, spec, "horizontal", "true", ORIGIN_GUESS);
    add_left_out(planner, plan, spec);
    add_panels(planner, plan, spec);
    add_series(planner, plan, spec);
}
