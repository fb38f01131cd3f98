/* From a plan to options. */
#include "guess/plan/plan.h"

#include "base/wording.h"

enum { LONG_NAME = 12, LONG_NAMES = 120, SHAPELY_ROWS = 100 };
enum { PAGE_HEIGHT = 96, AXIS_HEIGHT = 6 }; /* in lanes */

typedef struct {
    Run *run;
    const Model *model;
    const MappingOptions *given;
    const Plan *plan;
    Spec *spec;
} Writer;

static void add_guess(const Writer *writer, const char *option, const char *text) {
    spec_set(writer->run, writer->spec, option, text, ORIGIN_GUESS);
}

static int compare_keys(const void *left, const void *right) {
    const Key *a = left, *b = right;
    if (a->profile->distinct != b->profile->distinct)
        return a->profile->distinct < b->profile->distinct ? -1 : 1;
    if (a->origin != b->origin)
        return (int)a->origin - (int)b->origin;
    return a->profile < b->profile ? -1 : 1;
}

/* Those that the plan put there, fewest values first. */
static KeyList keys_at(const Writer *writer, Place place) {
    KeyList keys = {0};
    FOR_EACH(const Key, key, writer->plan->planner->keys)
        if ((writer->plan->placed[place] & key->bit) && !key->profile->given)
            PUSH(writer->run, keys, *key);
    SORT(keys, compare_keys);
    return keys;
}

static Strings key_names(Run *run, KeyList keys) {
    Strings names = {0};
    FOR_EACH(const Key, key, keys)
        PUSH(run, names, key->profile->column->name);
    return names;
}

static int compare_orders(const void *left, const void *right) {
    const Variable *a = left, *b = right;
    return a->order < b->order ? -1 : a->order > b->order;
}

/* The drawn measures in the file's order, as items of -y. */
static Strings drawn_items(Run *run, const Plan *plan) {
    Variables drawn = {0};
    Strings items = {0};
    for (size_t i = 0; i < plan->planner->variables.count; i++)
        if (plan->drawn >> i & 1)
            PUSH(run, drawn, plan->planner->variables.items[i]);
    SORT(drawn, compare_orders);
    FOR_EACH(const Variable, variable, drawn)
        PUSH(run, items, variable->option);
    return items;
}

/* Keeps the first values of a key, and says so. */
static void keep_first(const Writer *writer, const Profile *key, size_t count) {
    Run *run = writer->run;
    Groups values = groups_by_one(run, key->column);
    Strings kept = {0}, left = {0};
    for (size_t i = 0; i < values.first_rows.count; i++)
        PUSH(run, *(i < count ? &kept : &left),
             column_text(run, key->column, values.first_rows.items[i]));
    groups_release(run, &values);
    const char *name = key->column->name, *tick = strpbrk(name, "=<>!") ? "`" : "";
    add_guess(writer, "where",
              str_format(run, "%s%s%s=%s", tick, name, tick, list_join(run, &kept)));
    run_note(run, "--where chooses others", "too much for one page, so not drawn: %s %s", name,
             listed(run, &left));
}

static bool draws_column(const Plan *plan, const Column *column) {
    const Code code = dictionary_find(plan->planner->names, slice_of(column->name));
    return code != NO_CODE && (plan->drawn >> code & 1);
}

/* Whether some drawn point is an average over its values. */
static bool is_averaged(const Plan *plan, const Key *key) {
    const KeySet shown = keys_shown(plan);
    return keys_count(plan->planner, shown | key->bit) > keys_count(plan->planner, shown);
}

