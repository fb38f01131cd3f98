/* Gives each column of a table its role. */
#include "guess/steps.h"

#include "guess/keys.h"

enum { MANY_SAMPLES = 8 };

static const double LINEAR_WITHIN = 2e-3; /* of its range: a fraction may be saved rounded */

/* A capture stands in for a column that --derive will make of it. */
static void place(Model *model, const char *name, Place where) {
    if (!name)
        return;
    const char *behind = capture_behind(&model->row_steps, name);
    name = behind ? behind : name;
    Profile *profile = model_find(model, name);
    FOR_EACH(Profile, capture, model->captures)
        if (str_equal_folded(capture->column->name, name))
            profile = capture;
    if (profile && !profile->given && !profile->is_operand)
        profile->given = where;
}

static void place_all(Model *model, Strings names, Place where) {
    for (size_t i = 0; i < names.count; i++)
        place(model, names.items[i], where);
}

static void read_options(Model *model) {
    Run *run = model->run;
    const Settings *settings = model->settings;
    const MappingOptions *mapping = &settings->mapping;
    place(model, mapping->x, PLACE_X);
    place(model, settings->transform.reduce.column, PLACE_REDUCED);
    place_all(model, split_names(run, settings), PLACE_FILE);
    place(model, mapping->panel, PLACE_PANEL);
    place(model, mapping->row, PLACE_PANEL);
    place(model, mapping->col, PLACE_PANEL);
    place_all(model, series_names(run, model->table, settings), PLACE_SERIES);
    place(model, mapping->color, PLACE_SERIES);
    place(model, mapping->dash, PLACE_SERIES);
    place(model, mapping->marker, PLACE_SERIES);
    place(model, settings->panel.stat.unit, PLACE_UNIT);
    place_all(model, pool_names(run, model->table, settings), PLACE_POOLED);
    place(model, settings->transform.score_column, PLACE_SERIES);
    if (has_several_estimators(&settings->panel.stat))
        place(model, ESTIMATOR_COLUMN, PLACE_PANEL);
    if (mapping->y2)
        place(model, VARIABLE_COLUMN, PLACE_SERIES);
}

/* A table with a row for each measure, and a column for each thing that their names hold. */
static Profiles profile_captures(const Model *model) {
    Run *run = model->run;
    if (!model->measures.count || !measures_are_wide(&model->measures))
        return (Profiles){0};
    Table *names = measures_table(run, &model->measures);
    layers_read_numbers(run, names);
    return profiles_of(run, names);
}

static void mark_values(Model *model) {
    const Values values = values_find(model, model->settings->mapping.y, NULL);
    model->measures = values.measures;
    for (StackName stack = STACK_COUNT; stack-- > STACK_Y;)
        FOR_EACH(const Column *const, source, values.stacks[stack].sources)
            if (*source)
                model_profile(model, *source)->role =
                    stack == STACK_Y ? COLUMN_MEASURE : COLUMN_SPREAD;
}

static bool is_linear_in(const Profile *profile, const Profile *axis, size_t rows) {
    if (axis->texts || axis->distinct < 3 || profile->distinct != axis->distinct ||
        profile->missing)
        return false;
    const double range = profile->most - profile->least, slope = range / (axis->most - axis->least);
    const bool may_be_rounded =
        profile->whole && slope * (axis->most - axis->least) > 5 * (double)axis->distinct;
    const double slack = LINEAR_WITHIN * range + may_be_rounded;
    bool rises = true, falls = true;
    for (size_t row = 0; row < rows && (rises || falls); row++) {
        const double along = slope * (number_in(axis, row) - axis->least),
                     value = number_in(profile, row);
        rises &= !(fabs(value - profile->least - along) > slack);
        falls &= !(fabs(profile->most - value - along) > slack);
    }
    return rises || falls;
}

static bool is_coordinate(const Model *model, const Profile *profile) {
    const NameKind name = profile->name;
    if (means_measure(name))
        return false;
    const size_t rows = model->table->rows;
    FOR_EACH(Profile *const, key, model->keys)
        if ((*key)->role == COLUMN_AXIS && is_linear_in(profile, *key, rows))
            return true;
    const bool is_rank = profile->whole && str_ends(profile->column->name, "_rank"),
               numbers_rows = (counts_up(profile) || is_rank) && profile->least >= 0 &&
                              profile->least <= 1 && profile->distinct == rows && rows > 3;
    return numbers_rows || name == NAME_DEPTH_MEASURE || name == NAME_ROW_INDEX ||
           name == NAME_TIMESTAMP || name == NAME_EPOCH ||
           (profile->whole && means_key(name) && name != NAME_SETTING && name != NAME_TIME);
}

