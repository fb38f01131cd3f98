/* The keys and measures that plans are made from. */
#include "guess/plan/plan.h"

#include "guess/keys.h"
#include "guess/steps.h"

enum { MOST_LABELS = 64, LONGEST_LABEL = 40, FEWEST_NUMBERED = 2, FEWEST_SAMPLES = 8 };
enum { MOST_DOUBTS = 4, MOST_BESIDE_DOUBTS = 4 };

/* A log may hold lines of two kinds, and the steps of one say nothing about the other. */
static bool misses_the_measure(const Model *model, const Key *key) {
    if (key->origin != KEY_SURE || key->profile->given || !key->profile->missing)
        return false;
    for (size_t row = 0; row < model->table->rows; row++) {
        if (column_is_blank(model->run, key->profile->column, row))
            continue;
        for (size_t i = 0; i < size_min(model->variables.count, MOST_LINES); i++)
            if (cell_has_value(
                    column_cell(model_column_of(model, &model->variables.items[i]), row)))
                return false;
    }
    return true;
}

static void add_key(Planner *planner, Key key) {
    const Model *model = planner->model;
    if (!key.profile || key.profile->given == PLACE_REDUCED || planner->keys.count == MOST_KEYS ||
        misses_the_measure(model, &key))
        return;
    key.bit = (KeySet)1 << planner->keys.count;
    key.is_variable = key.profile == model->captures.items;
    key.is_axis = key.origin == KEY_CAPTURE || key.origin == KEY_DOUBTFUL
                      ? is_ordered(key.profile)
                      : key.profile->role == COLUMN_AXIS;
    key.is_noise = key.origin == KEY_SURE && !key.profile->given && only_counts(model, key.profile);
    key.names_metrics =
        !key.is_variable && !is_detecting(model) &&
        profile_names_metrics(key.profile, name_kind(model->variables.items[0].name));
    PUSH(model->run, planner->keys, key);
}

