/* Options about statistics. */
#include "spec/types.h"

#include "base/bounds.h"
#include "base/number.h"

static void parse_band(Run *run, Argument argument, void *field) {
    const char *level = argument.text;
    Band band = {.kind = (BandKind)argument_choice(run, argument, argument_cut(run, &level, ':'))};
    const bool is_multiple = band.kind == BAND_SE || band.kind == BAND_SD;
    band.level = is_multiple ? 1 : USUAL_LEVEL;
    if (level && (band.kind == BAND_RANGE || band.kind == BAND_NONE))
        argument_refuse(run, argument, "no level after range or none");
    if (level && !number_parse_typed(level, &band.level))
        argument_refuse(run, argument, "a number after the colon");
    if (is_multiple && (band.level <= 0 || band.level > 1000))
        argument_refuse(run, argument, "a multiple above 0 and up to 1000, such as sd:2");
    /* ci:0.95 would be a band of under one percent, which nobody means. */
    const bool too_wide = band.kind == BAND_PI ? band.level > 100 : band.level >= 100;
    if (!is_multiple && (band.level < 1 || too_wide))
        argument_refuse(run, argument, "a level in percent, from 1 to below 100, such as ci:95");
    *(Band *)field = band;
}

static void parse_whiskers(Run *run, Argument argument, void *field) {
    Whiskers *whiskers = field;
    const Strings items = list_split(run, argument.text);
    *whiskers = (Whiskers){.by_percentile = true, .low = 0, .high = 100};
    if (str_equal_folded(argument.text, "range"))
        return;
    whiskers->by_percentile = items.count == 2;
    const bool valid = whiskers->by_percentile
                           ? read_between(items.items[0], 0, 100, &whiskers->low) &&
                                 read_between(items.items[1], 0, 100, &whiskers->high) &&
                                 whiskers->low < whiskers->high
                           : read_between(argument.text, 0, INFINITY, &whiskers->reach);
    if (!valid)
        argument_refuse(run, argument, "a multiple of the IQR, range, or two percentiles as 5,95");
}

static Strings distinct_items(Run *run, Argument argument) {
    const Strings items = list_split(run, argument.text);
    if (items.count > MAX_COPIES)
        argument_refuse(run, argument,
                        str_format(run, "from one item up to the limit of %d", MAX_COPIES));
    if (strings_any_repeat(&items))
        argument_refuse(run, argument, "each item once");
    return items;
}

static bool read_below(const char *text, double end, double *value) {
    return read_between(text, 0, end, value) && *value < end;
}

static Estimator read_estimator(Run *run, Argument argument, const char *text) {
    const char *rate = text;
    Estimator estimator = {
        .kind = (EstimatorKind)argument_choice(run, argument, argument_cut(run, &rate, ':'))};
    if (estimator.kind != ESTIMATOR_TPR && rate)
        argument_refuse(run, argument, "a number only after tpr");
    if (estimator.kind == ESTIMATOR_TPR && !read_below(rate, 100, &estimator.false_positives))
        argument_refuse(run, argument, "a percentage of false positives after tpr, such as tpr:5");
    return estimator;
}

static void parse_estimators(Run *run, Argument argument, void *field) {
    Estimators estimators = {.names = distinct_items(run, argument)};
    FOR_EACH(const char *const, name, estimators.names) {
        const Estimator own = read_estimator(run, argument, *name);
        PUSH(run, estimators.all, own);
        if (estimator_detects(own) != estimator_detects(estimators.all.items[0]) ||
            (own.kind == ESTIMATOR_NONE && estimators.names.count > 1))
            argument_refuse(run, argument,
                            "none by itself, and auroc and tpr only with each other");
    }
    *(Estimators *)field = estimators;
}

static void parse_scores(Run *run, Argument argument, void *field) {
    const Strings items = distinct_items(run, argument);
    Scores scores = {0};
    FOR_EACH(const char *const, item, items) {
        const char *detail = *item;
        Score score = {(ScoreKind)argument_choice(run, argument, argument_cut(run, &detail, ':')),
                       100, .name = *item};
        if (score.kind == SCORE_LOSS ? detail != NULL : !detail || !*detail)
            argument_refuse(run, argument, "loss, mink:K, mink-pp:K, zlib:TEXTCOL and ref:COL");
        if (score.kind == SCORE_MIN_K || score.kind == SCORE_MIN_K_PP)
            score.percent = argument_number(run, argument, detail, false);
        else
            score.column = detail;
        PUSH(run, scores, score);
    }
    *(Scores *)field = scores;
}

