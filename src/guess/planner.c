/* The keys and measures that plans are made from. */
#include "guess/plan.h"

#include "guess/keys.h"
#include "guess/steps.h"

enum { MOST_LABELS = 64 };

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
    FOR_EACH(const Profile, profile, model->profiles) {
        if (profile->role == COLUMN_CONSTANT && means_position(profile->name))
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
