#include "table/names.h"

#include "table/words.h"

#include <string.h>

static const char LAYER[] = "layer|layers|block|blocks|lyr";
static const char NUMBERING[] = "idx|id|ids|index|ix|num|number|no|nr|i|name|uid|uuid";
static const char SEED[] = "seed|run|fold|trial|rep|repeat|replicate|replication";
static const char SAMPLE[] = "sample|subject|prompt|question|example|participant|instance|item";
static const char FACTOR[] =
    "head|neuron|channel|expert|feature|position|pos|token|task|dataset|method|condition";
static const char METRIC[] =
    "acc|accuracy|loss|f1|auc|auroc|auprc|ppl|perplexity|entropy|score|prob|probs|probability|"
    "logit|logprob|logprobs|mse|mae|rmse|r2|precision|recall|correct|hit|value|kl|norm|similarity|"
    "error|bleu|rouge|reward|effect|success|accs|accuracies|losses|scores";

static NameKind layer_kind(Words words) {
    if (words.count > 1 && words_end_in(&words, NUMBERING))
        words.count--;
    if (words_spell(&words, LAYER) || words_spell(&words, "layeridx|layerid|layerindex|layernum"))
        return NAME_LAYER;
    if (!words_end_in(&words, "layer|block"))
        return NAME_OTHER;
    if (words_have(&words, "rel|relative|norm|normalized|normalised|frac|fractional"))
        return NAME_DEPTH_MEASURE;
    /* acc_per_layer and loss_last_layer are measurements. */
    return words_have(&words, "per|by|at|last|final") || words_have(&words, METRIC)
               ? NAME_OTHER
               : NAME_QUALIFIED_LAYER;
}

static NameKind clock_kind(const Words *words) {
    if (words_spell(words, "step|steps|globalstep|trainstep|trainingstep|trainerglobalstep|"
                           "trainglobalstep|iter|iteration"))
        return NAME_STEP;
    if (words_spell(words, "epoch|epochs|trainepoch"))
        return NAME_EPOCH;
    if (words_have(words, "timestamp|datetime|date") ||
        words_spell(words, "walltime|createdat|updatedat"))
        return NAME_TIMESTAMP;
    if (words->count && words->items[0].length >= 4 &&
        word_listed((Slice){words->items[0].start, 4}, "time"))
        return NAME_TIME;
    return NAME_OTHER;
}

static NameKind replicate_kind(Words words) {
    const bool numbered = words_end_in(&words, "id|ids|idx|uid|uuid");
    /* A run or a prompt that has a name is more likely a method than a repetition. */
    if (words_end_in(&words, "name") && !words_at(&words, 0, "model|llm|lm"))
        return NAME_OTHER;
    if (words.count > 1 && words_end_in(&words, NUMBERING))
        words.count--;
    if (words_spell(&words, "model|llm|lm|modelnameorpath"))
        return NAME_MODEL;
    if (words_spell(&words, SEED) || words_end_in(&words, "seed|fold") ||
        words_spell(&words, "seeds|randomstate"))
        return NAME_SEED;
    if (numbered && words_end_in(&words, "model"))
        return NAME_OTHER;
    return numbered || words_spell(&words, SAMPLE) ? NAME_SAMPLE : NAME_OTHER;
}

static NameKind measure_kind(const Words *words) {
    if (words_have(words, "deltap|Δp|∆p") || words_have_pair(words, "delta|Δ", "p") ||
        words_spell(words, "dp") || words_have_pair(words, "dp", "mean|avg") ||
        words_have_pair(words, "mean|avg", "dp"))
        return NAME_DELTA_P;
    if (words_have(words, "mink") || words_have_pair(words, "min", "k"))
        return NAME_MIN_K;
    if (words_spell(words, "depth"))
        return NAME_DEPTH;
    if (words_have(words, METRIC))
        return NAME_METRIC;
    if (words_have(words, "layer|block|depth") &&
        words_have(words, "frac|fraction|pos|position|rel|relative|pct|percent|ratio|normalized|"
                          "normalised|depth"))
        return NAME_DEPTH_MEASURE;
    return NAME_OTHER;
}

