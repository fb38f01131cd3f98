/* What a name says about its column or key. The words are in table/vocabulary.h. */
#pragma once

#include "base/str.h"
#include "table/vocabulary.h"

/* A name read as words: layer_idx, layerIdx, "Layer idx" and layer-idx are alike.
 * Lists are written "like|this", and letter case never matters. */
enum { MOST_WORDS = 48 };

typedef struct {
    Slice items[MOST_WORDS];
    size_t count;
} Words;

/* Of a very long name, the last words, which say most about it. */
Words words_of(Slice name);

bool words_at(const Words *words, size_t index, const char *list);
bool words_end_in(const Words *words, const char *list);
bool words_have(const Words *words, const char *list);
bool words_have_pair(const Words *words, const char *first, const char *second);

/* Whether all the words, run together, are in the list. */
bool words_spell(const Words *words, const char *list);

typedef enum {
    NAME_OTHER,

    /* Positions, in order of preference for x. */
    NAME_LAYER,           /* layer, layer_idx, block */
    NAME_QUALIFIED_LAYER, /* target_layer */
    NAME_STEP,
    NAME_EPOCH,
    NAME_TIME,
    NAME_DEPTH,

    /* Other things that an experiment varies. */
    NAME_DEPTH_MEASURE, /* layer_frac */
    NAME_SETTING,       /* alpha, k, checkpoint_step */
    NAME_INDEX,         /* head, position: numbered, but no repetitions */
    NAME_MODEL,
    NAME_CONDITION, /* task, method, label */

    /* What tells repetitions apart. */
    NAME_SEED,   /* of the whole experiment: seed, run, fold */
    NAME_SAMPLE, /* an item within it: sample, prompt, question_id */
    NAME_ROW_INDEX,

    /* Bookkeeping. */
    NAME_TEXT,       /* sentence, response */
    NAME_TIMESTAMP,  /* Wall time */
    NAME_COUNT,      /* n_layers, train_samples */
    NAME_DIAGNOSTIC, /* t_stat, p_value, best_k */

    /* Measurements. */
    NAME_DELTA_P,
    NAME_MIN_K,
    NAME_SCORE,   /* on one bounded scale: acc, f1, auroc */
    NAME_METRIC,  /* loss, norm */
    NAME_RESULT,  /* score, effect: on no scale in particular */
    NAME_CONTROL, /* chance, baseline */
} NameKind;

typedef struct {
    NameKind kind;
    Slice word; /* that decided it: "acc" of test_acc */
} Meaning;

Meaning name_meaning(const char *name);
NameKind name_kind(const char *name);

static inline bool means_layer(NameKind kind) {
    return kind == NAME_LAYER || kind == NAME_QUALIFIED_LAYER;
}

static inline bool means_position(NameKind kind) {
    return kind >= NAME_LAYER && kind <= NAME_DEPTH;
}

static inline bool means_key(NameKind kind) {
    return kind >= NAME_LAYER && kind <= NAME_ROW_INDEX;
}

static inline bool means_measure(NameKind kind) {
    return kind >= NAME_DELTA_P;
}

/* One that layerplot gives to a column of labels that has none, such as key1 or file. */
bool name_is_made_up(const char *name);

bool name_is_file(const char *name);

bool name_is_layer(const char *name);
/* One for what comes before the first layer or after the last, as embed and lm_head do. */
bool name_is_outer_layer(const char *name);
bool name_is_position(const char *name);
bool name_holds_tokens(const char *name);
bool name_is_token_position(const char *name);

/* Of those, pos and token_idx; but not token and token_id, which may say which token it is. */
bool name_numbers_tokens(const char *name);
bool name_is_log_probability(const char *name);

/* One for what a model gave or should give, as answer_idx and response are. Rows that share such a
 * value do not belong together. */
bool name_is_outcome(const char *name);

/* One for what a model made of a sample, as predicted_label is beside label. */
bool name_is_prediction(const char *name);

/* The label of the class that a score should detect, as "member" is beside "nonmember". */
bool name_is_positive_class(const char *label);

/* One for the number of a generation among those of its prompt, if it stands beside a prompt's. */
bool name_may_count_draws(const char *name);

/* What a column of ids tells apart: "prompts" for prompt_id. */
const char *name_of_items(Run *run, const char *name);

/* A name such as model.layers.3.mlp, cut around its first number from an offset on. */
typedef struct {
    Slice before, digits, after;
} NumberedName;

bool name_split_number(const char *name, size_t from, NumberedName *parts);

/* Finds the number in layer_3, L3, "SSFD (layer 3)" or a bare 3. */
bool name_split_layer(const char *name, NumberedName *parts);

/* 3 for model.layers.3.mlp; NaN for a name with no layer in it. */
double name_layer_number(const char *name);

/* A number in a name, and the column that the word before it asks for; NULL if there is none. */
typedef struct {
    Slice word, digits;
    const char *column;
} NameNumber;

typedef ARRAY(NameNumber) NameNumbers;

/* L3H7 and a bare 3-7 give layer 3 and head 7, and alpha_0.5 gives alpha 0.5. */
NameNumbers name_numbers(Run *run, const char *name);

/* The column for what `word` counts, as "head" for "heads"; NULL unless it names a key. */
const char *name_of_key(Run *run, Slice word);
