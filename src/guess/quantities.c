/* Which measures are one quantity, and so can share a panel. */
#include "guess/model.h"

#include <strings.h>

/* acc and accuracy, or prob and probs, are one unit. */
enum { UNIT_LETTERS = 3, CONTROL_WORDS = 3, MOST_COMPARED = 100 };

/* So many times another's size or span, and the other looks flat beside it. */
static const double DWARFING = 20;

static double span(const Variable *variable) {
    return variable->most - variable->least;
}

static double joint_span(const Variable *a, const Variable *b) {
    return fmax(a->most, b->most) - fmin(a->least, b->least);
}

/* Both are shares, or both percentages. */
static bool are_bounded(const Variable *a, const Variable *b) {
    return fmin(a->least, b->least) >= -1 && fmax(a->most, b->most) <= 100 &&
           (a->most > 1) == (b->most > 1);
}

/* Neither would look flat beside the other, or else both are of about one size. */
static bool are_near(const Variable *a, const Variable *b) {
    const double joint = joint_span(a, b), smaller = fmin(span(a), span(b));
    return (joint <= 3 * fmax(span(a), span(b)) && (smaller == 0 || joint <= DWARFING * smaller)) ||
           joint <= fmin(fabs(a->least), fabs(b->least));
}

static bool have_same_unit(Meaning a, Meaning b) {
    const size_t length = size_min(UNIT_LETTERS, size_min(a.word.length, b.word.length));
    return a.kind == b.kind && means_measure(a.kind) &&
           strncasecmp(a.word.start, b.word.start, length) == 0;
}

static bool has_unit(Meaning meaning) {
    return means_measure(meaning.kind) && meaning.kind < NAME_RESULT;
}

bool variable_is_share(const Variable *variable) {
    const Meaning meaning = name_meaning(variable->name);
    return variable->least >= 0 && variable->most <= 1 &&
           (meaning.kind == NAME_SCORE || !has_unit(meaning) ||
            word_listed(meaning.word, SHARE_WORDS));
}

bool variables_begin_alike(const Variable *a, const Variable *b) {
    const Words one = words_of(slice_of(a->name)), other = words_of(slice_of(b->name));
    const Meaning of_a = name_meaning(a->name), of_b = name_meaning(b->name);
    const double size_a = fmax(fabs(a->least), fabs(a->most)),
                 size_b = fmax(fabs(b->least), fabs(b->most));
    return one.count && other.count && slice_equal(one.items[0], other.items[0]) &&
           (have_same_unit(of_a, of_b) || (!has_unit(of_a) && !has_unit(of_b))) &&
           fmax(size_a, size_b) <= DWARFING * fmin(size_a, size_b);
}

/* probe_arabic and probe_english do; mean_a and mean_b, or a_by_layer and b_by_layer, do not. */
static bool share_stem(const Words *one, const Words *other) {
    static const char COMMON[] = MEAN_WORDS "|" HELD_OUT_WORDS "|" LAYER_WORDS "|median|train";
    return one->count && other->count &&
           ((slice_equal(one->items[0], other->items[0]) && !words_at(one, 0, COMMON)) ||
            (slice_equal(one->items[one->count - 1], other->items[other->count - 1]) &&
             !words_end_in(one, COMMON)));
}

static bool are_comparable(const Variable *a, const Variable *b, Meaning of_a, Meaning of_b) {
    const Words one = words_of(slice_of(a->name)), other = words_of(slice_of(b->name));
    if (words_have(&one, CHANGE_WORDS) != words_have(&other, CHANGE_WORDS))
        return false;
    if (span(a) == 0 && span(b) == 0) /* as in a table of one row */
        return are_bounded(a, b) || are_near(a, b);
    const bool overlap = a->least <= b->most && b->least <= a->most;
    if (have_same_unit(of_a, of_b) && of_a.kind != NAME_MIN_K)
        return are_near(a, b) || (are_bounded(a, b) &&
                                  (of_a.kind == NAME_SCORE || word_listed(of_a.word, SHARE_WORDS)));
    if (has_unit(of_a) != has_unit(of_b) ||
        (of_a.kind == NAME_MIN_K && !slice_equal(of_a.word, of_b.word)) ||
        (has_unit(of_a) && !have_same_unit(of_a, of_b)))
        return false;
    const bool are_akin = share_stem(&one, &other) &&
                          (overlap || (are_bounded(a, b) && one.count == 2 && other.count == 2));
    const double spans_allowed = overlap ? 5 : 3;
    return joint_span(a, b) <= (are_akin ? DWARFING : spans_allowed) * fmin(span(a), span(b));
}

static void join(Variables *variables, size_t one, size_t other) {
    const size_t a = variables->items[one].quantity, b = variables->items[other].quantity;
    FOR_EACH(Variable, variable, *variables)
        if (variable->quantity == size_max(a, b))
            variable->quantity = size_min(a, b);
}

static size_t count_members(const Variables *variables, size_t quantity) {
    size_t count = 0;
    FOR_EACH(const Variable, variable, *variables)
        count += variable->quantity == quantity;
    return count;
}

