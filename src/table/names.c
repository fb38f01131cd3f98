#include "table/names.h"

#include "base/number.h"

#include <math.h>

typedef enum { WHOLE, FIRST, LAST, ANY } Where;

typedef struct {
    NameKind kind;
    Where where;
    const char *words;
    const char *with, *without; /* words that the name must also have, or must lack */
} Prior;

#define LAYER "layer|layers|block|blocks|lyr"
#define SCORES                                                                                     \
    "acc|accuracy|accuracies|f1|auc|auroc|auprc|aucpr|precision|recall|mcc|tpr|fpr|iou|dice|asr"
#define METRICS                                                                                    \
    "loss|losses|ppl|perplexity|entropy|prob|probability|probabilities|logit|logprob|nll|mse|mae|" \
    "rmse|r2|kl|norm|similarity|similarities|sim|cos|cosine|cka|corr|correlation|distance|bleu|"   \
    "rouge|wer|cer|reward|zlib|ece|brier|selectivity|rate"
#define RESULTS                                                                                    \
    "score|effect|value|error|correct|hit|success|importance|recovery|delta|diff|drop|gain|ratio|" \
    "margin|cohen"

static const char NUMBERING[] =
    "idx|idxs|id|ids|index|indices|indexes|ix|num|number|no|nr|i|name|uid|uuid|type";

/* The first row that fits decides. A numbering at the end of a name, as in layer_idx, is dropped
 * first, and a plural is tried as a singular too. */
// clang-format off
static const Prior PRIORS[] = {
    {NAME_ROW_INDEX, WHOLE, "index|idx|unnamed0|level0|row", NULL, NULL},
    {NAME_LAYER, WHOLE, LAYER "|layeridx|layerid|layerindex|layernum", NULL, "type"},
    {NAME_STEP, WHOLE, "step|globalstep|trainstep|trainingstep|trainerglobalstep|trainglobalstep|iter|iteration", NULL, NULL},
    {NAME_EPOCH, WHOLE, "epoch|trainepoch", NULL, NULL},
    {NAME_DEPTH, WHOLE, "depth", NULL, NULL},
    {NAME_MODEL, WHOLE, "model|llm|lm|modelnameorpath", NULL, NULL},
    {NAME_TIMESTAMP, ANY, "timestamp|datetime|date", NULL, NULL},
    {NAME_TIMESTAMP, WHOLE, "walltime|createdat|updatedat", NULL, NULL},
    {NAME_TIME, FIRST, "time|timestep", NULL, NULL},
    {NAME_DELTA_P, WHOLE, "dp|dpmean|meandp|dpavg|avgdp", NULL, NULL},
    {NAME_DELTA_P, ANY, "deltap|Δp|∆p", NULL, NULL},
    {NAME_DELTA_P, ANY, "delta|Δ", "p", "value|val"},
    {NAME_MIN_K, ANY, "mink|minkpp|minkprob", NULL, NULL},
    {NAME_MIN_K, ANY, "min", "k|plusplus|5|10|20|30|40|50", NULL},
    {NAME_SETTING, WHOLE, "k|topk|topp|rank|alpha|beta|gamma|tau|lambda|eps|epsilon|scale|strength|coef|coeff|coefficient|multiplier|dose|temperature|threshold|shot|temp|lr|learningrate|checkpoint|ckpt", NULL, NULL},
    {NAME_SETTING, LAST, "bits|threshold|thresh", NULL, NULL},
    {NAME_COUNT, WHOLE, "n|df|total|nlayer|ntokens|nsamples|dmodel|hiddendim", NULL, NULL},
    {NAME_COUNT, FIRST, "n|num", NULL, NULL},
    {NAME_COUNT, ANY, LAYER, "total|best|max|min|peak|worst|optimal", SCORES "|" METRICS "|" RESULTS},
    {NAME_DIAGNOSTIC, FIRST, "best|optimal|lr", NULL, SCORES "|" METRICS},
    {NAME_DIAGNOSTIC, ANY, "pvalue|pval|qvalue|stat|statistic|significant|reject|elapsed|runtime|seconds|sec", NULL, NULL},
    {NAME_DIAGNOSTIC, ANY, "p|q", "value|val|adj|adjusted|corrected|holm|fdr|bonferroni|spearman|pearson|wilcoxon|welch|perm|t|f", NULL},
    {NAME_DEPTH_MEASURE, ANY, "layer|block|depth", "frac|fraction|fractional|pos|position|rel|relative|pct|percent|normalized|normalised", "per|by|" SCORES "|" METRICS "|" RESULTS},
    {NAME_QUALIFIED_LAYER, LAST, "layer|block", NULL, "per|by|at|last|final|type|" SCORES "|" METRICS "|" RESULTS},
    {NAME_QUALIFIED_LAYER, FIRST, "layer", "j|a|b|x|y|1|2|from|to|src|dst|source|target|start", SCORES "|" METRICS "|" RESULTS},
    {NAME_SEED, WHOLE, "run|trial|rep|repeat|replicate|replication|randomstate", NULL, "name|type"},
    {NAME_SEED, LAST, "seed|fold", NULL, "per|by|" SCORES "|" METRICS},
    {NAME_SAMPLE, WHOLE, "id|uid|uuid|qid|problem|sample|subject|prompt|question|example|participant|instance|item|pair", NULL, "name|type"},
    {NAME_INDEX, WHOLE, "head|attnhead|attentionhead|neuron|channel|expert|feature|position|pos|tokenpos|tokenposition|token|column|vector|pc|latent|cluster", NULL, NULL},
    {NAME_INDEX, LAST, "position|pos", NULL, "per|by|mean|avg|" SCORES "|" METRICS "|" RESULTS},
    {NAME_CONDITION, WHOLE, "task|dataset|method|condition|split|language|lang|domain|component|module|variant|metric|label|class|member|ismember|membership|group", NULL, NULL},
    {NAME_TEXT, WHOLE, "text|sentence|statement|passage|response|completion|generation|answer|note|comment", NULL, "type"},
    {NAME_SCORE, ANY, SCORES, NULL, NULL},
    {NAME_METRIC, ANY, METRICS, NULL, NULL},
    {NAME_COUNT, LAST, "count|support|tp|fp|fn|tn|samples|examples|tokens|ntokens|params|size|len|length", NULL, "effect"},
    {NAME_RESULT, ANY, RESULTS, NULL, NULL},
    {NAME_CONTROL, ANY, "chance|baseline|control|random|majority|shuffled", NULL, NULL},
    {NAME_SETTING, ANY, "step|epoch", NULL, "max|total|warmup|per|stop|ms|time"},
};
// clang-format on

