#include "guess/profile.h"

#include "base/number.h"
#include "base/parallel.h"
#include "table/steps.h"

enum { SENTENCE_WORDS = 4, MANY_PHRASES = 8, MANY_TASKS = 12, JUDGED_LABELS = 64 };

static const double CONSTANT_WITHIN = 1e-6;

static void profile_coded(Run *run, Profile *profile) {
    const Dictionary *dictionary = profile->column->dictionary;
    Row *counts = NEW_ARRAY(run, Row, dictionary->spellings.count);
    codes_tally(&profile->column->codes, 0, profile->column->codes.count, counts);
    for (size_t code = 0; profile->column->plain && code < dictionary->spellings.count; code++)
        counts[code] = 1;
    size_t phrases = 0, sentences = 0, lists = 0;
    for (size_t code = 0; code < dictionary->spellings.count; code++) {
        const Spelling *spelling = &dictionary->spellings.items[code];
        if (!counts[code])
            continue;
        profile->distinct++;
        profile->singletons += counts[code] == 1;
        if (spelling->cell.kind == CELL_MISSING) {
            profile->missing += counts[code];
        } else if (spelling->cell.kind == CELL_NUMBER) {
            profile->numbers += counts[code];
            profile->least = fmin(profile->least, spelling->cell.number);
            profile->most = fmax(profile->most, spelling->cell.number);
            profile->whole = profile->whole && number_is_whole(spelling->cell.number);
        } else {
            const bool is_phrase = slice_count(slice_of(spelling->text), ' ') + 1 >= SENTENCE_WORDS;
            profile->texts += counts[code];
            profile->labels++;
            profile->longest = size_max(profile->longest, spelling->length);
            const bool is_list = cell_is_list(spelling->text);
            lists += is_list;
            profile->whole = profile->whole && !(is_list && strpbrk(spelling->text, ".-"));
            phrases += is_phrase;
            sentences += is_phrase && strchr(".?!", spelling->text[strlen(spelling->text) - 1]);
        }
    }
    const size_t labels = profile->labels;
    /* Runs that failed may have left a remark in place of their list. */
    profile->holds_lists =
        2 * lists > labels || (lists > 0 && name_is_log_probability(profile->column->name));
    const size_t many = 2 * profile->singletons > labels ? MANY_PHRASES : 2 * MANY_PHRASES;
    profile->holds_sentences = 2 * sentences > labels || (2 * phrases > labels && labels > many);
    run_release(run, counts);
}

static void profile_plain(Profile *profile) {
    const Numbers *numbers = &profile->column->numbers;
    double least = INFINITY, most = -INFINITY;
    bool whole = true;
    profile->texts = profile->missing = 0;
    for (size_t row = 0; row < numbers->count; row++) {
        double value = numbers->items[row];
        if (isnan(value)) {
            const Cell cell = column_unbox(profile->column, value);
            profile->texts += cell.kind == CELL_TEXT;
            profile->missing += cell.kind == CELL_MISSING;
            if (cell.kind != CELL_NUMBER)
                continue;
            value = cell.number;
        }
        least = value < least ? value : least;
        most = value > most ? value : most;
        whole = whole && number_is_whole(value);
    }
    profile->numbers = numbers->count - profile->texts - profile->missing;
    profile->distinct = profile->singletons = numbers->count;
    profile->labels = profile->texts;
    profile->least = least;
    profile->most = most;
    profile->whole = whole;
}

static bool holds_versions(const Profile *profile) {
    return profile->least >= 1 && column_holds_versions(profile->column);
}

static bool is_constant(const Profile *profile) {
    if (profile->distinct <= 1)
        return true;
    /* A rank of 8 and None are two conditions. */
    const bool has_arms = profile->missing && profile->numbers;
    if (profile->texts || (!means_measure(profile->name) && (has_arms || holds_versions(profile))))
        return false;
    const double size = fmax(fabs(profile->least), fabs(profile->most));
    /* Whole numbers and clocks are exact, however large. Other fractions carry rounding noise. */
    const bool is_exact =
        profile->whole || profile->name == NAME_TIMESTAMP || profile->name == NAME_TIME;
    return !((profile->most - profile->least) / 2 > (is_exact ? 0 : CONSTANT_WITHIN * size));
}

