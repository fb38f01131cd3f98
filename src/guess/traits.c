/* A model's columns, and what one's name and values say before it is compared with any other. */
#include "guess/keys.h"

enum { MOST_NAMES = 64, WELL_FILLED = 10, HASH_LENGTH = 6, FEW_ANSWERS = 4 };

static const char DIGITS[] = "0123456789";

Profile *model_exact(const Model *model, const char *name) {
    const Code place = dictionary_find(model->table->index, slice_of(name));
    return place == NO_CODE ? NULL : &model->profiles.items[place];
}

Profile *model_profile(const Model *model, const Column *column) {
    return column ? model_exact(model, column->name) : NULL;
}

Profile *model_find(const Model *model, const char *name) {
    return name ? model_profile(model, table_find(model->table, name)) : NULL;
}

const Spread *model_spread(const Model *model, const Column *column) {
    return &model->spreads[model_profile(model, column) - model->profiles.items];
}

const Column *model_column_of(const Model *model, const Variable *variable) {
    return model->measures.count ? model->measures.items[variable->order].column
                                 : model->table->columns.items[variable->order];
}

/* As 2017-1 and 2023-10-05 are. */
static bool labels_are_dates(const Profile *profile) {
    FOR_EACH(const Spelling, label, profile->column->dictionary->spellings)
        if (strspn(label->text, DIGITS) != strlen("YYYY") || label->text[strlen("YYYY")] != '-' ||
            label->text[strspn(label->text, "0123456789-")])
            return false;
    return true;
}

bool is_ordered(const Profile *profile) {
    const NameKind name = profile->name;
    if (means_position(name) || name == NAME_TIMESTAMP)
        return true;
    if (!profile->numeric)
        return (name == NAME_SETTING && labels_are_numbered(profile)) || labels_are_dates(profile);
    return name != NAME_MODEL && name != NAME_CONDITION && !profile->missing &&
           (means_key(name) || !is_binary(profile));
}

bool is_well_filled(const Profile *profile, size_t units) {
    return profile->distinct <= MANY_LABELS &&
           units / profile->distinct >= (profile->distinct <= FEW_LABELS ? 2 : WELL_FILLED);
}

static int compare_sizes(const void *left, const void *right) {
    const Row *a = left, *b = right;
    return *a < *b ? -1 : *a > *b;
}

bool looks_designed(const Model *model, const Profile *profile) {
    if (profile->column->plain || profile->distinct > MANY_LABELS ||
        profile->distinct < 2 + (size_t)profile->numeric || model->table->rows > LARGE_ROWS ||
        name_is_outcome(profile->column->name))
        return false;
    ColumnList columns = profiles_columns(model->run, &model->keys);
    const size_t before = groups_count(model->run, &columns, model->table->rows);
    columns_add(model->run, &columns, profile->column);
    Groups cells = groups_by(model->run, &columns, model->table->rows);
    const size_t count = cells.first_rows.count;
    Row *sizes = groups_sizes(model->run, &cells);
    groups_release(model->run, &cells);
    qsort(sizes, count, sizeof *sizes, compare_sizes);
    size_t kinds = 1;
    for (size_t i = 1; i < count; i++)
        kinds += sizes[i] != sizes[i - 1];
    return count >= 2 * before && sizes[0] >= FEW_ANSWERS && kinds <= FEW_ANSWERS &&
           4 * kinds <= count + 3;
}

/* The length of run_ in run_12 or run_b. */
static size_t stem_length(const Spelling *label) {
    size_t length = label->length;
    while (length && is_digit(label->text[length - 1]))
        length--;
    if (!length || length < label->length)
        return length;
    const bool ends_in_lone_letter = length == 1 || strchr("_- ", label->text[length - 2]);
    return length - ends_in_lone_letter;
}

bool labels_are_numbered(const Profile *profile) {
    const Spelling *labels = profile->column->dictionary->spellings.items;
    const size_t stem = stem_length(labels);
    for (size_t i = 1; i < profile->column->dictionary->spellings.count; i++)
        if (stem_length(&labels[i]) != stem || memcmp(labels[i].text, labels->text, stem) != 0)
            return false;
    return true;
}

