/* An axis for a table whose keys have none. */
#include "guess/keys.h"

enum { MOST_LAYERS = 64, FEW_ROWS = 8, SHORTEST_LINE = 4, SMALLEST_MATRIX = 6, JUDGED_COLUMNS = 8 };

/* Of a sequence's roughness. */
static const double SMOOTH_BELOW = 0.5, NOISY_ABOVE = 0.75;

static double column_roughness(const Profile *profile, size_t rows) {
    Sequence values = {0};
    for (size_t row = 0; row < rows; row++)
        sequence_add(&values, number_in(profile, row));
    return sequence_roughness(&values);
}

bool only_counts(const Model *model, const Profile *profile) {
    const bool counts = (profile->name == NAME_OTHER || profile->name == NAME_TEXT) &&
                        counts_up(profile) && !profile->texts && !profile->missing &&
                        profile->least >= 0 && profile->least <= 1;
    if (!counts || profile->distinct < FEW_ROWS || !recurs(profile))
        return false;
    const Column *measure = model_column_of(model, model->variables.items);
    double *means = NEW_ARRAY(model->run, double, 2 * profile->distinct),
           *sizes = means + profile->distinct;
    for (size_t row = 0; row < model->table->rows; row++) {
        const size_t at = (size_t)(number_in(profile, row) - profile->least);
        const double value = column_cell(measure, row).number;
        if (isfinite(value))
            means[at] += (value - means[at]) / ++sizes[at];
    }
    Sequence along = {0};
    for (size_t i = 0; i < profile->distinct; i++)
        sequence_add(&along, means[i]);
    return sequence_roughness(&along) > NOISY_ABOVE;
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
            rough += column_roughness(profile, length);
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
        const double step = number_in(profile, row) - number_in(profile, row - 1);
        if (step > 0 || (may_tie && step == 0))
            continue;
        bool is_new_line = false;
        FOR_EACH(Profile *const, key, model->keys)
            is_new_line |= column_key((*key)->column, row) != column_key((*key)->column, row - 1);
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
    FOR_EACH(Profile, profile, model->profiles) {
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
    FOR_EACH(Profile, profile, model->profiles)
        if (found && profile->role == COLUMN_OPEN && profile->name == NAME_SETTING)
            profile->role = COLUMN_COORDINATE;
    return found;
}

/* Why a column with a value for each row may be what the rows vary in, the weakest reason first. */
typedef enum { NO_SWEEP, BY_DATE, BY_WHOLE_NUMBERS, BY_EVEN_STEPS, BY_LEADING, BY_NAME } Evidence;

static Evidence sweep_evidence(const Model *model, const Profile *profile, bool has_replicates) {
    const NameKind name = profile->name;
    const size_t rows = model->table->rows;
    const bool is_free = profile->numeric ? profile->role == COLUMN_OPEN : name == NAME_TIMESTAMP;
    if (!is_free || profile->distinct != rows || profile->missing || means_measure(name) ||
        name == NAME_ROW_INDEX || !has_other_numbers(model, profile))
        return NO_SWEEP;
    if (name == NAME_TIME || name == NAME_SETTING)
        return BY_NAME;
    if (has_replicates)
        return NO_SWEEP;
    if (name == NAME_TIMESTAMP)
        return BY_DATE;
    if (profile == model->profiles.items && rises(model, profile))
        return BY_LEADING;
    if (!profile->whole)
        return NO_SWEEP;
    if (fmod(profile->most - profile->least, (double)rows - 1) == 0)
        return BY_EVEN_STEPS;
    return rows <= MOST_LAYERS || rises(model, profile) ? BY_WHOLE_NUMBERS : NO_SWEEP;
}

static Profile *find_sweep(const Model *model, bool has_replicates) {
    Profile *sweep = NULL;
    Evidence best = NO_SWEEP;
    FOR_EACH(Profile, profile, model->profiles) {
        const Evidence evidence = sweep_evidence(model, profile, has_replicates);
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
        const bool has_bare_columns = index->distinct <= MOST_LAYERS && !model->keys.count &&
                                      is_digit(*model->measures.items[0].column->name),
                   is_square = index->distinct >= SMALLEST_MATRIX &&
                               capture->distinct == index->distinct &&
                               capture->least == index->least && capture->most == index->most;
        if (str_equal(capture->column->name, "column") ? has_bare_columns : is_square)
            return true;
    }
    const Profile *column = model_exact(model, "column");
    return column && column->role == COLUMN_AXIS;
}

/* A column of row numbers. If it is a key, it becomes a replicate until it proves an axis. */
static Profile *take_index(Model *model) {
    Profile *index = NULL;
    FOR_EACH(Profile, profile, model->profiles)
        if (!index && profile->name == NAME_ROW_INDEX && profile->numeric && !profile->given &&
            (profile->role == COLUMN_OPEN || is_condition(profile)))
            index = profile;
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
    FOR_EACH(Profile *const, key, model->keys)
        if ((*key)->role == COLUMN_AXIS &&
            ((*key)->name != NAME_OTHER || (*key)->distinct > FEW_ROWS))
            return false;
    const bool rows_are_samples =
        model->x_is_no_key || kind_obeys(model->kind, "whiskers") || is_detecting(model);
    return !has_free_capture(model) && !model->settings->mapping.x && !rows_are_samples;
}

/* Whether all the rows, or those of each file, are one curve. */
static bool files_form_curves(const Model *model) {
    const Profile *key = model->keys.count ? model->keys.items[0] : NULL;
    if (key && (model->keys.count > 1 || !is_file_column(key)))
        return false;
    return rows_form_curves(model, model->table->rows / (key ? key->distinct : 1), false);
}

void find_missing_axis(Model *model, bool has_ids) {
    const bool has_replicates = has_ids || model->replicates.count;
    Profile *index = take_index(model), *axis = NULL;
    const bool is_needed = needs_axis(model), is_open = is_needed && !has_replicates;
    if (is_open && (model->has_repeats || index) && model->table->rows > FEW_ROWS)
        axis = find_own_positions(model, index);
    if (axis) {
        model->is_path =
            is_false_positive_rate(axis) && count_restarts(model, axis, false) == SIZE_MAX;
        model->has_repeats = true;
    } else if (!model->keys.count) {
        Profile *sweep = find_sweep(model, has_replicates);
        /* Beside a column for each layer, a number for each row may as well be its id. */
        if (sweep && (is_needed || (has_free_capture(model) && sweep->name != NAME_OTHER))) {
            axis = sweep;
            model->has_repeats = false;
        }
    }
    if (!axis && index && labels_matrix_rows(model, index)) {
        axis = index;
    } else if (!axis && index && index->role == COLUMN_REPLICATE) {
        const bool may_be_axis =
            !has_ids && !model->x_is_no_key && !has_position_key(model) && !has_free_capture(model);
        axis = may_be_axis && rows_form_curves(model, index->distinct, !is_needed) ? index : NULL;
    } else if (!axis && is_open && model->has_repeats && files_form_curves(model)) {
        axis = index;
        model->needs_index = !index;
    }
    if (axis) {
        axis->role = COLUMN_AXIS;
        PUSH(model->run, model->keys, axis);
    }
}
