/* Labels that hold numbers: model.layers.3.mlp, L3H7, checkpoint-500, base_seed2. */
#include "guess/guess.h"

/* Text with more spellings than this, or longer ones, is prose. */
enum { MOST_LABELS = 100000, LONGEST_LABEL = 200, JUDGED_LABELS = 16 };

static const char SEPARATORS[] = " _-./:=,()[]'\"";

typedef struct {
    Run *run;
    const char *anchor; /* the number that makes a label worth splitting, such as "layer" */
    bool is_dotted;     /* 9.6 is layer 9, head 6 */
    bool is_asked;      /* an option names a part, so doubtful labels are split too */
    Table *parts;       /* a row for each spelling: its tower, its rest, then its numbers */
} Splitter;

static NameNumbers numbers_of(const Splitter *splitter, const char **label) {
    const char *dot = splitter->is_dotted ? strchr(*label, '.') : NULL;
    if (dot)
        *label = str_format(splitter->run, "L%.*sH%s", (int)(dot - *label), *label, dot + 1);
    const NameNumbers numbers = name_numbers(splitter->run, *label);
    bool has_anchor = false;
    FOR_EACH(const NameNumber, number, numbers) {
        /* layer2+3 is no one layer, and no layer and head. */
        const char next = number->digits.start[number->digits.length];
        if (!splitter->is_asked && next && !is_letter(next) && !strchr(SEPARATORS, next))
            return (NameNumbers){0};
        has_anchor |= str_equal(number->column, splitter->anchor);
    }
    return has_anchor ? numbers : (NameNumbers){0};
}

static bool mostly_has_anchor(const Splitter *splitter, const Dictionary *labels) {
    const size_t count = size_min(labels->spellings.count, JUDGED_LABELS);
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const Spelling *label = &labels->spellings.items[i * labels->spellings.count / count];
        const char *text = label->text;
        found += (splitter->is_dotted || label->cell.kind == CELL_TEXT) &&
                 label->length <= LONGEST_LABEL && numbers_of(splitter, &text).count;
    }
    return 2 * found > count;
}

static void add_trimmed(Run *run, Buffer *rest, const char *start, const char *end) {
    while (start < end && strchr(SEPARATORS, *start))
        start++;
    while (start < end && strchr(SEPARATORS, end[-1]))
        end--;
    buffer_add_text(run, rest, start < end && rest->count ? "_" : "");
    buffer_add(run, rest, start, (size_t)(end - start));
}

static bool is_path(const NameNumber *number) {
    return str_equal(number->column, "layer") && number->word.length &&
           number->digits.start[-1] == '.' && number->digits.start[number->digits.length] == '.';
}

/* Of a path, the rest is what follows the layer, and the tower what comes before it. */
static void split_label(const Splitter *splitter, const char *label) {
    Run *run = splitter->run;
    Table *parts = splitter->parts;
    const NameNumbers numbers = numbers_of(splitter, &label);
    Buffer rest = {0}, tower = {0};
    const char *at = label;
    for (size_t i = 0; i < numbers.count && !tower.count; i++) {
        const NameNumber *number = &numbers.items[i];
        Column *column = number->column ? table_exact(parts, number->column) : NULL;
        if (!number->column || (column && column_length(column) > parts->rows))
            continue;
        column = column ? column : table_add_column(run, parts, number->column);
        column_pad(run, column, parts->rows);
        column_add_text(run, column, number->digits, DECIMAL_POINT);
        if (is_path(number))
            buffer_add(run, &tower, label, (size_t)(number->digits.start - label));
        else
            add_trimmed(run, &rest, at, number->word.start);
        at = number->digits.start + number->digits.length;
    }
    if (!tower.count)
        add_trimmed(run, &rest, at, at + strlen(at));
    column_add_text(run, parts->columns.items[0], slice_of(buffer_text(&tower)), DECIMAL_POINT);
    column_add_text(run, parts->columns.items[1],
                    slice_of(tower.count ? at + 1 : buffer_text(&rest)), DECIMAL_POINT);
    parts->rows++;
    table_pad(run, parts);
}

/* The spellings of a part among the labels that have the anchor. */
static size_t count_values(const Splitter *splitter, const Column *part) {
    Run *run = splitter->run;
    Dictionary *seen = dictionary_create(run);
    for (size_t row = 0; row < splitter->parts->rows; row++)
        if (*column_text(run, table_exact(splitter->parts, splitter->anchor), row))
            dictionary_intern(run, seen, slice_of(column_text(run, part, row)));
    return seen->spellings.count;
}

