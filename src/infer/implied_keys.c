/* Keys that do not show by telling rows apart. */
#include "infer/keys.h"

#include "table/words.h"

enum { MOST_LAYERS = 64, FEW_ROWS = 8, SMALLEST_MATRIX = 6, FEW_VALUES = 12, JUDGED_COLUMNS = 8 };

/* Of the squared steps between neighbours, over what shuffled rows would give. */
static const double SMOOTH_BELOW = 0.5;

static double roughness(const Column *column, size_t rows) {
    double sum = 0, squares = 0, steps = 0, count = 0, previous = NAN;
    for (size_t row = 0; row < rows; row++) {
        const double value = column_cell(column, row).number;
        if (isnan(value))
            continue;
        steps += isnan(previous) ? 0 : (value - previous) * (value - previous);
        previous = value;
        sum += value;
        squares += value * value;
        count++;
    }
    return steps / (2 * (squares - sum * sum / count));
}

/* Rows in order are layers or steps if they are few or change smoothly; else they are samples. */
static bool rows_form_curves(const Model *model, size_t length) {
    double rough = 0, judged = 0;
    for (size_t i = 0; i < model->profiles.count; i++) {
        const Profile *profile = &model->profiles.items[i];
        const Words words = words_of(slice_of(profile->column->name));
        if (profile->name == NAME_MIN_K ||
            (kind_is_position(profile->name) && profile->constant && length == model->table->rows &&
             !profile->column->inherited) ||
            words_have(&words, "member|members|nonmember|nonmembers|zlib"))
            return false;
        if ((profile->role == COLUMN_OPEN || profile->role == COLUMN_MEASURE) && profile->numeric &&
            profile->name != NAME_ROW_INDEX && !profile->constant && judged < JUDGED_COLUMNS) {
            rough += roughness(profile->column, length);
            judged++;
        }
    }
    return length > 1 && (length <= MOST_LAYERS || rough < SMOOTH_BELOW * judged);
}

static bool rises(const Profile *profile) {
    for (size_t row = 1; row < column_length(profile->column); row++)
        if (!(column_cell(profile->column, row).number >
              column_cell(profile->column, row - 1).number))
            return false;
    return true;
}

/* How likely a column with a value for each row is to be what the rows vary in; 0 if it is not. */
static double sweep_evidence(const Model *model, const Profile *profile, bool has_replicates) {
    const NameKind name = profile->name;
    const size_t rows = model->table->rows;
    if (profile->distinct != rows || profile->missing || kind_is_measure(name) ||
        name == NAME_ROW_INDEX ||
        profile->role !=
            (name == NAME_TIMESTAMP && !profile->numeric ? COLUMN_REPLICATE : COLUMN_OPEN))
        return 0;
    if (!has_other_numbers(model, profile))
        return 0;
    if (name == NAME_TIME || name == NAME_SETTING)
        return profile->numeric ? 4 : 0;
    if (has_replicates || !(profile->numeric || name == NAME_TIMESTAMP))
        return 0;
    const bool is_even =
        profile->whole && fmod(profile->most - profile->least, (double)rows - 1) == 0;
    return name == NAME_TIMESTAMP                                                   ? 0.5
           : is_even && (rises(profile) || rows <= FEW_ROWS)                        ? 3
           : rises(profile) && (profile->whole || profile == model->profiles.items) ? 2
                                                                                    : 0;
}

static void add_axis(Model *model, Profile *axis) {
    axis->role = COLUMN_AXIS;
    PUSH(model->run, model->keys, axis);
}

/* Rows labelled just as the columns are, as in a saved layer-by-layer matrix, are no samples. */
static bool labels_matrix_rows(const Model *model, const Profile *index) {
    for (size_t i = 0; i < model->captures.count; i++) {
        const Profile *capture = &model->captures.items[i];
        if (str_equal(capture->column->name, "column")
                ? index->distinct <= MOST_LAYERS && !model->keys.count &&
                      is_digit(*model->measures.items[0].column->name)
                : index->distinct >= SMALLEST_MATRIX && capture->distinct == index->distinct &&
                      capture->least == index->least && capture->most == index->most)
            return true;
    }
    const Profile *column = model_profile(model, table_exact(model->table, "column"));
    return column && column->role == COLUMN_AXIS;
}

