/* All that names can tell: lists of words, and then what a column's name means. Lists are written
 * "like|this", and letter case never matters. table/names.h has the functions that read them. */
#pragma once

// clang-format off

/* Layers and other keys. */
#define LAYER_WORDS "layer|layers|block|blocks|lyr"
#define BEFORE_LAYERS_WORDS "embed|embedding|embeddings|emb|input"
#define OUTER_LAYER_WORDS "stem|output|logits|final|head|pooler|unembed" /* at the end of a name */
#define REPEAT_WORDS "seed|run|fold|trial|rep"
#define ITEM_WORDS \
    "id|uid|uuid|sample|subject|question|example|participant|instance|item|pair|image|doc|" \
    "document|utterance"
#define DRAW_WORDS "sample|generation|gen|response|completion|rollout|attempt|draw" /* one of those of a prompt */
#define ID_WORDS "id|ids|idx|idxs|uid|uuid"
#define NUMBERING_WORDS ID_WORDS "|index|indices|indexes|ix|num|number|no|nr|i|name|type"
#define VERSION_WORDS "version|ver|release"

/* Tokens. */
#define TOKEN_WORDS "token|tok|subword|piece"
#define TOKEN_TEXT_WORDS "tokenstr|tokentext|tokenstring|tokens|strtokens" /* as one word */
#define TOKEN_PLACE_WORDS "token|tok|pos|position|offset"
#define LOG_PROBABILITY_WORDS "logprob|logprobs|logp|logps|lp"
#define MASK_WORDS "loss_mask|completion_mask|response_mask|attention_mask|attn_mask|mask" /* the most telling first */

/* What a model gave, and what it should have. */
#define PREDICTION_WORDS "pred|preds|prediction|predicted|detected|flagged"
#define OUTCOME_WORDS PREDICTION_WORDS "|answer|label|target|choice|gold|correct"
#define RESPONSE_WORDS "response|completion|generation|output|note|comment"
#define POSITIVE_WORDS \
    "member|members|seen|in|train|forget|contaminated|positive|pos|yes|ai|machine|" \
    "generated|fake|samples|watermarked|hallucinated"
#define CLASS_WORDS "label|labels|class|classes|member|is_member|membership"
#define NEGATION_WORDS "non|not|no"
#define MEMBERSHIP_WORDS "member|members|nonmember|nonmembers|zlib"

/* Measures. */
#define SCORE_WORDS \
    "acc|accuracy|accuracies|bacc|f1|auc|auroc|auprc|aupr|aucpr|precision|recall|" \
    "specificity|mcc|tpr|fpr|iou|dice|asr" /* on one bounded scale */
#define METRIC_WORDS \
    "loss|losses|ppl|perplexity|entropy|surprisal|prob|probability|probabilities|logit|" \
    "logprob|nll|mse|mae|rmse|r2|kl|norm|similarity|similarities|sim|cos|cosine|cka|corr|" \
    "correlation|distance|bleu|rouge|wer|cer|reward|zlib|ece|brier|selectivity|rate"
#define RESULT_WORDS \
    "score|effect|value|error|correct|hit|success|importance|recovery|delta|diff|drop|" \
    "gain|ratio|margin|cohen" /* on no scale in particular */
#define MEASURE_WORDS SCORE_WORDS "|" METRIC_WORDS "|" RESULT_WORDS
#define SHARE_WORDS "prob|rate" /* metrics that run from 0 to 1 */
#define UNSIGNED_WORDS "ppl|perplexity|mse|mae|rmse|norm|distance|wer|cer|rank" /* metrics that are never negative */
#define CHANGE_WORDS "drop|gain|gap" /* acc_drop is not on the scale of acc */
#define HELD_OUT_WORDS "test|val|valid|dev|eval|heldout|cv"
#define LESSER_WORDS "train|best|median|min|max|abs|random|baseline|control|precision|recall|fpr|tpr|aupr"
#define TALLY_WORDS "n|num|count|len|length|size|idx|index|indices|position|positions" /* in any place */
#define LEARNING_RATE_WORDS "lr|learning"

/* The keys of a JSON document. */
#define EMPTY_WORDS "results|result|data" /* any table may be called so */
#define SETTINGS_WORDS "config|configs|params|args|settings|hparams|hyperparameters|meta|metadata|environment|versions"
#define HARNESS_WORDS "higherisbetter|nshot|nsamples" /* lm-evaluation-harness's, as one word */
#define EXCERPT_WORDS "summary|best|top|critical"
#define ONE_OF_WORDS "last|final|first|best" /* last_layer is one layer */
#define SIDE_WORDS "a|b|x|y|i|j|1|2"         /* of a matrix, as in layers_a */
#define CURVE_WORDS "fpr|tpr|precision|recall"
#define TAG_WORDS "type|_type|event|kind" /* they say what kind of record a line is */

/* Summaries and spreads. */
#define MEAN_WORDS "mean|avg|average|means"
#define DEVIATION_WORDS "std|stdev|stddev|sd|stds"
#define STANDARD_ERROR_WORDS "sem|se|stderr|sterr"
#define INTERVAL_WORDS "ci|ci95|95ci|ci90|ci99"
#define LOWER_WORDS "lo|low|lower|lb|cilo|cilow"
#define UPPER_WORDS "hi|high|upper|ub|cihi|cihigh"
#define SPREAD_WORDS DEVIATION_WORDS "|" STANDARD_ERROR_WORDS
#define SURE_SPREAD_WORDS DEVIATION_WORDS "|" INTERVAL_WORDS "|sem|stderr" /* not sv_se */
#define TOTAL_WORDS "total|totals|grand total"
#define SUMMARY_WORDS MEAN_WORDS "|" SPREAD_WORDS "|" TOTAL_WORDS "|median|all|overall"