/* Whether a variable is comparable to most of a quantity's. */
static bool suits(const Variables *variables, const Meaning *meanings, size_t one,
                  size_t quantity) {
    size_t members = 0, comparable = 0;
    for (size_t i = 0; i < size_min(variables->count, MOST_COMPARED); i++) {
        if (variables->items[i].quantity != quantity)
            continue;
        members++;
        comparable += meanings[one].kind != NAME_CONTROL && meanings[i].kind != NAME_CONTROL &&
                      are_comparable(&variables->items[one], &variables->items[i], meanings[one],
                                     meanings[i]);
    }
    return 2 * comparable > members;
}

/* A control belongs with the first measure that it could be a control for. Scores are joined only
 * if none has others of its kind. */
static void join_lone_ones(Variables *variables, const Meaning *meanings, bool joins_scores) {
    const size_t compared = size_min(variables->count, MOST_COMPARED);
    const Variable *items = variables->items;
    for (size_t i = 0; i < compared; i++)
        if (meanings[i].kind == NAME_SCORE && count_members(variables, items[i].quantity) > 1)
            joins_scores = false;
    for (size_t i = 0; i < compared; i++) {
        for (size_t j = 0; j < compared && count_members(variables, items[i].quantity) == 1; j++) {
            const bool is_score =
                meanings[j].kind == NAME_SCORE && are_bounded(&items[i], &items[j]);
            if (meanings[i].kind == NAME_CONTROL
                    ? is_score || are_near(&items[i], &items[j])
                    : joins_scores && is_score && meanings[i].kind == NAME_SCORE)
                join(variables, i, j);
        }
    }
}

static int compare_names(const void *left, const void *right) {
    return strcmp((*(const Variable *const *)left)->name, (*(const Variable *const *)right)->name);
}

void quantities_assign(Variables *variables, bool joins_scores) {
    const size_t compared = size_min(variables->count, MOST_COMPARED);
    Variable *items = variables->items;
    Meaning meanings[MOST_COMPARED];
    for (size_t i = 0; i < variables->count; i++)
        items[i].quantity = i;
    const Variable *by_name[MOST_COMPARED];
    for (size_t i = 0; i < compared; i++) {
        meanings[i] = name_meaning(items[i].name);
        if (meanings[i].kind == NAME_CONTROL &&
            words_of(slice_of(items[i].name)).count > CONTROL_WORDS)
            meanings[i].kind = NAME_OTHER;
        by_name[i] = &items[i];
    }
    qsort(by_name, compared, sizeof(Variable *), compare_names);
    for (size_t i = 0; i < compared; i++) {
        for (size_t j = 0; j < i; j++) {
            const size_t later = (size_t)(by_name[i] - items);
            if (suits(variables, meanings, later, by_name[j]->quantity)) {
                join(variables, later, (size_t)(by_name[j] - items));
                break;
            }
        }
    }
    join_lone_ones(variables, meanings, joins_scores);
    size_t count = 0;
    for (size_t i = 0; i < variables->count; i++)
        items[i].quantity = items[i].quantity == i ? count++ : items[items[i].quantity].quantity;
}

static bool all_have(const Variables *variables, size_t quantity, const char *word) {
    FOR_EACH(const Variable, variable, *variables) {
        const Words words = words_of(slice_of(variable->name));
        if (variable->quantity == quantity && name_kind(variable->name) != NAME_CONTROL &&
            !words_have(&words, word))
            return false;
    }
    return true;
}

/* The words of a name that all of its quantity share, or else those that they do not. */
static const char *name_part(Run *run, const Variables *variables, const Variable *variable,
                             bool shared) {
    const Words words = words_of(slice_of(variable->name));
    Strings kept = {0};
    for (size_t i = 0; i < words.count; i++) {
        const char *word = str_copy(run, words.items[i].start, words.items[i].length);
        if (all_have(variables, variable->quantity, word) == shared)
            PUSH(run, kept, word);
    }
    return strings_join(run, &kept, " ");
}

void quantities_add_columns(Run *run, Table *melted, const Variables *variables) {
    Column *quantities = column_create(run, QUANTITY_COLUMN),
           *variants = column_create(run, VARIANT_COLUMN);
    Strings titles = {0}, labels = {0};
    FOR_EACH(const Variable, variable, *variables) {
        const bool is_alone = count_members(variables, variable->quantity) == 1;
        const char *title = is_alone ? variable->name : name_part(run, variables, variable, true),
                   *variant = is_alone ? "" : name_part(run, variables, variable, false);
        if (!*title)
            title = name_kind(variable->name) == NAME_SCORE ? "score" : "value";
        if (strings_contain(&titles, title))
            title = str_format(run, "%s %zu", title, titles.count + 1);
        if (variable->quantity == titles.count)
            PUSH(run, titles, title);
        /* Two lines of one panel must never get one name. */
        const char *label = str_format(run, "%zu %s", variable->quantity, variant);
        if (!is_alone && (!*variant || strings_contain(&labels, label)))
            variant = variable->name;
        PUSH(run, labels, label);
        column_add_text(run, quantities, slice_of(titles.items[variable->quantity]), DECIMAL_POINT);
        column_add_text(run, variants, slice_of(variant), DECIMAL_POINT);
    }
    Row *of_row = NEW_ARRAY(run, Row, melted->rows);
    codes_read(&table_exact(melted, VARIABLE_COLUMN)->codes, 0, melted->rows, of_row);
    table_put(run, melted, column_take(run, quantities, of_row, melted->rows));
    table_put(run, melted, column_take(run, variants, of_row, melted->rows));
    run_release(run, of_row);
}