/* A name for each row, as L7H4 beside its layer and head. */
static const Profile *row_label(const Model *model) {
    if (model->has_repeats || model->table->rows > MOST_LABELS)
        return NULL;
    const Profile *label = NULL;
    FOR_EACH(const Profile, profile, model->profiles) {
        if (profile->distinct == model->table->rows && !profile->constant &&
            !profile->holds_sentences && !profile->holds_lists && !profile->given &&
            (profile->column->consumed ? profile->texts > 0 : profile->role == COLUMN_OUTCOME) &&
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
    const char *x = model->settings->mapping.x;
    const Column *ones = constant_column(model->run, x ? x : "", model->table->rows);
    return NEW_WITH(model->run, Profile, ones, .role = COLUMN_AXIS, .given = PLACE_X, .distinct = 1,
                    .numeric = true, .constant = true);
}

static void add_keys(Planner *planner) {
    const Model *model = planner->model;
    if (model->x_is_no_key)
        add_key(planner, (Key){everywhere(model), KEY_SURE});
    for (size_t i = 0; i < model->keys.count; i++)
        if (model->keys.items[i]->given)
            add_key(planner, (Key){model->keys.items[i], KEY_SURE});
    /* The first of the captures is `variable`, which is a key only once -y settles the measures. */
    FOR_EACH(const Profile, capture, model->captures) {
        const bool is_key = capture == model->captures.items
                                ? model->settings->mapping.y && !capture->constant
                                : !capture->constant || model->captures.count == 2;
        if (capture->given || is_key)
            add_key(planner, (Key){capture, KEY_CAPTURE});
    }
    for (size_t i = 0; i < model->keys.count; i++)
        if (!model->keys.items[i]->given)
            add_key(planner, (Key){model->keys.items[i], KEY_SURE});
    if (model->x_is_no_key)
        return;
    add_key(planner, (Key){row_label(model), KEY_LABEL});
    const TransformOptions *transform = &model->settings->transform;
    /* Several scores are a better place. */
    if (!transform->score_column || str_equal(transform->score_column, transform->reduce.column))
        add_key(planner, (Key){single_place(model), KEY_LABEL});
}

static bool is_doubtful(const Model *model, const Profile *profile) {
    const ColumnRole role = profile->role;
    const bool is_split_label = profile->column->consumed && !profile->numeric,
               is_free = role == COLUMN_ATTRIBUTE || role == COLUMN_OUTCOME ||
                         role == COLUMN_COORDINATE || is_split_label ||
                         (role == COLUMN_MEASURE && !profile->is_stacked) ||
                         (role == COLUMN_REPLICATE && !profile->numeric);
    const bool has_few_values =
        profile->distinct <= MOST_LABELS && recurs(profile) &&
        (profile->whole || !profile->numeric || looks_designed(model, profile));
    if (!is_free || profile->given || profile->is_operand || profile->constant ||
        profile->holds_lists || profile->holds_sentences ||
        2 * profile->missing >= model->table->rows || !has_few_values)
        return false;
    /* A sample's length or its prompt is no condition, however few the samples are. */
    if (profile->numeric
            ? role == COLUMN_ATTRIBUTE && !is_binary(profile) && !means_key(profile->name)
            : profile->longest > LONGEST_LABEL && !is_split_label)
        return false;
    /* Words may group the values of a key, but a number that the keys settle is only a result. */
    const ColumnList keys = profiles_columns(model->run, &model->keys);
    return !profile->numeric || means_key(profile->name) || profile->name == NAME_COUNT ||
           groups_vary_by(model->run, &keys, profile->column);
}

static int doubt_rank(const Profile *profile) {
    enum { NAMED_CONDITION, WORDS, NAMED_KEY, NUMBERS, OUTCOME };
    if (profile->name == NAME_CONDITION || profile->name == NAME_MODEL)
        return NAMED_CONDITION;
    if (means_measure(profile->name) || name_is_outcome(profile->column->name))
        return OUTCOME;
    if (!profile->numeric)
        return WORDS;
    return means_key(profile->name) ? NAMED_KEY : NUMBERS;
}

static int compare_doubts(const void *left, const void *right) {
    const Profile *a = *(Profile *const *)left, *b = *(Profile *const *)right;
    if (doubt_rank(a) != doubt_rank(b))
        return doubt_rank(a) - doubt_rank(b);
    if (a->distinct != b->distinct)
        return a->distinct < b->distinct ? -1 : 1;
    return strcmp(a->column->name, b->column->name);
}

/* A command that names x and y has said which columns matter. */
static void add_doubtful_keys(Planner *planner) {
    const Model *model = planner->model;
    const MappingOptions *given = &model->settings->mapping;
    ProfileList doubts = {0};
    if ((given->x && given->y) || model->x_is_no_key || is_detecting(model) ||
        model->keys.count > MOST_BESIDE_DOUBTS || model->table->rows > LARGE_ROWS)
        return;
    FOR_EACH(Profile, profile, model->profiles)
        if (is_doubtful(model, profile))
            PUSH(model->run, doubts, profile);
    SORT(doubts, compare_doubts);
    for (size_t i = 0; i < size_min(doubts.count, MOST_DOUBTS); i++)
        add_key(planner, (Key){doubts.items[i], KEY_DOUBTFUL,
                               .is_designed = looks_designed(model, doubts.items[i])});
}

static void list_points(Planner *planner) {
    Run *run = planner->model->run;
    ColumnList columns = {0};
    FOR_EACH(const Key, key, planner->keys)
        if (key->origin != KEY_CAPTURE && key->profile->distinct > 1)
            PUSH(run, columns, key->profile->column);
    if (columns.count < 2)
        return;
    Groups points = groups_by(run, &columns, planner->model->table->rows);
    planner->point_count = points.first_rows.count;
    FOR_EACH(Key, key, planner->keys)
        if (key->origin != KEY_CAPTURE)
            key->points = column_take(run, key->profile->column, points.first_rows.items,
                                      planner->point_count);
    groups_release(run, &points);
}

bool joins_scores(const Model *model) {
    return model->keys.count + size_max(model->captures.count, 1) <= 2;
}

/* Whether many are numbered layers or steps on one stem, as block1 and block2 are. */
static bool names_form_axis(Run *run, const Variables *variables) {
    NumberedName first = {{0}}, own;
    size_t numbered = 0;
    FOR_EACH(const Variable, variable, *variables) {
        const NameNumbers numbers = name_numbers(run, variable->name);
        if (!numbers.count || !numbers.items[0].column ||
            !name_is_position(numbers.items[0].column))
            continue;
        name_split_number(variable->name, 0, &own);
        first = numbered ? first : own;
        numbered += slice_equal(own.before, first.before) && slice_equal(own.after, first.after);
    }
    return numbered >= FEWEST_NUMBERED && 4 * numbered >= variables->count;
}

const Planner *planner_for(const Planner *base, Variables variables, size_t most_panels,
                           bool are_alike) {
    const Model *model = base->model;
    /* Scores of any scale have rates on one, and the parts of a stack are one quantity. */
    are_alike |= is_detecting(model) || model->settings->panel.stat.stack;
    Planner *planner = NEW(model->run, Planner);
    *planner = *base;
    planner->variables = (Variables){0};
    for (size_t i = 0; i < size_min(variables.count, MOST_VARIABLES); i++)
        PUSH(model->run, planner->variables, variables.items[i]);
    quantities_assign(&planner->variables, joins_scores(model));
    planner->names = dictionary_create(model->run);
    planner->names_are_axis = names_form_axis(model->run, &planner->variables);
    planner->most_panels = most_panels;
    planner->most_alike = 0;
    planner->joins_quantities = false;
    size_t members[MOST_VARIABLES] = {0};
    FOR_EACH(Variable, variable, planner->variables) {
        planner->joins_quantities |= are_alike && variable->quantity;
        variable->quantity = are_alike ? 0 : variable->quantity;
        planner->most_alike = size_max(planner->most_alike, ++members[variable->quantity]);
        dictionary_intern(model->run, planner->names, slice_of(variable->name));
    }
    return planner;
}

const Planner *planner_of(const Model *model) {
    Planner planner = {.model = model};
    add_keys(&planner);
    add_doubtful_keys(&planner);
    list_points(&planner);
    planner.counts = NEW_ARRAY(model->run, size_t, (size_t)1 << planner.keys.count);
    KeySet sure = 0;
    FOR_EACH(const Key, key, planner.keys) {
        sure |= key->origin == KEY_SURE ? key->bit : 0;
        planner.captures |= key->origin == KEY_CAPTURE ? key->bit : 0;
        planner.variable_key = key->is_variable ? key : planner.variable_key;
        planner.has_worded_key |=
            key->origin == KEY_SURE && !key->profile->numeric && !is_file_column(key->profile);
    }
    planner.has_samples = model->table->rows >= FEWEST_SAMPLES * keys_count(&planner, sure);
    return planner_for(&planner, variables_foremost(model, model->variables), MOST_PANELS, false);
}

size_t keys_count(const Planner *planner, KeySet set) {
    if (planner->counts[set])
        return planner->counts[set];
    const Column *columns[MOST_KEYS];
    size_t count = 0, captured = 1, values = 1;
    FOR_EACH(const Key, key, planner->keys) {
        if (!(set & key->bit) || key->profile->distinct == 1)
            continue;
        *(key->origin == KEY_CAPTURE ? &captured : &values) *= key->profile->distinct;
        if (key->origin != KEY_CAPTURE)
            columns[count++] = key->points;
    }
    if (count > 1)
        values = groups_count(planner->model->run, &(ColumnList){columns, count, 0},
                              planner->point_count);
    return planner->counts[set] =
               size_min(captured, size_max(planner->model->measures.count, 1)) * values;
}