/* The word of `words` that fits, or an empty one. */
static Slice match(const Prior *prior, const Words *all, const Words *words) {
    const size_t end = prior->where == FIRST ? size_min(1, words->count) : words->count;
    for (size_t i = prior->where == LAST || prior->where == WHOLE ? end - 1 : 0; i < end; i++)
        if ((prior->where == WHOLE ? words_spell(words, prior->words)
                                   : words_at(words, i, prior->words)) &&
            (!prior->with || words_have(all, prior->with)) &&
            !(prior->without && words_have(all, prior->without)))
            return words->items[i];
    return (Slice){"", 0};
}

static Meaning first_match(const Words *all, const Words *words) {
    for (size_t i = 0; i < COUNT_OF(PRIORS); i++) {
        const Slice word = match(&PRIORS[i], all, words);
        if (word.length)
            return (Meaning){PRIORS[i].kind, word};
    }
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
    words.count -= words.count > 1 && words_end_in(&words, NUMBERING);
    Meaning meaning = first_match(&all, &words);
    Slice *last = &words.items[words.count ? words.count - 1 : 0];
    if (meaning.kind == NAME_OTHER && last->length > 1 && last->start[last->length - 1] == 's') {
        last->length--;
        meaning = first_match(&all, &words);
    }
    if (!means_key(meaning.kind) && words_end_in(&all, "id|ids|idx|idxs|uid|uuid"))
        meaning.kind = words_end_in(&words, "model") ? NAME_OTHER : NAME_SAMPLE;
    return meaning;
}

NameKind name_kind(const char *name) {
    return name_meaning(name).kind;
}

bool name_is_layer(const char *name) {
    /* This is asked of every key of a large document, and few have the word at all. */
    const Words words = words_of(slice_of(name));
    return (words_have(&words, LAYER) || str_starts(name, "layer")) && means_layer(name_kind(name));
}

bool name_is_outer_layer(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_have(&words, "embed|embedding|embeddings|emb|input|stem") ||
           words_end_in(&words, "output|logits|final|head|pooler|unembed");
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
    return is_ranked || words_end_in(&words, "token|tok|subword|piece") ||
           words_spell(&words, "tokenstr|tokentext|tokenstring|tokens|strtokens");
}

bool name_is_token_position(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_have(&words, "token|tok|pos|position|offset") || words_spell(&words, "t|i|word");
}

bool name_numbers_tokens(const char *name) {
    const Words words = words_of(slice_of(name));
    return name_is_token_position(name) && !words_end_in(&words, "token|tok|word|id");
}

bool name_is_log_probability(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_have(&words, "logprob|logprobs|logp|logps|lp") ||
           words_have_pair(&words, "log", "p|prob|probs");
}

bool name_is_outcome(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_have(&words,
                      "answer|pred|prediction|predicted|label|target|choice|gold|correct") ||
           words_end_in(&words, "response|completion|generation|output|note|comment");
}

