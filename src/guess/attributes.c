/* Conditions that tell no rows apart, because each sample or run has just one. */
#include "guess/keys.h"

/* A large table is judged by some of its units, which are even only as far as chance allows. */
static bool is_even(const Model *model, const Groups *units, const Profile *profile) {
    const Column *column = profile->column;
    size_t *counts = NEW_ARRAY(model->run, size_t, column->dictionary->spellings.count), most = 0;
    FOR_EACH(const Row, row, units->first_rows)
        most = size_max(most, ++counts[codes_at(&column->codes, *row)]);
    const double even = (double)units->first_rows.count / (double)profile->distinct;
    return (double)most <= even + (model->table->rows_read > LARGE_ROWS ? 3 * sqrt(even) : 0);
}

/* A fraction of its own for each prompt recurs evenly too, once for each seed. */
static bool scores_each_sample(const Model *model, const Profile *profile) {
    if (!profile->numeric || profile->whole)
        return false;
    FOR_EACH(Profile *const, ids, model->replicates)
        if ((*ids)->name == NAME_SAMPLE && (*ids)->distinct == profile->distinct &&
            !groups_vary_by(model->run, &(ColumnList){&(*ids)->column, 1, 1}, profile->column))
            return true;
    return false;
}

/* A number with no telling name must have the same count of units at each value. */
static bool is_class(const Model *model, const Groups *units, const Profile *profile) {
    const NameKind name = profile->name;
    const bool is_named = means_key(name) && name != NAME_ROW_INDEX,
               is_measure = means_measure(name) && !(name == NAME_RESULT && is_binary(profile)),
               has_gaps = 4 * profile->missing > column_length(profile->column);
    if (profile->numeric ? is_measure || name == NAME_COUNT : has_gaps)
        return false;
    if (is_named && profile->distinct <= FEW_LABELS &&
        (name == NAME_CONDITION || name == NAME_SETTING || !profile->numeric))
        return true;
    return is_well_filled(profile, units->first_rows.count) &&
           (is_named || (profile->distinct <= FEW_LABELS && !scores_each_sample(model, profile))) &&
           (!profile->numeric || is_binary(profile) || is_even(model, units, profile));
}

typedef enum { WITH_NAMES, WITHOUT_NAMES, OF_EVEN_WORDS } ClassColumns;

/* Adds those columns that `unit` settles. */
static bool add_classes(Model *model, const ColumnList *unit, ClassColumns classes,
                        bool has_conditions) {
    Run *run = model->run;
    const size_t known = model->keys.count;
    Groups units = {0};
    FOR_EACH(Profile, profile, model->profiles) {
        const bool is_result =
            has_conditions && (profile->name == NAME_RESULT || profile->name == NAME_TEXT);
        if (profile->role != COLUMN_OPEN || means_key(profile->name) != (classes == WITH_NAMES) ||
            is_result || !is_well_filled(profile, SIZE_MAX) || profile->column->plain ||
            is_file_column(profile))
            continue;
        units = units.first_rows.count ? units : groups_by(run, unit, model->table->rows);
        const ColumnList keys = profiles_columns(run, &model->keys);
        if (groups_vary(run, &units, profile->column, NULL) || !is_class(model, &units, profile) ||
            !has_other_numbers(model, profile) || !groups_vary_by(run, &keys, profile->column) ||
            (classes == OF_EVEN_WORDS && (profile->numeric || !is_even(model, &units, profile))))
            continue;
        profile->role = is_ordered(profile) ? COLUMN_AXIS : COLUMN_CONDITION;
        PUSH(run, model->keys, profile);
    }
    groups_release(run, &units);
    return model->keys.count > known;
}

void find_attributes(Model *model) {
    const ColumnList replicates = profiles_columns(model->run, &model->replicates);
    ColumnList unit = profiles_columns(model->run, &model->replicates);
    FOR_EACH(Profile *const, key, model->keys)
        if ((*key)->role != COLUMN_AXIS && (*key)->given != PLACE_X)
            PUSH(model->run, unit, (*key)->column);
    /* Each model may number its samples anew. But with no name to say so, what differs between the
     * conditions of one sample is a result, as its prediction is. */
    const bool has_conditions = unit.count > replicates.count;
    const bool has_named = add_classes(model, &unit, WITH_NAMES, has_conditions);
    add_classes(model, &replicates, has_named ? OF_EVEN_WORDS : WITHOUT_NAMES, has_conditions);
}