bool labels_name_seeds(const Profile *profile) {
    if (profile->numeric || !labels_are_numbered(profile))
        return false;
    const Spelling *label = profile->column->dictionary->spellings.items;
    const Words stem = words_of((Slice){label->text, stem_length(label)});
    return words_end_in(&stem, REPEAT_WORDS);
}

static bool is_hash(const Spelling *label) {
    size_t runs = 0; /* of digits */
    for (const char *at = label->text; (at = strpbrk(at, DIGITS)); at += strspn(at, DIGITS))
        runs++;
    return label->length >= HASH_LENGTH &&
           (label->text[strspn(label->text, "0123456789abcdef-")] == '\0' ||
            (runs > 1 && !strpbrk(label->text, " _-.")));
}

static bool holds_phrases(const Profile *profile) {
    const char *first = profile->column->dictionary->spellings.items[0].text;
    const size_t words = slice_count(slice_of(first), ' ') + 1;
    return profile->holds_sentences || words >= (profile->name == NAME_TEXT ? 2 : 4);
}

/* run_1, a hash and a sentence say nothing; zero-shot, sly-fox-22, 7b and rank8 do. Among many
 * labels, those of an item or with a number at their end are ids. */
static bool labels_are_words(Run *run, const Profile *profile) {
    const Dictionary *labels = profile->column->dictionary;
    const bool are_few = profile->distinct <= FEW_LABELS;
    if (profile->numeric || holds_phrases(profile) || profile->distinct > MOST_NAMES ||
        labels_name_seeds(profile) ||
        (!are_few && word_listed(name_meaning(profile->column->name).word, ITEM_WORDS)))
        return false;
    if (labels_are_numbered(profile)) {
        const NameNumbers numbers = name_numbers(run, labels->spellings.items[0].text);
        return numbers.count && numbers.items[0].column &&
               name_kind(numbers.items[0].column) < NAME_SEED;
    }
    FOR_EACH(const Spelling, label, labels->spellings)
        if (label->cell.kind == CELL_TEXT &&
            (is_hash(label) || (!are_few && is_digit(label->text[label->length - 1]))))
            return false;
    return true;
}

bool could_number_samples(const Model *model, const Profile *profile) {
    return (profile->name == NAME_OTHER || profile->name == NAME_TEXT) && profile->numeric &&
           counts_up(profile) && profile->distinct > MANY_LABELS &&
           model->table->rows % profile->distinct == 0 && has_other_numbers(model, profile);
}

bool is_replicate(const Model *model, const Profile *profile) {
    const NameKind name = profile->name;
    const Settings *settings = model->settings;
    if (profile->given)
        return profile->given == PLACE_UNIT || profile->given == PLACE_POOLED;
    if (settings->transform.scores.count && settings->panel.stat.unit && !means_measure(name) &&
        name_is_token_position(profile->column->name))
        return true;
    if (name == NAME_SEED || name == NAME_SAMPLE)
        return !labels_are_words(model->run, profile);
    if (model->x_is_no_key && could_number_samples(model, profile))
        return true;
    if (profile->numeric || (name == NAME_MODEL && profile->distinct <= MOST_NAMES) ||
        means_position(name) || is_file_column(profile))
        return false;
    return profile->holds_sentences || name == NAME_TIMESTAMP ||
           (name == NAME_TEXT && (profile->distinct > FEW_ANSWERS || holds_phrases(profile))) ||
           (profile->distinct > MANY_LABELS && 2 * profile->distinct > model->table->rows);
}

bool has_other_numbers(const Model *model, const Profile *except) {
    FOR_EACH(const Profile, other, model->profiles) {
        const bool is_open = other->role == COLUMN_OPEN && !means_layer(other->name) &&
                             other->name != NAME_ROW_INDEX;
        const bool could_be_y = other->numeric && !other->given &&
                                (is_open || means_measure(other->name)) &&
                                !(is_binary(other) && is_binary(except));
        if (other != except && (other->holds_lists || other->role == COLUMN_MEASURE || could_be_y))
            return true;
    }
    return false;
}

bool has_position_key(const Model *model) {
    for (size_t i = 0; i < model->keys.count; i++)
        if (means_position(model->keys.items[i]->name))
            return true;
    return false;
}