void find_missing_axis(Model *model, bool has_ids) {
    const bool has_replicates = has_ids || model->replicates.count;
    Profile *index = NULL, *sweep = NULL;
    size_t others = 0, files = 0, kept = 0;
    /* Boxes need rows to summarise, and no axis. */
    bool has_axis = model->captures.count > 1 || model->settings->mapping.x ||
                    model->settings->mapping.kind == KIND_box;
    for (size_t i = 0; i < model->keys.count; i++) {
        Profile *key = model->keys.items[i];
        if (key->name == NAME_ROW_INDEX && key->numeric && !key->given) {
            index = key;
            index->role = COLUMN_REPLICATE;
            continue;
        }
        has_axis |= key->role == COLUMN_AXIS &&
                    (key->numeric ? key->name != NAME_OTHER || key->distinct > FEW_ROWS
                                  : kind_is_position(key->name));
        files += is_file_column(key);
        others++;
        model->keys.items[kept++] = key;
    }
    model->keys.count = kept;
    const bool index_is_key = index != NULL;
    double best = 0;
    for (size_t i = 0; i < model->profiles.count; i++) {
        Profile *profile = &model->profiles.items[i];
        const double evidence =
            has_axis || others ? 0 : sweep_evidence(model, profile, has_replicates);
        if (evidence > best || (sweep && evidence == best && profile->least < sweep->least))
            sweep = profile;
        best = fmax(best, evidence);
        if (!index && profile->name == NAME_ROW_INDEX && profile->numeric &&
            profile->role == COLUMN_OPEN)
            index = profile;
    }
    if (sweep) {
        add_axis(model, sweep);
        model->has_repeats = false;
    } else if (index && labels_matrix_rows(model, index)) {
        add_axis(model, index);
    } else if (!has_axis &&
               (index_is_key ? !has_ids
                             : !has_replicates && others == files && model->has_repeats) &&
               rows_form_curves(model, index_is_key
                                           ? index->distinct
                                           : model->table->rows /
                                                 (files ? model->keys.items[0]->distinct : 1))) {
        if (index)
            add_axis(model, index);
        model->needs_index = !index;
    }
}

/* A number with no telling name must have the same count of units at each value. */
static bool is_even(Run *run, const Groups *units, const Profile *profile) {
    size_t *counts = NEW_ARRAY(run, size_t, profile->column->dictionary->spellings.count), most = 0;
    for (size_t i = 0; i < units->first_rows.count; i++)
        most =
            size_max(most, ++counts[codes_at(&profile->column->codes, units->first_rows.items[i])]);
    return most * profile->distinct == units->first_rows.count;
}

static bool is_class(Run *run, const Groups *units, const Profile *profile) {
    const NameKind name = profile->name;
    const bool is_named = kind_is_key(name) && name != NAME_ROW_INDEX;
    if (profile->numeric && (name == NAME_COUNT || (kind_is_measure(name) &&
                                                    !(name == NAME_RESULT && is_binary(profile)))))
        return false;
    if (4 * profile->missing > column_length(profile->column) && !profile->numeric)
        return false;
    if (is_named && profile->distinct <= FEW_VALUES &&
        (name == NAME_CONDITION || !profile->numeric))
        return true;
    return is_well_filled(profile, units->first_rows.count) &&
           (is_named || profile->distinct <= FEW_VALUES) &&
           (!profile->numeric || is_binary(profile) || is_even(run, units, profile));
}

void find_attributes(Model *model) {
    Run *run = model->run;
    ColumnList conditions = {0};
    for (size_t i = 0; i < model->keys.count; i++)
        if (model->keys.items[i]->role != COLUMN_AXIS && model->keys.items[i]->given != PLACE_X)
            PUSH(run, conditions, model->keys.items[i]->column);
    Groups units[2] = {{{0}}};
    ProfileList classes[2] = {{0}}; /* those with telling names, and the others */
    for (size_t i = 0; i < model->profiles.count; i++) {
        Profile *profile = &model->profiles.items[i];
        if (profile->role != COLUMN_OPEN || profile->column->plain ||
            !is_well_filled(profile, SIZE_MAX))
            continue;
        /* Each model may number its samples anew. But with no name to say so, what differs
         * between the conditions of one sample is a result, as its prediction is. */
        const size_t kind = !kind_is_key(profile->name);
        ColumnList unit = profiles_columns(run, &model->replicates);
        columns_add_all(run, &unit, kind ? &(ColumnList){0} : &conditions);
        units[kind] =
            units[kind].first_rows.count ? units[kind] : groups_by(run, &unit, model->table->rows);
        const bool is_result =
            conditions.count && (profile->name == NAME_RESULT || profile->name == NAME_TEXT);
        if (!is_result && !groups_vary(run, &units[kind], profile->column, NULL) &&
            is_class(run, &units[kind], profile) && has_other_numbers(model, profile))
            PUSH(run, classes[kind], profile);
    }
    groups_release(run, &units[0]);
    groups_release(run, &units[1]);
    ColumnList keys = profiles_columns(run, &model->keys);
    for (size_t kind = 0, known = keys.count; kind < COUNT_OF(classes) && keys.count == known;
         kind++) {
        for (size_t i = 0; i < classes[kind].count; i++) {
            Profile *class = classes[kind].items[i];
            if (!groups_vary_by(run, &keys, class->column))
                continue;
            class->role = is_ordered(class) && class->numeric ? COLUMN_AXIS : COLUMN_CONDITION;
            PUSH(run, model->keys, class);
            PUSH(run, keys, class->column);
        }
    }
}
