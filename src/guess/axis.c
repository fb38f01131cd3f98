/* An axis for a table whose keys have none. */
#include "guess/keys.h"

#include "table/names.h"

enum { MOST_LAYERS = 64, FEW_ROWS = 8, SHORTEST_LINE = 4, SMALLEST_MATRIX = 6, JUDGED_COLUMNS = 8 };

/* Of the squared steps between neighbours, over what shuffled rows would give. */
static const double SMOOTH_BELOW = 0.5, NOISY_ABOVE = 0.75;

static double roughness(const double *values, size_t length) {
    double sum = 0, squares = 0, steps = 0, count = 0, previous = NAN;
    for (const double *value = values; value < values + length; value++) {
        if (isnan(*value))
            continue;
        steps += isnan(previous) ? 0 : (*value - previous) * (*value - previous);
        previous = *value;
        sum += *value;
        squares += *value * *value;
        count++;
    }
    return steps / (2 * (squares - sum * sum / count));
}

static double column_roughness(Run *run, const Column *column, size_t rows) {
    double *values = NEW_ARRAY(run, double, rows);
    for (size_t row = 0; row < rows; row++)
        values[row] = column_cell(column, row).number;
    const double rough = roughness(values, rows);
    run_release(run, values);
    return rough;
}

bool only_counts(const Model *model, const Profile *profile) {
    const bool counts = (profile->name == NAME_OTHER || profile->name == NAME_TEXT) &&
                        profile->whole && !profile->texts && !profile->missing &&
                        profile->least >= 0 && profile->least <= 1 &&
                        profile->most - profile->least + 1 == (double)profile->distinct;
    if (!counts || profile->distinct < FEW_ROWS || !recurs(profile))
        return false;
    const Column *measure = model_column_of(model, model->variables.items);
    double *means = NEW_ARRAY(model->run, double, 2 * profile->distinct),
           *sizes = means + profile->distinct;
    for (size_t row = 0; row < model->table->rows; row++) {
        const size_t at = (size_t)(column_cell(profile->column, row).number - profile->least);
        const double value = column_cell(measure, row).number;
        if (isfinite(value))
            means[at] += (value - means[at]) / ++sizes[at];
    }
    return roughness(means, profile->distinct) > NOISY_ABOVE;
}

/* Runs of `length` rows are layers or steps if they change smoothly, or are short and the only
 * axis there could be. They are samples if they are all at one layer, or are named like membership
 * scores. */
static bool rows_form_curves(const Model *model, size_t length, bool has_rival) {
    double rough = 0, judged = 0;
    FOR_EACH(const Profile, profile, model->profiles) {
        const Words words = words_of(slice_of(profile->column->name));
        const bool is_one_layer = means_position(profile->name) && length == model->table->rows &&
                                  !profile->column->inherited;
        if (is_one_layer || profile->name == NAME_MIN_K || words_have(&words, MEMBERSHIP_WORDS))
            return false;
        if ((profile->role == COLUMN_OPEN || profile->role == COLUMN_MEASURE) && profile->numeric &&
            profile->name != NAME_ROW_INDEX && !profile->constant && judged < JUDGED_COLUMNS) {
            rough += column_roughness(model->run, profile->column, length);
            judged++;
        }
    }
    return length > 1 && ((length <= MOST_LAYERS && !has_rival) || rough < SMOOTH_BELOW * judged);
}

/* How many times the column starts anew, if it otherwise rises; else SIZE_MAX. It may
 * start anew only where a key changes. */
static size_t count_restarts(const Model *model, const Profile *profile, bool may_tie) {
    size_t restarts = 0;
    for (size_t row = 1; row < model->table->rows; row++) {
        const double step =
            column_cell(profile->column, row).number - column_cell(profile->column, row - 1).number;
        if (step > 0 || (may_tie && step == 0))
            continue;
        bool is_new_line = false;
        for (size_t i = 0; i < model->keys.count; i++)
            is_new_line |= column_key(model->keys.items[i]->column, row) !=
                           column_key(model->keys.items[i]->column, row - 1);
        if (!is_new_line)
            return SIZE_MAX;
        restarts += step < 0;
    }
    return restarts;
}

static bool rises(const Model *model, const Profile *profile) {
    return count_restarts(model, profile, false) == 0;
}

static bool is_false_positive_rate(const Profile *profile) {
    return str_equal_folded(profile->column->name, "fpr");
}

/* Lines need not share their positions: each model has its own FLOPs, and each ROC curve its own
 * false-positive rates. Those come first of the numbers, and only rise within a line. */
static Profile *find_own_positions(const Model *model, const Profile *index) {
    bool is_first = true;
    Profile *found = NULL;
    for (size_t i = 0; model->table->rows > FEW_ROWS && i < model->profiles.count; i++) {
        Profile *profile = &model->profiles.items[i];
        if (profile->role != COLUMN_OPEN || !profile->numeric || profile == index ||
            profile->column->inherited || !has_other_numbers(model, profile))
            continue;
        const bool is_fpr = is_false_positive_rate(profile);
        if (is_fpr || (is_first && !means_measure(profile->name) && (profile->whole || !index))) {
            const size_t restarts = count_restarts(model, profile, is_fpr);
            if (restarts <= model->table->rows / SHORTEST_LINE && (restarts || is_fpr))
                found = profile;
        }
        is_first = false;
    }
    /* The threshold of a ROC curve is its position again. */
    for (size_t i = 0; found && i < model->profiles.count; i++)
        if (model->profiles.items[i].role == COLUMN_OPEN &&
            model->profiles.items[i].name == NAME_SETTING)
            model->profiles.items[i].role = COLUMN_COORDINATE;
    return found;
}

