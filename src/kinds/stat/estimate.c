/* What --estimator makes of the rows at each x, with its band or without. */
#include "kinds/stat/uncertainty.h"

static double estimate_of(EstimatorKind estimator, GroupValues *group) {
    switch (estimator) {
    case ESTIMATOR_MEDIAN:
        return percentile_of(group->values.items, group->values.count, 50);
    case ESTIMATOR_IQM:
        return interquartile_mean(group->values.items, group->values.count);
    case ESTIMATOR_MIN:
        return group->sample.moments.least;
    case ESTIMATOR_MAX:
        return group->sample.moments.most;
    case ESTIMATOR_SUM:
        return group->sample.moments.sum;
    case ESTIMATOR_COUNT:
        return (double)group->sample.moments.count;
    default:
        return group->sample.moments.mean;
    }
}

/* The checks have made sure that only one of the rows has a value. */
static Interval given_band(const PanelRows *panel, RowSet rows) {
    size_t at = 0;
    while (isnan(panel->y[row_set_at(rows, at)]))
        at++;
    return row_band(panel, row_set_at(rows, at));
}

static void estimate(Run *run, GroupValues *group, Band band, DataPoint *point) {
    const PanelRows *panel = group->panel;
    const bool is_given = panel->err || panel->lo;
    if (panel->options->rows_are_estimates) {
        point->y = group->sample.moments.mean;
        return;
    }
    if (estimator_detects(panel->options->estimator)) {
        detection_estimate(run, group, band, point);
        return;
    }
    point->y = estimate_of(panel->options->estimator.kind, group);
    if (isnan(point->y)) {
        leave_out_undefined(run, point);
        return;
    }
    if (band.kind == BAND_NONE || (!is_given && point->count < 2))
        return;
    const Interval edges =
        is_given ? given_band(panel, group->source->rows) : computed_band(run, group, band, point);
    if (!isnan(edges.lo) && !isnan(edges.hi)) {
        point->lo = edges.lo;
        point->hi = edges.hi;
    }
}

static Band band_of(const PanelRows *rows) {
    const bool is_given = (rows->err || rows->lo) && rows->options->band.kind == BAND_AUTO;
    return is_given ? rows->options->band : band_in_force(rows->options);
}

static void estimate_with_band(Run *run, GroupValues *group, DataPoint *point) {
    estimate(run, group, band_of(group->panel), point);
}

static void estimate_without_band(Run *run, GroupValues *group, DataPoint *point) {
    estimate(run, group, (Band){.kind = BAND_NONE}, point);
}

static Curves compute_with_band(Run *run, const PanelRows *rows) {
    const StatOptions *options = rows->options;
    const Band band = band_of(rows);
    const size_t passes = band.kind == BAND_BOOT ? options->resamples : 1;
    const bool may_show_doubt = band_shows_doubt(band) || has_several_estimators(options),
               needs_clusters = may_show_doubt && !estimator_detects(options->estimator);
    return summarise_groups(run, rows,
                            (Summariser){estimate_with_band, NULL, passes, needs_clusters});
}

static Curves compute_without_band(Run *run, const PanelRows *rows) {
    return summarise_groups(run, rows, (Summariser){.summarise = estimate_without_band});
}

const char *estimator_noun(Run *run, const StatOptions *options) {
    static const char *const names[] = {[ESTIMATOR_MEAN] = "mean",
                                        [ESTIMATOR_MEDIAN] = "median",
                                        [ESTIMATOR_IQM] = "interquartile mean (IQM)",
                                        [ESTIMATOR_MIN] = "minimum",
                                        [ESTIMATOR_MAX] = "maximum",
                                        [ESTIMATOR_SUM] = "sum",
                                        [ESTIMATOR_COUNT] = "number of values"};
    return estimator_detects(options->estimator) ? detection_words(run, options)
                                                 : names[options->estimator.kind];
}

static const char *describe_one(Run *run, const StatOptions *options, MarkWords words) {
    const char *given = given_band_words(run, options);
    const EstimatorKind kind = options->estimator.kind;
    const bool is_of_means = options->unit && kind >= ESTIMATOR_MIN && kind <= ESTIMATOR_SUM;
    const char *start =
        str_format(run, "%s show the %s%s", words.y,
                   options->rows_are_estimates ? "value of each curve"
                   : given                     ? "given value"
                                               : estimator_noun(run, options),
                   is_of_means ? str_format(run, " of the means by %s", options->unit) : "");
    return words.interval && options->band.kind != BAND_NONE
               ? str_format(run, "%s and %s %s", start, words.interval,
                            given ? given : band_words(run, options, &words.basis))
               : start;
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    if (!has_several_estimators(options))
        return describe_one(run, options, words);
    Strings clauses = {0};
    for (size_t i = 0; i < options->estimators.all.count; i++) {
        const StatOptions own = with_estimator(options, i + 1);
        const char *clause = describe_one(run, &own, words);
        PUSH(run, clauses,
             str_format(run, "%s %s, %c%s", i ? "for" : "For", options->estimators.names.items[i],
                        to_lower(*clause), clause + 1));
    }
    return strings_join(run, &clauses, "; ");
}

const char *estimator_title(Run *run, Estimator estimator) {
    static const char *const titles[] = {
        [ESTIMATOR_MEAN] = "Mean",   [ESTIMATOR_MEDIAN] = "Median", [ESTIMATOR_IQM] = "IQM",
        [ESTIMATOR_MIN] = "Minimum", [ESTIMATOR_MAX] = "Maximum",   [ESTIMATOR_SUM] = "Total",
        [ESTIMATOR_COUNT] = "Count", [ESTIMATOR_AUROC] = "AUROC"};
    return estimator.kind == ESTIMATOR_TPR
               ? str_format(run, "TPR at %g%% FPR", estimator.false_positives)
               : titles[estimator.kind];
}

StatLabel estimator_label(Run *run, const StatOptions *options) {
    const Estimator estimator = options->estimator;
    if (has_several_estimators(options))
        return (StatLabel){.instead = estimator_detects(estimator) ? "Detection rate" : NULL};
    if (estimator_is_central(estimator) || estimator.kind == ESTIMATOR_NONE)
        return (StatLabel){0};
    const char *title = estimator_title(run, estimator);
    return estimator.kind < ESTIMATOR_COUNT ? (StatLabel){.before = str_format(run, "%s ", title)}
                                            : (StatLabel){.instead = title};
}

const Stat STAT_estimate = {
    .compute = compute_with_band,
    .columns = "y,lo,hi",
    .describe = describe,
    .options = "estimator|band|resamples|seed|lo|hi|err|positive|positive-scores",
    .verb = "averages",
    .interval_noun = "band",
    .review = detection_review,
    .choose_y_label = estimator_label,
};

const Stat STAT_estimate_without_band = {
    .compute = compute_without_band,
    .columns = "y,lo,hi",
    .describe = describe,
    .options = "estimator|positive|positive-scores",
    .verb = "averages",
    .review = detection_review,
    .choose_y_label = estimator_label,
};