static bool is_position_key(const Profile *key) {
    return means_position(key->name) ||
           (key->name == NAME_INDEX && name_numbers_tokens(key->column->name));
}

/* Rows that belong together, as those of a line do. They are grouped once that is needed. */
typedef struct {
    ColumnList columns;
    size_t fewest_rows; /* in each group, on average, for a value to be the group's own */
    Groups groups;
} Unit;

static bool describes(const Model *model, const Profile *profile, Unit *unit) {
    if (!unit->groups.first_rows.count)
        unit->groups = groups_by(model->run, &unit->columns, model->table->rows);
    return unit->fewest_rows * unit->groups.first_rows.count <= model->table->rows &&
           !groups_vary(model->run, &unit->groups, profile->column, NULL);
}

/* An attribute does not change along a line; or, whatever its name, from one sample of a point to
 * the next, as a setting of its condition does not. `line` is NULL where there is no position. */
static bool is_attribute(const Model *model, const Profile *profile, Unit *line, Unit *point) {
    const NameKind name = profile->name;
    if (profile->column->inherited)
        return true;
    if (name == NAME_CONTROL || strstr(profile->column->name, "control"))
        return false;
    if (line && (!means_measure(name) || name == NAME_RESULT) && describes(model, profile, line))
        return true;
    return profile->numeric && name != NAME_SCORE &&
           MANY_SAMPLES * profile->distinct <= model->table->rows &&
           describes(model, profile, point);
}

/* What is left once the keys are known. */
static void assign_rest(Model *model) {
    Run *run = model->run;
    Unit line = {profiles_columns(run, &model->replicates), 2},
         point = {profiles_columns(run, &model->keys), MANY_SAMPLES};
    FOR_EACH(Profile *const, key, model->keys)
        if (!is_position_key(*key))
            PUSH(run, line.columns, (*key)->column);
    const bool has_position = line.columns.count < model->keys.count + model->replicates.count;
    FOR_EACH(Profile, profile, model->profiles) {
        if (profile->role != COLUMN_OPEN)
            continue;
        if (is_attribute(model, profile, has_position ? &line : NULL, &point))
            profile->role = COLUMN_ATTRIBUTE;
        else if (!profile->numeric)
            profile->role = COLUMN_OUTCOME;
        else if (profile->least == profile->most)
            profile->role = COLUMN_CONSTANT;
        else
            profile->role = is_coordinate(model, profile) ? COLUMN_COORDINATE : COLUMN_MEASURE;
    }
    groups_release(run, &line.groups);
    groups_release(run, &point.groups);
}

Model model_of(Run *run, const Table *table, const Spec *spec) {
    const Settings *settings = spec_settings(run, spec, NULL);
    const Kind *kind = kind_under(run, settings->mapping.kind, spec);
    Model model = {run,
                   table,
                   table,
                   spec,
                   settings,
                   kind,
                   profiles_of(run, table),
                   .row_steps = row_steps_of(run, table, settings)};
    const char *y = settings->mapping.y;
    model.spreads = spreads_find(run, &model.profiles, y && !strchr(y, ','));
    find_operands(&model);
    read_options(&model);
    if (y)
        mark_values(&model);
    find_annotating_columns(&model);
    find_class_twins(&model);
    FOR_EACH(Profile, profile, model.profiles) {
        if (is_undecided(profile) && model_spread(&model, profile->column)->owner)
            profile->role = COLUMN_SPREAD;
        if (is_undecided(profile) && (profile->column->consumed || profile->holds_lists))
            profile->role = COLUMN_UNUSED;
    }
    if (!y)
        find_families(&model);
    FOR_EACH(const Measure, measure, model.measures)
        model_profile(&model, measure->column)->is_stacked = true;
    model.captures = profile_captures(&model);
    read_options(&model);
    FOR_EACH(Profile, profile, model.profiles)
        if (is_undecided(profile) && profile->constant)
            profile->role = COLUMN_CONSTANT;
    const Table *part = fewer_rows(&model);
    if (!part || !adopt_roles(&model, model_of(run, part, spec))) {
        find_keys(&model);
        assign_rest(&model);
    }
    find_variables(&model);
    return model;
}