/* How likely a column with a value for each row is to be what the rows vary in; 0 if it is not. */
static int sweep_evidence(const Model *model, const Profile *profile, bool has_replicates) {
    const NameKind name = profile->name;
    const size_t rows = model->table->rows;
    const bool is_date = name == NAME_TIMESTAMP && !profile->numeric;
    if (profile->distinct != rows || profile->missing || means_measure(name) ||
        name == NAME_ROW_INDEX ||
        !(is_date || (profile->numeric && profile->role == COLUMN_OPEN)) ||
        !has_other_numbers(model, profile))
        return 0;
    if (name == NAME_TIME || name == NAME_SETTING || has_replicates)
        return name == NAME_TIME || name == NAME_SETTING ? 5 : 0;
    if (name == NAME_TIMESTAMP)
        return 1;
    if (profile == model->profiles.items && rises(model, profile))
        return 4;
    if (!profile->whole)
        return 0;
    return fmod(profile->most - profile->least, (double)rows - 1) == 0 ? 3
           : rows <= MOST_LAYERS || rises(model, profile)              ? 2
                                                                       : 0;
}

static Profile *find_sweep(const Model *model, bool has_replicates) {
    Profile *sweep = NULL;
    int best = 0;
    FOR_EACH(Profile, profile, model->profiles) {
        const int evidence = sweep_evidence(model, profile, has_replicates);
        if (evidence > best || (sweep && evidence == best && profile->least < sweep->least)) {
            sweep = profile;
            best = evidence;
        }
    }
    return sweep;
}

/* Rows beside bare columns, or labelled just as the columns are, belong to a matrix. */
static bool labels_matrix_rows(const Model *model, const Profile *index) {
    for (size_t i = 1; i < model->captures.count; i++) {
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

/* A column of row numbers. If it is a key, it is taken for a replicate until it proves otherwise.
 */
static Profile *take_index(Model *model) {
    Profile *index = NULL;
    for (size_t i = 0; !index && i < model->profiles.count; i++) {
        Profile *profile = &model->profiles.items[i];
        if (profile->name == NAME_ROW_INDEX && profile->numeric && !profile->given &&
            profile->role <= COLUMN_CONDITION)
            index = profile;
    }
    size_t kept = 0;
    for (size_t i = 0; i < model->keys.count; i++)
        if (model->keys.items[i] != index)
            model->keys.items[kept++] = model->keys.items[i];
    if (kept < model->keys.count)
        index->role = COLUMN_REPLICATE;
    model->keys.count = kept;
    return index;
}

/* Whether the columns' names hold something that could be x. */
static bool has_free_capture(const Model *model) {
    for (size_t i = 1; i < model->captures.count; i++)
        if (!model->captures.items[i].given)
            return true;
    return false;
}

static bool needs_axis(const Model *model) {
    const MappingOptions *given = &model->settings->mapping;
    for (size_t i = 0; i < model->keys.count; i++) {
        const Profile *key = model->keys.items[i];
        if (key->role == COLUMN_AXIS && (key->name != NAME_OTHER || key->distinct > FEW_ROWS))
            return false;
    }
    const bool rows_are_samples =
        model->x_is_no_key || kind_obeys(model->kind, "whiskers") || is_detecting(model);
    return !has_free_capture(model) && !given->x && !rows_are_samples;
}

void find_missing_axis(Model *model, bool has_ids) {
    const bool has_replicates = has_ids || model->replicates.count;
    Profile *index = take_index(model);
    const bool is_needed = needs_axis(model);
    Profile *own = is_needed && !has_replicates && (model->has_repeats || index)
                       ? find_own_positions(model, index)
                       : NULL;
    Profile *axis = own || model->keys.count ? own : find_sweep(model, has_replicates);
    /* Beside a column for each layer, a number for each row may as well be its id. */
    if (axis && !is_needed && (!has_free_capture(model) || axis->name == NAME_OTHER))
        axis = NULL;
    const Profile *file = model->keys.count == 1 && is_file_column(model->keys.items[0])
                              ? model->keys.items[0]
                              : NULL;
    model->is_path =
        own && is_false_positive_rate(own) && count_restarts(model, own, false) == SIZE_MAX;
    model->has_repeats = own || (model->has_repeats && !axis);
    if (!axis && index && labels_matrix_rows(model, index)) {
        axis = index;
    } else if (!axis && index && index->role == COLUMN_REPLICATE) {
        const bool is_open =
            !has_ids && !model->x_is_no_key && !has_position_key(model) && !has_free_capture(model);
        axis = is_open && rows_form_curves(model, index->distinct, !is_needed) ? index : NULL;
    } else if (!axis && is_needed && !has_replicates && model->has_repeats &&
               (file || !model->keys.count) &&
               rows_form_curves(model, model->table->rows / (file ? file->distinct : 1), false)) {
        axis = index;
        model->needs_index = !index;
    }
    if (axis) {
        axis->role = COLUMN_AXIS;
        PUSH(model->run, model->keys, axis);
    }
}
