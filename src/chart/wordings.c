/* The values of a column as a paper would print them. Files and keys show what differs among them,
 * and a phrase in snake_case gets its spaces. --stats and the options keep the spellings. */
#include "chart/naming.h"

#include "table/names.h"

/* More values than this are ids, and not names. */
enum { MOST_WORDED = 1000 };

/* qwen2.5_7B/metrics.csv has the parts qwen2.5, 7B, metrics and csv. */
static bool parts_at(const char *text, size_t at) {
    return text[at] == '_' || text[at] == '/' ||
           (text[at] == '.' && !(at > 0 && is_digit(text[at - 1]) && is_digit(text[at + 1])));
}

/* A number or a "pre" needs the word beside it. */
static bool stands_alone(Slice rest) {
    return rest.length > 0 && !is_digit(*rest.start) &&
           !word_listed(rest, "pre|post|no|not|non|with|without");
}

/* The bytes that all begin with, or end with, up to a break between parts. */
static size_t shared_length(const Slice *texts, size_t count, bool at_end) {
    size_t shared = 0;
    for (size_t length = 1; count > 1; length++) {
        bool is_break = true;
        for (const Slice *text = texts; text < texts + count; text++) {
            const size_t at = at_end ? text->length - length : length - 1;
            if (length >= text->length ||
                text->start[at] != texts->start[at_end ? texts->length - length : at])
                return shared;
            is_break &=
                parts_at(text->start, at) &&
                stands_alone((Slice){text->start + (at_end ? 0 : length), text->length - length});
        }
        shared = is_break ? length : shared;
    }
    return 0;
}

static void drop_shared(Slice *texts, size_t count) {
    const size_t end = shared_length(texts, count, true);
    for (size_t i = 0; i < count; i++)
        texts[i].length -= end;
    const size_t start = shared_length(texts, count, false);
    for (size_t i = 0; i < count; i++)
        texts[i] = slice_from(texts[i], start);
}

/* arc_hard is one. The code en_us, the range 0_5 and the path mlp.up_proj are not. */
static bool is_snake_phrase(const char *text) {
    size_t run_of_letters = 0, longest = 0;
    for (const char *at = text; *at; at++) {
        if ((!is_letter(*at) && !is_digit(*at) && !strchr("_-+.%", *at)) ||
            (*at == '.' && parts_at(text, (size_t)(at - text))))
            return false;
        run_of_letters = is_letter(*at) ? run_of_letters + 1 : 0;
        longest = size_max(longest, run_of_letters);
    }
    return longest > 2 && strchr(text, '_') && *text != '_' && !str_ends(text, "_");
}

static bool is_word(const char *text) {
    return strlen(text) > 2 && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789")];
}

static const char *with_spaces(Run *run, const char *text) {
    char *spaced = str_format(run, "%s", text);
    for (char *at = spaced; (at = strchr(at, '_'));)
        *at = ' ';
    return spaced;
}

static const char *in_words(Run *run, const char *text) {
    const Terms terms = terms_of(run, text);
    const Label label = terms_label(run, &terms);
    return label_source(&label);
}

static bool are_paths(const Slice *texts, size_t count) {
    for (const Slice *text = texts; text < texts + count; text++)
        if (strchr(text->start, ' ') ||
            (text->length && !strchr(text->start, '/') && !strchr(text->start, '.')))
            return false;
    return true;
}

/* NULL if two would read alike. Metrics, and values of which some are in snake_case, are code as
 * column names are. */
static const char **texts_of(Run *run, const Column *column, bool names_metrics) {
    const size_t count = column->dictionary->spellings.count;
    Slice *texts = NEW_ARRAY(run, Slice, count);
    for (size_t i = 0; i < count; i++)
        texts[i] = slice_of(column->dictionary->spellings.items[i].text);
    if (name_is_made_up(column->name) || are_paths(texts, count))
        drop_shared(texts, count);
    const char **shown = NEW_ARRAY(run, const char *, count);
    bool are_words = false;
    for (size_t i = 0; i < count; i++) {
        shown[i] = str_copy(run, texts[i].start, texts[i].length);
        are_words |= is_snake_phrase(shown[i]);
    }
    are_words &= !name_is_layer(column->name) && !str_equal(column->name, "sublayer");
    Dictionary *distinct = dictionary_create(run);
    for (size_t i = 0; i < count; i++) {
        const bool is_phrase = is_snake_phrase(shown[i]);
        if (names_metrics || (are_words && (is_phrase || is_word(shown[i]))))
            shown[i] = in_words(run, shown[i]);
        else if (is_phrase)
            shown[i] = with_spaces(run, shown[i]);
        if (dictionary_intern(run, distinct, slice_of(shown[i])) != i)
            return NULL;
    }
    return shown;
}

Wordings wordings_of(Run *run, const Chart *chart) {
    const ColumnList columns = mapping_point_columns(run, &chart->points);
    Wordings wordings = {0};
    FOR_EACH(const Column *const, at, columns) {
        const Column *column = *at;
        if (column->dictionary->spellings.count > MOST_WORDED || name_holds_tokens(column->name) ||
            chart->options->decode_tokens || !column_has_text(column))
            continue;
        const char **texts =
            texts_of(run, column, word_listed(name_meaning(column->name).word, "metric"));
        if (texts)
            PUSH(run, wordings, (Wording){column->dictionary, column->name, texts});
    }
    return wordings;
}
