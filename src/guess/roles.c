#include "guess/steps.h"

#include "guess/keys.h"
#include "table/groups.h"
#include "table/steps.h"

static const double LINEAR_WITHIN = 2e-3; /* of its range: a fraction may be saved rounded */

/* A column that --derive makes of a capture does not exist yet, and the capture stands in for it.
 */
static void place(Model *model, const char *name, Place where) {
    const size_t late = strings_find(&model->row_steps.late_names, name);
    name = late < model->row_steps.captures.count ? model->row_steps.captures.items[late] : name;
    Profile *profile = name ? model_profile(model, table_find(model->table, name)) : NULL;
    for (size_t i = 0; name && i < model->captures.count; i++)
        if (str_equal_folded(model->captures.items[i].column->name, name))
            profile = &model->captures.items[i];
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
    const char *const styled[] = {mapping->color, mapping->dash, mapping->marker};
    const char *const panels[] = {mapping->panel, mapping->row, mapping->col};
    place(model, mapping->x, PLACE_X);
    place(model, settings->transform.reduce.column, PLACE_REDUCED);
    place_all(model, split_names(run, settings), PLACE_FILE);
    for (size_t i = 0; i < COUNT_OF(panels); i++)
        place(model, panels[i], PLACE_PANEL);
    place_all(model, series_names(run, model->table, settings), PLACE_SERIES);
    for (size_t i = 0; i < COUNT_OF(styled); i++)
        place(model, styled[i], PLACE_SERIES);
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
        for (size_t i = 0; i < values.stacks[stack].sources.count; i++)
            if (values.stacks[stack].sources.items[i])
                model_profile(model, values.stacks[stack].sources.items[i])->role =
                    stack == STACK_Y ? COLUMN_MEASURE : COLUMN_SPREAD;
}

static bool is_linear_in(const Profile *profile, const Profile *axis, size_t rows) {
    if (axis->texts || axis->distinct < 3 || profile->distinct != axis->distinct ||
        profile->missing)
        return false;
    const double slope = (profile->most - profile->least) / (axis->most - axis->least),
                 slack = LINEAR_WITHIN * (profile->most - profile->least) +
                         (profile->whole &&
                          slope * (axis->most - axis->least) > 5 * (double)axis->distinct);
    bool rises = true, falls = true;
    for (size_t row = 0; row < rows && (rises || falls); row++) {
        const double along = slope * (column_cell(axis->column, row).number - axis->least),
                     value = column_cell(profile->column, row).number;
        rises &= !(fabs(value - profile->least - along) > slack);
        falls &= !(fabs(profile->most - value - along) > slack);
    }
    return rises || falls;
}

static bool is_coordinate(const Model *model, const Profile *profile) {
    const NameKind name = profile->name;
    if (means_measure(name))
        return false;
    for (size_t i = 0; i < model->keys.count; i++)
        if (model->keys.items[i]->role == COLUMN_AXIS &&
            is_linear_in(profile, model->keys.items[i], model->table->rows))
            return true;
    const bool numbers_rows = profile->whole && profile->least <= 1 && profile->least >= 0 &&
                              (profile->most - profile->least + 1 == (double)model->table->rows ||
                               str_ends(profile->column->name, "_rank")) &&
                              profile->distinct == model->table->rows && profile->distinct > 3;
    return numbers_rows || name == NAME_DEPTH_MEASURE || name == NAME_ROW_INDEX ||
           name == NAME_TIMESTAMP || name == NAME_EPOCH ||
           (profile->whole && means_key(name) && name != NAME_SETTING && name != NAME_TIME);
}

static bool is_position_key(const Profile *key) {
    return means_position(key->name) ||
           (key->name == NAME_INDEX && name_numbers_tokens(key->column->name));
}

/* What is left once the keys are known. An attribute does not change along the axis; or, whatever
 * its name, from one sample of a point to the next, as a setting of its condition does not. */
static void assign_rest(Model *model) {
    enum { MANY_SAMPLES = 8 };
    Run *run = model->run;
    const size_t rows = model->table->rows;
    const ColumnList keys = profiles_columns(run, &model->keys);
    ColumnList unit = profiles_columns(run, &model->replicates);
    for (size_t i = 0; i < model->keys.count; i++)
        if (!is_position_key(model->keys.items[i]))
            PUSH(run, unit, model->keys.items[i]->column);
    const bool has_position = unit.count < keys.count + model->replicates.count;
    Groups units = {0}, points = {0};
    FOR_EACH(Profile, profile, model->profiles) {
        if (profile->role != COLUMN_OPEN)
            continue;
        const bool is_control =
                       strstr(profile->column->name, "control") || profile->name == NAME_CONTROL,
                   may_describe_unit =
                       has_position && !is_control &&
                       (!means_measure(profile->name) || profile->name == NAME_RESULT),
                   may_describe_point = profile->numeric && !is_control &&
                                        profile->name != NAME_SCORE &&
                                        MANY_SAMPLES * profile->distinct <= rows;
        if (may_describe_unit && !units.first_rows.count)
            units = groups_by(run, &unit, rows);
        if (may_describe_point && !points.first_rows.count)
            points = groups_by(run, &keys, rows);
        if (profile->column->inherited ||
            (may_describe_unit && 2 * units.first_rows.count <= rows &&
             !groups_vary(run, &units, profile->column, NULL)) ||
            (may_describe_point && MANY_SAMPLES * points.first_rows.count <= rows &&
             !groups_vary(run, &points, profile->column, NULL)))
            profile->role = COLUMN_ATTRIBUTE;
        else if (!profile->numeric)
            profile->role = COLUMN_OUTCOME;
        else
            profile->role = profile->least == profile->most ? COLUMN_CONSTANT
                            : is_coordinate(model, profile) ? COLUMN_COORDINATE
                                                            : COLUMN_MEASURE;
    }
    groups_release(run, &units);
    groups_release(run, &points);
}

Model model_of(Run *run, const Table *table, const Spec *spec) {
    const Settings *settings = spec_settings(run, spec, NULL);
    Model model = {run,
                   table,
                   table,
                   spec,
                   settings,
                   kind_under(run, settings->mapping.kind, spec),
                   profiles_of(run, table),
                   .row_steps = row_steps_of(run, table, settings)};
    const bool y_is_named = model.settings->mapping.y != NULL;
    model.spreads =
        spreads_find(run, &model.profiles, y_is_named && !strchr(model.settings->mapping.y, ','));
    find_operands(&model);
    read_options(&model);
    if (y_is_named)
        mark_values(&model);
    find_annotating_columns(&model);
    find_class_twins(&model);
    for (size_t i = 0; i < model.profiles.count; i++) {
        Profile *profile = &model.profiles.items[i];
        if (profile->role == COLUMN_OPEN && !profile->given)
            profile->role = model.spreads[i].owner                              ? COLUMN_SPREAD
                            : profile->column->consumed || profile->holds_lists ? COLUMN_UNUSED
                                                                                : COLUMN_OPEN;
    }
    if (!y_is_named)
        find_families(&model);
    FOR_EACH(const Measure, measure, model.measures)
        model_profile(&model, measure->column)->is_stacked = true;
    model.captures = profile_captures(&model);
    read_options(&model);
    FOR_EACH(Profile, profile, model.profiles)
        if (profile->role == COLUMN_OPEN && !profile->given && profile->constant)
            profile->role = COLUMN_CONSTANT;
    const Table *part = fewer_rows(&model);
    if (!part || !adopt_roles(&model, model_of(run, part, spec))) {
        find_keys(&model);
        assign_rest(&model);
    }
    find_variables(&model);
    return model;
}