bool name_is_prediction(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_have(&words, "pred|preds|prediction|predicted|detected|flagged");
}

bool name_is_positive_class(const char *label) {
    const Words words = words_of(slice_of(label));
    return words_have(&words, "member|members|seen|in|train|forget|contaminated|positive|pos|yes|"
                              "ai|machine|generated|fake|samples|watermarked|hallucinated") &&
           !words_have(&words, "non|not|no");
}

bool name_may_count_draws(const char *name) {
    const Words words = words_of(slice_of(name));
    return words_at(&words, 0, "sample|generation|gen|response|completion|rollout|attempt|draw");
}

const char *name_of_items(Run *run, const char *name) {
    const Words words = words_of(slice_of(name));
    if (words.count > 1 && words_end_in(&words, NUMBERING)) {
        const Slice last = words.items[words.count - 2];
        name = str_copy(run, name, (size_t)(last.start - name) + last.length);
    }
    if (name_is_made_up(name) || name_kind(name) == NAME_ROW_INDEX || !*name ||
        !is_letter(name[strlen(name) - 1]))
        return str_format(run, "values of %s", name);
    return str_ends(name, "s") ? name : str_format(run, "%ss", name);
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

double name_layer_number(const char *name) {
    NumberedName parts;
    double number = NAN;
    if (name_split_layer(name, &parts))
        number_parse(parts.digits, &number);
    return number;
}

const char *name_of_key(Run *run, Slice word) {
    if (word_listed(word, LAYER "|l"))
        return "layer";
    char *name = str_copy(run, word.start, word.length);
    for (char *at = name; *at; at++)
        *at = to_lower(*at);
    if (str_ends(name, "s") && !str_ends(name, "ss") && !str_equal(name, "pos"))
        name[word.length - 1] = '\0';
    return means_key(name_kind(name)) ? name : NULL;
}

/* Of a tuple such as ('gpt2', 3), or [gpt2, 3] in JSON, the one item that is a whole number is a
 * layer, unless a word claims it. Leaves only that in `numbers`. */
static bool find_tuple_layer(const char *name, NameNumbers *numbers) {
    const NameNumber *item = NULL;
    if (!numbers->count ||
        (*name != '(' && (*name != '[' || strchr(name, ',') != strrchr(name, ','))))
        return false;
    FOR_EACH(const NameNumber, number, *numbers) {
        const Slice digits = number->digits;
        const bool is_item =
            (digits.start == name + 1 || (digits.start[-1] == ' ' && digits.start[-2] == ',')) &&
            digits.start[digits.length] && strchr(",)]", digits.start[digits.length]);
        if (is_item && (item || number->column || memchr(digits.start, '.', digits.length)))
            return false;
        item = is_item ? number : item;
    }
    if (!item || (*name == '[' && !is_letter(name[1]) && !is_letter(name[strlen(name) - 2])))
        return false;
    numbers->items[0] = (NameNumber){{item->digits.start, 0}, item->digits, "layer"};
    numbers->count = 1;
    return true;
}

NameNumbers name_numbers(Run *run, const char *name) {
    NameNumbers numbers = {0};
    NumberedName parts;
    bool has_words = false;
    for (size_t from = 0; name_split_number(name, from, &parts);
         from = (size_t)(parts.digits.start - name) + parts.digits.length) {
        const Words words = words_of((Slice){name + from, parts.before.length - from});
        const Slice word = words.count ? words.items[words.count - 1] : (Slice){name + from, 0};
        const char *column = name_of_key(run, word);
        if (word_listed(word, "h")) /* GPT-2 calls its layers h.3 */
            column = word.start[1] == '.' && !numbers.count ? "layer" : "head";
        if (!str_equal(column, "layer") && parts.after.start[0] == '.' &&
            is_digit(parts.after.start[1]))
            parts.digits.length += 1 + strspn(parts.after.start + 1, "0123456789");
        has_words |= words.count > 0;
        PUSH(run, numbers, (NameNumber){word, parts.digits, column});
    }
    if (find_tuple_layer(name, &numbers))
        return numbers;
    /* As in head_9_6, a pair with at most one word before it is a layer and its head. With a square
     * bracket it is a list, or one of pandas' intervals such as (4, 10]. */
    NameNumber *pair = numbers.items;
    if (numbers.count == 2 && !pair[1].word.length && !strchr(pair[0].digits.start, '.') &&
        *name != '[' && !(*name == '(' && str_ends(name, "]")) &&
        (!has_words || (pair[0].column && word_listed(slice_of(pair[0].column), "layer|head")))) {
        pair[0].column = "layer";
        pair[1].column = "head";
    }
    return numbers;
}
