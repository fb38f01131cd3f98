#include "table/names.h"

typedef enum { WHOLE, FIRST, LAST, ANY } Where;

typedef struct {
    NameKind kind;
    Where where;
    const char *words;
    const char *with, *without; /* words that the name must also have, or must lack */
} Prior;

static const Prior PRIORS[] = {NAME_PRIORS};

static bool fits_at(const Prior *prior, const Words *words, size_t index) {
    const bool is_last = index + 1 == words->count;
    if (prior->where == WHOLE)
        return is_last && words_spell(words, prior->words);
    return (prior->where == ANY || (prior->where == FIRST ? index == 0 : is_last)) &&
           words_at(words, index, prior->words);
}

/* `words` are `all` of a name's, less a numbering or a plural at the end. */
static Meaning first_match(const Words *all, const Words *words) {
    for (const Prior *prior = PRIORS; prior < PRIORS + COUNT_OF(PRIORS); prior++)
        for (size_t i = 0; i < words->count; i++)
            if (fits_at(prior, words, i) && (!prior->with || words_have(all, prior->with)) &&
                !(prior->without && words_have(all, prior->without)))
                return (Meaning){prior->kind, words->items[i]};
    return (Meaning){NAME_OTHER, {"", 0}};
}

Meaning name_meaning(const char *name) {
    /* Weights & Biases marks its own bookkeeping with an underscore: "run-1 - _step". */
    if (strstr(name, " - _step"))
        return (Meaning){NAME_TIMESTAMP, {"", 0}};
    if (!name[strspn(name, "0123456789.-")])
        return (Meaning){NAME_OTHER, {"", 0}};
    /* test.n_items is a count as n_items is. */
    const char *dot = strrchr(name, '.');
    if (dot && dot[1] == 'n' && name_kind(dot + 1) == NAME_COUNT)
        return name_meaning(dot + 1);
    const Words all = words_of(slice_of(name));
    Words words = all;
    words.count -= words.count > 1 && words_end_in(&words, NUMBERING_WORDS);
    Meaning meaning = first_match(&all, &words);
    Slice *last = &words.items[words.count ? words.count - 1 : 0];
    if (meaning.kind == NAME_OTHER && last->length > 1 && last->start[last->length - 1] == 's') {
        last->length--;
        meaning = first_match(&all, &words);
    }
    if (!means_key(meaning.kind) && words_end_in(&all, ID_WORDS))
        meaning.kind = words_end_in(&words, "model") ? NAME_OTHER : NAME_SAMPLE;
    return meaning;
}

NameKind name_kind(const char *name) {
    return name_meaning(name).kind;
}

bool name_is_layer(const char *name) {
    /* This is asked of every key of a large document, and few have the word at all. */
    const Words words = words_of(slice_of(name));
    return (words_have(&words, LAYER_WORDS) || str_starts(name, "layer")) &&
           means_layer(name_kind(name));
}

bool name_is_outer_layer(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_have(&words, BEFORE_LAYERS_WORDS) || words_end_in(&words, OUTER_LAYER_WORDS);
}

bool name_is_made_up(const char *name) {
    const bool is_key =
        str_starts(name, "key") && is_digit(name[3]) && !name[3 + strspn(name + 3, "0123456789")];
    return is_key ||
           (!is_upper(*name) &&
            word_listed(slice_of(name), "file|input_file|variable|variant|quantity|sublayer|stem"));
}

bool name_is_file(const char *name) {
    return word_listed(slice_of(name), "file|input_file");
}

bool name_is_position(const char *name) {
    return means_position(name_kind(name));
}

bool name_holds_tokens(const char *name) {
    const Words words = words_of(slice_of(name));
    const bool is_ranked = str_starts(name, "top") && is_digit(name[strlen(name) - 1]);
    return is_ranked || words_end_in(&words, TOKEN_WORDS) || words_spell(&words, TOKEN_TEXT_WORDS);
}

bool name_is_token_position(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_have(&words, TOKEN_PLACE_WORDS) || words_spell(&words, "t|i|word");
}

bool name_numbers_tokens(const char *name) {
    const Words words = words_of(slice_of(name));
    return name_is_token_position(name) && !words_end_in(&words, "token|tok|word|id");
}

bool name_is_log_probability(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_have(&words, LOG_PROBABILITY_WORDS) ||
           words_have_pair(&words, "log", "p|prob|probs");
}

bool name_is_outcome(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_have(&words, OUTCOME_WORDS) || words_end_in(&words, RESPONSE_WORDS);
}

bool name_is_prediction(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_have(&words, PREDICTION_WORDS);
}

bool name_is_positive_class(const char *label) {
    const Words words = words_of(slice_of(label));
    return words_have(&words, POSITIVE_WORDS) && !words_have(&words, NEGATION_WORDS);
}

bool name_may_count_draws(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_at(&words, 0, DRAW_WORDS);
}

const char *name_of_items(Run *run, const char *name) {
    const Words words = words_of(slice_of(name));
    if (words.count > 1 && words_end_in(&words, NUMBERING_WORDS)) {
        const Slice last = words.items[words.count - 2];
        name = str_copy(run, name, (size_t)(last.start - name) + last.length);
    }
    if (name_is_made_up(name) || name_kind(name) == NAME_ROW_INDEX || !*name ||
        !is_letter(name[strlen(name) - 1]))
        return str_format(run, "values of %s", name);
    return str_ends(name, "s") ? name : str_format(run, "%ss", name);
}
