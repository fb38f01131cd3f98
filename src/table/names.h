/* What a column's name says about it. This is all the vocabulary that guessing has. */
#ifndef TABLE_NAMES_H
#define TABLE_NAMES_H

#include "base/str.h"

typedef enum {
    NAME_OTHER,
    NAME_LAYER,           /* layer, layer_idx, block */
    NAME_QUALIFIED_LAYER, /* target_layer */
    NAME_STEP,
    NAME_EPOCH,
    NAME_TIME,
    NAME_DEPTH,
    NAME_DEPTH_MEASURE, /* layer_frac */
    NAME_SIZE,          /* n_layers, count, best_layer */
    NAME_TIMESTAMP,
    NAME_ROW_INDEX,
    NAME_MODEL,
    NAME_SEED,   /* a repetition of the whole experiment: seed, run, fold */
    NAME_SAMPLE, /* an item within it: sample, prompt, question_id */
    NAME_DELTA_P,
    NAME_MIN_K,
    NAME_METRIC, /* acc, loss, f1 */
} NameKind;

NameKind name_kind(const char *name);

bool name_is_layer(const char *name);
bool name_is_position(const char *name);   /* a layer, step, epoch, time or depth */
bool name_is_per_layer(const char *name);  /* layer_acc, loss_by_layer */
bool name_is_factor(const char *name);     /* head, task_id: its values are no repetitions */
bool name_mentions_step(const char *name); /* checkpoint_step, epoch_curr */
bool name_holds_tokens(const char *name);
bool name_is_token_position(const char *name);

/* A name such as model.layers.3.mlp, cut around its first number. */
typedef struct {
    Slice before, digits, after;
} NumberedName;

bool name_split_number(const char *name, size_t from, NumberedName *parts);

/* Finds the number in layer_3, L3, "SSFD (layer 3)" or a bare 3. */
bool name_split_layer(const char *name, NumberedName *parts);

#endif