static void split_labels(Splitter *splitter, const Dictionary *labels) {
    Run *run = splitter->run;
    Table *parts = splitter->parts = table_create(run, NULL);
    const Column *tower = table_add_column(run, parts, "tower"),
                 *rest = table_add_column(
                     run, parts, str_equal(splitter->anchor, "layer") ? "sublayer" : "stem");
    for (size_t i = 0; i < labels->spellings.count; i++)
        split_label(splitter, labels->spellings.items[i].text);
    /* An encoder's mlp is not the decoder's. */
    if (count_values(splitter, tower) <= 1)
        return;
    Column *whole = table_add_column(run, parts, rest->name);
    for (size_t row = 0; row < parts->rows; row++) {
        const char *path =
            str_format(run, "%s%s", column_text(run, tower, row), column_text(run, rest, row));
        column_add_text(run, whole, slice_of(path), DECIMAL_POINT);
    }
}

/* Labels are best left whole if they are ranges such as 0-3 and 4-7; or if only the anchor differs,
 * and it is a seed, the column's own name, or lacking from some, as from embed. A file's name
 * is no label to keep. */
static bool is_worth_splitting(const Splitter *splitter, const Column *labels) {
    const Table *parts = splitter->parts;
    const Column *anchor = table_exact(parts, splitter->anchor);
    size_t varying = 0;
    for (size_t i = 1; i < parts->columns.count; i++)
        varying += count_values(splitter, parts->columns.items[i]) > 1;
    const size_t values = count_values(splitter, anchor);
    const bool are_ranges = values == parts->rows && !splitter->is_dotted &&
                            is_digit(*labels->dictionary->spellings.items[0].text),
               some_lack_it = dictionary_find(anchor->dictionary, slice_of("")) != NO_CODE,
               says_something_new = !str_equal(splitter->anchor, "seed") &&
                                    name_kind(labels->name) != name_kind(splitter->anchor);
    return values > 1 && !are_ranges &&
           (varying > 1 || (says_something_new && (!some_lack_it || name_is_file(labels->name))));
}

/* A label with no number, as stem or lm_head, stands for itself where the number would. */
static Column *with_whole_labels(Run *run, const Column *numbers, const Dictionary *labels) {
    Column *column = column_create(run, numbers->name);
    for (size_t i = 0; i < labels->spellings.count; i++) {
        const char *number = column_text(run, numbers, i);
        column_add_text(run, column, slice_of(*number ? number : labels->spellings.items[i].text),
                        DECIMAL_POINT);
    }
    return column;
}

static bool split_column(Run *run, Table *table, Column *labels, const char *anchor,
                         bool is_asked) {
    if (labels->plain || labels->consumed || labels->dictionary->spellings.count > MOST_LABELS)
        return false;
    const bool is_dotted = labels->fractional_spellings &&
                           (str_equal_folded(labels->name, "head") ||
                            (str_starts(labels->name, "key") && column_holds_versions(labels)));
    Splitter splitter = {run, anchor, is_dotted, is_asked};
    if (!mostly_has_anchor(&splitter, labels->dictionary))
        return false;
    split_labels(&splitter, labels->dictionary);
    if (!is_worth_splitting(&splitter, labels))
        return false;
    Row *spellings = NEW_ARRAY(run, Row, table->rows);
    codes_read(&labels->codes, 0, table->rows, spellings);
    for (size_t i = 1; i < splitter.parts->columns.count; i++) {
        const Column *values = splitter.parts->columns.items[i];
        const bool is_position = str_equal(values->name, anchor) && name_is_position(anchor);
        Column *part = column_take(
            run, is_position ? with_whole_labels(run, values, labels->dictionary) : values,
            spellings, table->rows);
        part->name =
            table_find(table, part->name) ? str_format(run, "%s_number", part->name) : part->name;
        if (count_values(&splitter, values) > 1 && !table_find(table, part->name))
            table_put(run, table, part);
    }
    run_release(run, spellings);
    labels->consumed = true;
    return true;
}

void labels_split(Run *run, Table *table, bool is_asked) {
    static const char *const anchors[] = {"layer", "step", "checkpoint", "epoch", "seed"};
    const size_t seed = COUNT_OF(anchors) - 1, end = table_find(table, "seed") ? seed : seed + 1;
    bool has_position = false;
    FOR_EACH(Column *const, column, table->columns)
        has_position |= ((*column)->plain || (*column)->dictionary->spellings.count > 1) &&
                        name_is_position((*column)->name) && !column_has_text(*column);
    for (size_t at = has_position ? seed : 0; at < end; at++)
        for (size_t i = 0; i < table->columns.count; i++)
            if (split_column(run, table, table->columns.items[i], anchors[at], is_asked))
                return;
}