NameKind name_kind(const char *name) {
    const Words words = words_of(slice_of(name));
    if (words_spell(&words, "index|unnamed0|level0|row"))
        return NAME_ROW_INDEX;
    if (words_spell(&words, "n|count|support|nlayers|nlayer") || words_end_in(&words, "count") ||
        (words.count > 1 && words_at(&words, 0, "n|num")) ||
        (words_have(&words, LAYER) && words_have(&words, "total|best|max|min|peak|worst|optimal")))
        return NAME_SIZE;
    /* Weights & Biases marks its own bookkeeping with an underscore: "run-1 - _step". */
    if (str_ends(name, " - _step") || str_ends(name, " - _runtime") || str_equal(name, "_runtime"))
        return NAME_TIMESTAMP;
    NameKind kind = layer_kind(words);
    kind = kind != NAME_OTHER ? kind : clock_kind(&words);
    kind = kind != NAME_OTHER ? kind : replicate_kind(words);
    return kind != NAME_OTHER ? kind : measure_kind(&words);
}

bool name_is_layer(const char *name) {
    const NameKind kind = name_kind(name);
    return kind == NAME_LAYER || kind == NAME_QUALIFIED_LAYER;
}

bool name_is_position(const char *name) {
    const NameKind kind = name_kind(name);
    return kind >= NAME_LAYER && kind <= NAME_DEPTH;
}

bool name_is_per_layer(const char *name) {
    const Words words = words_of(slice_of(name));
    return name_kind(name) >= NAME_DELTA_P &&
           (words_have_pair(&words, "per|by", "layer") ||
            (words_at(&words, 0, "layer|layerwise") && !words_at(&words, 1, "norm") &&
             !strpbrk(name, "0123456789")));
}

bool name_is_factor(const char *name) {
    Words words = words_of(slice_of(name));
    if (words.count > 1 && words_end_in(&words, NUMBERING))
        words.count--;
    return words_spell(&words, FACTOR) || words_spell(&words, "attnhead|attentionhead|tokenpos");
}

bool name_mentions_step(const char *name) {
    const Words words = words_of(slice_of(name));
    return name_kind(name) == NAME_OTHER && words_have(&words, "step|epoch") &&
           !words_have(&words, "best|max|total|warmup|per|size|stop|ms|sec|time|tokens");
}

bool name_holds_tokens(const char *name) {
    const Words words = words_of(slice_of(name));
    const bool is_ranked = str_starts(name, "top") && is_digit(name[strlen(name) - 1]);
    return is_ranked || words_end_in(&words, "token|tok|subword|piece") ||
           words_spell(&words, "tokenstr|tokentext|tokenstring");
}

bool name_is_token_position(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_have(&words, "token|tok|pos|position|offset") || words_spell(&words, "t|i|word");
}

bool name_split_number(const char *name, size_t from, NumberedName *parts) {
    size_t start = from + strcspn(name + from, "0123456789");
    size_t length = strspn(name + start, "0123456789");
    /* The dash of layer-3 joins; that of layer_-3 is a sign. */
    if (length && start >= 2 && name[start - 1] == '-' && strchr(" _=.:([", name[start - 2])) {
        start--;
        length++;
    }
    *parts = (NumberedName){{name, start}, {name + start, length}, slice_of(name + start + length)};
    return length > 0;
}

bool name_split_layer(const char *name, NumberedName *parts) {
    for (size_t from = 0; name_split_number(name, from, parts);
         from = parts->before.length + parts->digits.length) {
        const Words words = words_of(parts->before);
        if (words_end_in(&words, LAYER) || words_end_in(&words, "l|h") ||
            (!parts->before.length && !parts->after.length))
            return true;
    }
    return false;
}