static void add_left_out(const Writer *writer) {
    const Plan *plan = writer->plan;
    const KeyList fixed = keys_at(writer, PLACE_FIXED), panels = keys_at(writer, PLACE_PANEL),
                  pooled = keys_at(writer, PLACE_POOLED);
    FOR_EACH(const Key, key, fixed)
        keep_first(writer, key->profile, 1);
    if (plan->panel_limit)
        keep_first(writer, panels.items[panels.count - 1].profile, plan->panel_limit);
    FOR_EACH(const Key, key, pooled)
        if (key->profile->name != NAME_SEED && is_averaged(plan, key))
            run_note(writer->run, NULL, "the %zu values of %s are pooled, as repetitions would be",
                     key->profile->distinct, key->profile->column->name);
    Strings names = key_names(writer->run, pooled);
    FOR_EACH(const Key, key, plan->planner->keys)
        if (key->is_designed && (plan->placed[PLACE_NONE] & key->bit) &&
            !draws_column(plan, key->profile->column) && is_averaged(plan, key))
            PUSH(writer->run, names, key->profile->column->name);
    if (names.count)
        add_guess(writer, "pool", list_join(writer->run, &names));
}

/* Which of two ways of panels makes the rows; past the keys come the measures. A row of heatmaps
 * shares a colour bar, so there the metrics do. */
static size_t row_choice(const Plan *plan, const KeyList *keys) {
    const Key *first = keys->items, *second = keys->count == 2 ? first + 1 : NULL;
    if (!second)
        return first->profile->distinct <= MOST_COLUMNS;
    return second->profile->distinct > MOST_COLUMNS ||
           (plan->kind->choice == KIND_heatmap && second->names_metrics &&
            first->profile->distinct <= MOST_COLUMNS);
}

/* Two ways of panels are a grid, with no more than a few columns. */
static void add_panels(const Writer *writer) {
    const Plan *plan = writer->plan;
    const MappingOptions *given = writer->given;
    const KeyList keys = keys_at(writer, PLACE_PANEL);
    Strings names = key_names(writer->run, keys);
    const char *measures = plan->split == SPLIT_BY_QUANTITY ? QUANTITY_COLUMN : VARIABLE_COLUMN;
    if (plan->measure_panels > 1 &&
        !strings_contain(&writer->model->settings->read.wanted, measures))
        PUSH(writer->run, names, measures);
    for (size_t i = 0; i < names.count; i++) {
        if (names.count == 2)
            add_guess(writer, i == row_choice(plan, &keys) ? "row" : "col", names.items[i]);
        else if (given->row)
            add_guess(writer, "col", names.items[i]);
        else
            add_guess(writer, given->panel || given->col ? "row" : "panel", names.items[i]);
    }
}

/* One key takes the colours and the other the dashes, and the legend lists each once. */
static void color_by(const Writer *writer, const char *name) {
    add_guess(writer, "color", name);
    if (!spec_find(writer->spec, "legend-keys") && !spec_find(writer->spec, "legend"))
        add_guess(writer, "legend-keys", "split");
}

static void add_series(const Writer *writer) {
    Run *run = writer->run;
    const Plan *plan = writer->plan;
    const MappingOptions *given = writer->given;
    const KeyList keys = keys_at(writer, PLACE_SERIES);
    Strings names = key_names(run, keys);
    const bool has_variants = plan->split != SPLIT_APART && plan->x,
               is_line = plan->kind->choice == KIND_line,
               may_style = is_line && !given->color && !given->dash;
    if (may_style && has_variants && names.count == 1 && plan->split == SPLIT_BY_QUANTITY)
        color_by(writer, names.items[0]);
    if (may_style && !has_variants && names.count == 2 && !given->series &&
        keys_count(plan->planner, plan->placed[PLACE_SERIES]) >= DISTINCT_COLORS &&
        keys.items[0].profile->distinct < DASH_COUNT)
        color_by(writer, names.items[1]);
    if (has_variants && !given->series)
        PUSH(run, names, plan->split == SPLIT_NONE ? VARIABLE_COLUMN : VARIANT_COLUMN);
    if (plan->is_ramp && names.count && !given->color)
        add_guess(writer, "color", names.items[0]);
    /* The scores stay series where they have become x for lack of another. */
    const char *scores = writer->model->settings->transform.score_column;
    if (plan->x && plan->x->profile->given == PLACE_SERIES && !given->series && !is_line &&
        str_equal(plan->x->profile->column->name, scores))
        PUSH(run, names, scores);
    const Key *variable = plan->planner->variable_key;
    const bool has_variable = variable && (plan->placed[PLACE_NONE] & variable->bit);
    if (names.count)
        add_guess(writer, "series", table_join_names(run, &names));
    else if (!given->series)
        spec_set(run, writer->spec, "series", has_variable ? VARIABLE_COLUMN : "none",
                 ORIGIN_DEFAULT);
}