/* Fractions under a name such as runs or drift_from_prev_layer are what was measured. */
static bool is_misnamed_measure(const Profile *profile) {
    if (profile->whole || !means_key(profile->name) || profile->name == NAME_SETTING)
        return false;
    if (profile->name == NAME_QUALIFIED_LAYER)
        return 2 * profile->singletons > profile->distinct;
    return str_ends(profile->column->name, "s") && !str_ends(profile->column->name, "pos");
}

static void profile_column(Run *run, void *context, size_t task) {
    const Profiles *profiles = context;
    Profile *profile = &profiles->items[profiles->count - 1 - task];
    profile->name = name_kind(profile->column->name);
    /* Free text is judged by the spellings that it kept before it was hashed. */
    if (!profile->column->plain || profile->column->is_free_text)
        profile_coded(run, profile);
    if (profile->column->plain)
        profile_plain(profile);
    /* Failed runs all leave the same few words, however many they are. */
    profile->numeric = profile->numbers >= profile->texts ||
                       (profile->distinct > 2 * profile->labels + (profile->missing > 0) &&
                        means_measure(profile->name));
    /* A few tasks are compared, but a benchmark's many, under task_id, are its samples. */
    if (profile->name == NAME_CONDITION && profile->distinct > MANY_TASKS &&
        str_equal_folded(profile->column->name, "task_id"))
        profile->name = NAME_SAMPLE;
    if (is_misnamed_measure(profile))
        profile->name = NAME_OTHER;
    profile->constant = is_constant(profile);
}

Profiles profiles_of(Run *run, const Table *table) {
    Profiles profiles = {0};
    FOR_EACH(Column *const, column, table->columns)
        PUSH(run, profiles,
             (Profile){*column, .least = INFINITY, .most = -INFINITY, .whole = true});
    parallel_columns(run, table->rows, profiles.count, profile_column, &profiles);
    return profiles;
}

ColumnList profiles_columns(Run *run, const ProfileList *list) {
    ColumnList columns = {0};
    for (size_t i = 0; i < list->count; i++)
        PUSH(run, columns, list->items[i]->column);
    return columns;
}

bool profile_names_metrics(const Profile *profile, NameKind measured) {
    const Dictionary *labels = profile->column->dictionary;
    size_t metrics = 0, units = 0;
    Slice unit = {"", 0};
    for (size_t i = 0; !profile->numeric && i < size_min(labels->spellings.count, JUDGED_LABELS);
         i++) {
        const Meaning meaning = name_meaning(labels->spellings.items[i].text);
        if (meaning.kind != NAME_METRIC && meaning.kind != NAME_SCORE && meaning.kind != NAME_MIN_K)
            continue;
        metrics++;
        units += !slice_equal(meaning.word, unit);
        unit = meaning.word;
    }
    if (measured == NAME_SCORE || measured == NAME_METRIC)
        return false;
    if (word_listed(name_meaning(profile->column->name).word, "metric"))
        return units != 1 || metrics < profile->distinct;
    return units > 1 && 2 * metrics > profile->distinct;
}

void sequence_add(Sequence *sequence, double value) {
    if (isnan(value))
        return;
    sequence->steps += sequence->count > 0 ? pow(value - sequence->last, 2) : 0;
    sequence->last = value;
    sequence->sum += value;
    sequence->squares += value * value;
    sequence->count++;
}

double sequence_roughness(const Sequence *sequence) {
    const double deviations = sequence->squares - sequence->sum * sequence->sum / sequence->count;
    return sequence->steps / (2 * deviations);
}
