/* Lists every way to place the keys. */
#include "infer/plan.h"

#include "infer/keys.h"
#include "infer/named_columns.h"

/* Keys beyond these stay where they are, and get a warning. */
enum { MOST_OPEN_KEYS = 5, MOST_LABELS = 64 };

static void add_key(Planner *planner, Key key) {
    if (!key.profile || planner->key_count == MOST_KEYS)
        return;
    key.is_variable = key.profile == planner->model->captures.items;
    key.is_axis = key.is_capture ? is_ordered(key.profile) : key.profile->role == COLUMN_AXIS;
    key.names_metrics =
        !key.is_variable && !is_detecting(planner->model) &&
        profile_names_metrics(key.profile, name_kind(planner->variables.items[0].name));
    planner->keys[planner->key_count++] = key;
}

/* A name for each row, as L7H4 beside its layer and head. */
static const Profile *row_label(const Model *model) {
    const Profile *label = NULL;
    for (size_t i = 0;
         !model->has_repeats && model->table->rows <= MOST_LABELS && i < model->profiles.count;
         i++) {
        const Profile *profile = &model->profiles.items[i];
        if (profile->distinct == model->table->rows && !profile->constant &&
            !profile->holds_sentences && !profile->holds_lists && !profile->given &&
            (profile->column->consumed ? !profile->whole || profile->texts
                                       : profile->role == COLUMN_OUTCOME) &&
            (!label || strcmp(profile->column->name, label->column->name) < 0))
            label = profile;
    }
    return label;
}

/* Where nothing varies, one box stands over the only layer, or else over the file's name. */
static const Profile *single_place(const Model *model) {
    const Profile *file = NULL;
    for (size_t i = 0; i < model->profiles.count; i++) {
        const Profile *profile = &model->profiles.items[i];
        if (profile->role == COLUMN_CONSTANT && kind_is_position(profile->name))
            return profile;
        file = profile->role == COLUMN_CONSTANT && is_file_column(profile) ? profile : file;
    }
    return file;
}

/* Stands for an x that tells no rows apart, so that such a plan is weighed like any other. */
static const Profile *everywhere(const Model *model) {
    Run *run = model->run;
    const char *x = model->settings->mapping.x;
    Profile *profile = NEW(run, Profile);
    *profile = (Profile){constant_column(run, x ? x : "", model->table->rows),
                         .role = COLUMN_AXIS,
                         .given = PLACE_X,
                         .distinct = 1,
                         .numeric = true,
                         .constant = true};
    return profile;
}

static void add_keys(Planner *planner) {
    const Model *model = planner->model;
    if (model->x_is_no_key)
        add_key(planner, (Key){everywhere(model), .is_capture = false});
    for (size_t i = 0; i < model->keys.count; i++)
        if (model->keys.items[i]->given)
            add_key(planner, (Key){model->keys.items[i], .is_capture = false});
    /* The first of the captures is `variable`, which is a key only once the measures are settled.
     */
    for (size_t i = 0; i < model->captures.count; i++) {
        const Profile *capture = &model->captures.items[i];
        if (capture->given || (i ? !capture->constant || model->captures.count == 2
                                 : model->settings->mapping.y && !capture->constant))
            add_key(planner, (Key){capture, .is_capture = true});
    }
    for (size_t i = 0; i < model->keys.count; i++)
        if (!model->keys.items[i]->given)
            add_key(planner, (Key){model->keys.items[i], .is_capture = false});
    if (model->x_is_no_key)
        return;
    add_key(planner, (Key){row_label(model), .is_label = true});
    if (!model->settings->prepare.copies.count) /* else k is a better place */
        add_key(planner, (Key){single_place(model), .is_label = true});
}

static void list_points(Planner *planner) {
    Run *run = planner->model->run;
    ColumnList columns = {0};
    for (size_t i = 0; i < planner->key_count; i++)
        if (!planner->keys[i].is_capture && planner->keys[i].profile->distinct > 1)
            PUSH(run, columns, planner->keys[i].profile->column);
    if (columns.count < 2)
        return;
    Groups points = groups_by(run, &columns, planner->model->table->rows);
    planner->point_count = points.first_rows.count;
    for (size_t i = 0; i < planner->key_count; i++)
        if (!planner->keys[i].is_capture)
            planner->points[i] = column_take(run, planner->keys[i].profile->column,
                                             points.first_rows.items, planner->point_count);
    groups_release(run, &points);
}

bool joins_scores(const Model *model) {
    return model->keys.count + size_max(model->captures.count, 1) <= 2;
}

Planner planner_of(const Model *model) {
    Run *run = model->run;
    Planner planner = {model, .variables = model->variables, .names = dictionary_create(run)};
    add_keys(&planner);
    list_points(&planner);
    planner.counts = NEW_ARRAY(run, size_t, (size_t)1 << planner.key_count);
    planner.variables.count = size_min(planner.variables.count, MOST_VARIABLES);
    quantities_assign(&planner.variables, joins_scores(model));
    /* Scores of any scale have rates on one, and the parts of a stack are one quantity. */
    const bool are_alike = is_detecting(model) || model->settings->panel.stat.stack;
    for (size_t i = 0; are_alike && i < planner.variables.count; i++)
        planner.variables.items[i].quantity = 0;
    size_t members[MOST_VARIABLES] = {0};
    for (size_t i = 0; i < planner.variables.count; i++) {
        planner.most_alike =
            size_max(planner.most_alike, ++members[planner.variables.items[i].quantity]);
        dictionary_intern(run, planner.names, slice_of(planner.variables.items[i].name));
    }
    return planner;
}

size_t keys_count(const Planner *planner, KeySet set) {
    if (planner->counts[set])
        return planner->counts[set];
    const Column *columns[MOST_KEYS];
    size_t count = 0, captured = 1, values = 1;
    for (size_t i = 0; i < planner->key_count; i++) {
        const Key *key = &planner->keys[i];
        if (!(set >> i & 1) || key->profile->distinct == 1)
            continue;
        *(key->is_capture ? &captured : &values) *= key->profile->distinct;
        if (!key->is_capture)
            columns[count++] = planner->points[i];
    }
    if (count > 1)
        values = groups_count(planner->model->run, &(ColumnList){columns, count, 0},
                              planner->point_count);
    return planner->counts[set] =
               size_min(captured, size_max(planner->model->measures.count, 1)) * values;
}

KeySet keys_placed(const Planner *planner, const Plan *plan, Place place) {
    KeySet set = 0;
    for (size_t i = 0; i < planner->key_count; i++)
        set |= (KeySet)(plan->places[i] == place) << i;
    return set;
}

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