/* Many long names read better down the side. */
static bool needs_turning(const Writer *writer, const Strings *measures) {
    const Plan *plan = writer->plan;
    const Mark *mark = kind_mark(kind_for(plan->kind->choice));
    if (!mark->needs_categories || mark->encoding->value_axis == SUBJECT_SERIES ||
        (plan->x && plan->x->profile->numeric) || writer->given->x || writer->given->y2)
        return false;
    size_t longest = plan->x ? plan->x->profile->longest : 0;
    for (size_t i = 0; !plan->x && i < measures->count; i++)
        longest = size_max(longest, strlen(measures->items[i]));
    const size_t names = plan->x ? plan->x->profile->distinct : measures->count,
                 panels = size_max(plan->measure_panels, 1) *
                          keys_count(plan->planner, plan->placed[PLACE_PANEL]),
                 lanes = keys_count(plan->planner, plan->placed[PLACE_SERIES]) *
                         (plan->split == SPLIT_APART || !plan->x ? 1 : measures->count),
                 panel_height =
                     names * (size_max(lanes, longest / LONG_NAME + 1) + 1) + AXIS_HEIGHT;
    return longest > LONG_NAME && longest * names > LONG_NAMES &&
           (panels + 2) / 3 * panel_height <= PAGE_HEIGHT;
}

/* One box compares nothing, so its room is better spent on the shape of many values. */
static bool is_lone_box(const Plan *plan) {
    const Model *model = plan->planner->model;
    return plan->kind->choice == KIND_box && plan->x && plan->x->profile->constant &&
           !plan->placed[PLACE_SERIES] && !(plan->drawn & (plan->drawn - 1)) &&
           model->table->rows >= SHAPELY_ROWS &&
           !kind_ignores_options(model, kind_for(KIND_violin));
}

void plan_apply(const Plan *plan, Spec *spec) {
    const Model *model = plan->planner->model;
    Run *run = model->run;
    const MappingOptions *given = &model->settings->mapping;
    const Writer writer = {run, model, given, plan, spec};
    const Profile *x = plan->x ? plan->x->profile : NULL;
    const Strings items = drawn_items(run, plan);
    /* With x and y named, text along x would otherwise be boxes or bars. */
    const bool is_line = plan->kind->choice == KIND_line,
               is_plain =
                   is_line && x && (means_layer(x->name) || (x->numeric && x->name != NAME_DEPTH));
    if (!given->kind)
        spec_set(run, spec, "kind", is_lone_box(plan) ? "violin" : plan->kind->name,
                 is_plain ? ORIGIN_DEFAULT : ORIGIN_GUESS);
    if (!given->x && !model->x_is_no_key)
        add_guess(&writer, "x", x ? x->column->name : VARIABLE_COLUMN);
    if (model->is_path && is_line && !spec_find(spec, "estimator") &&
        !model->settings->panel.stat.unit)
        add_guess(&writer, "estimator", "none");
    if (!given->y)
        add_guess(&writer, "y",
                  model->measures.count ? list_join(run, &items) : table_join_names(run, &items));
    if (needs_turning(&writer, &items) && !spec_find(spec, "horizontal"))
        add_guess(&writer, "horizontal", "true");
    add_left_out(&writer);
    add_panels(&writer);
    add_series(&writer);
}