static void parse_reduction(Run *run, Argument argument, void *field) {
    const char *sign = strrchr(argument.text, '=');
    if (!sign || sign == argument.text)
        argument_refuse(run, argument, "COL=HOW, such as layer=max");
    const char *level = str_trim(run, sign + 1), *how = argument_cut(run, &level, ':');
    Reduction reduction = {
        str_trim(run, str_copy(run, argument.text, (size_t)(sign - argument.text))),
        (ReductionKind)argument_choice(run, argument, how), 0};
    const bool needs_level = reduction.kind >= REDUCE_RISES_TO;
    if (needs_level != (level != NULL) || (level && !number_parse_typed(level, &reduction.level)))
        argument_refuse(run, argument,
                        "a number after rises-to and falls-to alone, as in layer=rises-to:0.9");
    *(Reduction *)field = reduction;
}

static bool read_count(const char *text, size_t most, size_t *count) {
    double number;
    if (!read_between(text, 1, (double)most, &number) || !number_is_whole(number))
        return false;
    *count = (size_t)number;
    return true;
}

/* The last bin is whole, so 0:1:0.3 ends at 1.2. */
static bool read_edges(const Strings *parts, Bins *bins) {
    if (!number_parse_typed(parts->items[0], &bins->low) ||
        !number_parse_typed(parts->items[1], &bins->high) ||
        !number_parse_typed(parts->items[2], &bins->step))
        return false;
    const double size = fmax(fabs(bins->low), fabs(bins->high)),
                 count = ceil((bins->high - bins->low) / bins->step * (1 - 1e-12));
    if (!(bins->step > 1e-12 * size && fmax(size, bins->step) <= MAX_MAGNITUDE && count >= 1 &&
          count <= MAX_BINS))
        return false;
    bins->count = (size_t)count;
    return true;
}

static void parse_bins(Run *run, Argument argument, void *field) {
    const Strings parts = str_split(run, argument.text, ':');
    Bins bins = {0};
    const bool is_valid = parts.count == 3 ? read_edges(&parts, &bins)
                                           : read_count(argument.text, MAX_BINS, &bins.count);
    if (!is_valid)
        argument_refuse(run, argument,
                        str_format(run,
                                   "a number of bins or LOW:HIGH:STEP, up to the limit of %d bins",
                                   MAX_BINS));
    *(Bins *)field = bins;
}

static void parse_smoothing(Run *run, Argument argument, void *field) {
    const char *weight = argument.text, *method = argument_cut(run, &weight, ':');
    Smoothing smoothing = {.is_given = true};
    const bool is_valid =
        weight ? str_equal_folded(method, "ema") && read_below(weight, 1, &smoothing.weight)
               : read_count(method, MAX_ROWS, &smoothing.window);
    if (!is_valid)
        argument_refuse(run, argument,
                        "a number of points, or a weight from 0 to below 1 such as ema:0.9");
    *(Smoothing *)field = smoothing;
}

static void parse_percents(Run *run, Argument argument, void *field) {
    const Strings items = distinct_items(run, argument);
    Percents percents = {0};
    FOR_EACH(const char *const, item, items) {
        const double percent = argument_number(run, argument, *item, false);
        FOR_EACH(const double, earlier, percents)
            if (*earlier == percent)
                argument_refuse(run, argument, "each item once");
        PUSH(run, percents, percent);
    }
    *(Percents *)field = percents;
}

const OptionType TYPE_BAND = {parse_band, SHAPE_TEXT, false};
const OptionType TYPE_WHISKERS = {parse_whiskers, SHAPE_LIST, false};
const OptionType TYPE_ESTIMATOR = {parse_estimators, SHAPE_LIST, false};
const OptionType TYPE_SCORES = {parse_scores, SHAPE_LIST, false};
const OptionType TYPE_REDUCTION = {parse_reduction, SHAPE_TEXT, false};
const OptionType TYPE_BINS = {parse_bins, SHAPE_NUMBER, false};
const OptionType TYPE_SMOOTHING = {parse_smoothing, SHAPE_NUMBER, false};
const OptionType TYPE_PERCENTS = {parse_percents, SHAPE_NUMBERS, false};