/* A meaning, where its words must stand, the words, and others that the name must have or lack.
 * The first row that fits decides. A numbering at the end of a name, as in layer_idx, is dropped
 * first, and a plural is tried as a singular too. */
#define NAME_PRIORS \
    {NAME_ROW_INDEX, WHOLE, "index|idx|unnamed0|level0|row", NULL, NULL}, \
    {NAME_LAYER, WHOLE, LAYER_WORDS "|layeridx|layerid|layerindex|layernum", NULL, "type"}, \
    {NAME_STEP, WHOLE, "step|globalstep|trainstep|trainingstep|trainerglobalstep|trainglobalstep|iter|iteration", NULL, NULL}, \
    {NAME_EPOCH, WHOLE, "epoch|trainepoch", NULL, NULL}, \
    {NAME_DEPTH, WHOLE, "depth", NULL, NULL}, \
    {NAME_MODEL, WHOLE, "model|llm|lm|modelnameorpath", NULL, NULL}, \
    {NAME_TIMESTAMP, ANY, "timestamp|datetime|date", NULL, NULL}, \
    {NAME_TIMESTAMP, WHOLE, "walltime|createdat|updatedat", NULL, NULL}, \
    {NAME_TIME, FIRST, "time|timestep", NULL, NULL}, \
    {NAME_DELTA_P, WHOLE, "dp|dpmean|meandp|dpavg|avgdp", NULL, NULL}, \
    {NAME_DELTA_P, ANY, "deltap|Δp|∆p", NULL, NULL}, \
    {NAME_DELTA_P, ANY, "delta|Δ", "p", "value|val"}, \
    {NAME_MIN_K, ANY, "mink|minkpp|minkprob", NULL, NULL}, \
    {NAME_MIN_K, ANY, "min", "k|plusplus|5|10|20|30|40|50", NULL}, \
    {NAME_SETTING, WHOLE, "k|topk|topp|rank|alpha|beta|gamma|tau|lambda|eps|epsilon|scale|strength|coef|coeff|coefficient|multiplier|dose|temperature|threshold|shot|temp|lr|learningrate|checkpoint|ckpt", NULL, NULL}, \
    {NAME_SETTING, LAST, "bits|threshold|thresh", NULL, NULL}, \
    {NAME_COUNT, WHOLE, "n|df|total|nlayer|ntokens|nsamples|dmodel|hiddendim", NULL, NULL}, \
    {NAME_COUNT, FIRST, "n|num", NULL, NULL}, \
    {NAME_COUNT, ANY, LAYER_WORDS, "total|best|max|min|peak|worst|optimal", MEASURE_WORDS}, \
    {NAME_DIAGNOSTIC, FIRST, "best|optimal|lr", NULL, SCORE_WORDS "|" METRIC_WORDS}, \
    {NAME_DIAGNOSTIC, ANY, "pvalue|pval|qvalue|stat|statistic|significant|reject|elapsed|runtime|latency|duration|seconds|sec", NULL, NULL}, \
    {NAME_DIAGNOSTIC, ANY, "p|q", "value|val|adj|adjusted|corrected|holm|fdr|bonferroni|spearman|pearson|wilcoxon|welch|perm|t|f", NULL}, \
    {NAME_DEPTH_MEASURE, ANY, "layer|block|depth", "frac|fraction|fractional|pos|position|rel|relative|pct|percent|normalized|normalised", "per|by|" MEASURE_WORDS}, \
    {NAME_QUALIFIED_LAYER, LAST, "layer|block", NULL, "per|by|at|last|final|type|" MEASURE_WORDS}, \
    {NAME_QUALIFIED_LAYER, FIRST, "layer", "j|a|b|x|y|1|2|from|to|src|dst|source|target|start", MEASURE_WORDS}, \
    {NAME_SEED, WHOLE, "run|trial|rep|repeat|replicate|replication|randomstate", NULL, "name|type"}, \
    {NAME_SEED, LAST, "seed|fold", NULL, "per|by|" SCORE_WORDS "|" METRIC_WORDS}, \
    {NAME_SAMPLE, WHOLE, ITEM_WORDS "|qid|problem|prompt", NULL, "name|type"}, \
    {NAME_INDEX, WHOLE, "head|attnhead|attentionhead|neuron|channel|expert|feature|position|pos|tokenpos|tokenposition|token|column|vector|pc|latent|cluster", NULL, NULL}, \
    {NAME_INDEX, LAST, "position|pos", NULL, "per|by|mean|avg|" MEASURE_WORDS}, \
    {NAME_CONDITION, WHOLE, "task|dataset|method|condition|split|language|lang|domain|component|module|variant|metric|label|class|member|ismember|membership|group", NULL, NULL}, \
    {NAME_TEXT, WHOLE, "text|sentence|statement|passage|response|completion|generation|answer|note|comment", NULL, "type"}, \
    {NAME_SCORE, ANY, SCORE_WORDS, NULL, NULL}, \
    {NAME_METRIC, ANY, METRIC_WORDS, NULL, NULL}, \
    {NAME_COUNT, LAST, "n|count|support|positives|negatives|tp|fp|fn|tn|samples|examples|tokens|ntokens|params|size|len|length", NULL, "effect"}, \
    {NAME_RESULT, ANY, RESULT_WORDS, NULL, NULL}, \
    {NAME_CONTROL, ANY, "chance|baseline|control|random|majority|shuffled", NULL, NULL}, \
    {NAME_SETTING, ANY, "step|epoch", NULL, "max|total|warmup|per|stop|ms|time"}
// clang-format on
