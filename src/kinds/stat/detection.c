#include "kinds/stat/uncertainty.h"

#include "base/wording.h"

/* What an estimated point keeps in `more`, for the review. */
enum { AUROC, NEGATIVES, PERCENT, KEPT_COUNT };

Classes classes_gather(Run *run, const PanelRows *rows, const RowGroup *group, Numbers *scores) {
    const double sign = score_sign(rows->options);
    const size_t size = group->rows.count;
    scores->count = 0;
    double *items = RESERVE(run, *scores, size);
    size_t positives = 0, negatives = 0;
    for (size_t i = 0; i < size; i++) {
        const Row row = row_set_at(group->rows, i);
        if (!isnan(rows->y[row]))
            items[rows->is_positive[row] ? positives++ : size - ++negatives] = sign * rows->y[row];
    }
    sort_values(items, positives);
    sort_values(items + size - negatives, negatives);
    return (Classes){items, items + size - negatives, positives, negatives};
}

Rows classes_rows(Run *run, const PanelRows *rows, const RowGroup *group, size_t positives) {
    const Rows filled = row_set_filled(run, group->rows, rows->y);
    double *scores = NEW_ARRAY(run, double, filled.count);
    for (size_t i = 0; i < filled.count; i++)
        scores[i] = score_sign(rows->options) * rows->y[filled.items[i]];
    uint32_t *order = order_of_values(run, scores, filled.count);
    const Rows sorted = {NEW_ARRAY(run, Row, filled.count), filled.count, filled.count};
    for (size_t i = 0, next_positive = 0, next_negative = positives; i < filled.count; i++) {
        const Row row = filled.items[order[i]];
        sorted.items[rows->is_positive[row] ? next_positive++ : next_negative++] = row;
    }

    run_release(run, order);
    run_release(run, scores);
    run_release(run, filled.items);
    return sorted;
}

static Interval auroc_band(Run *run, const Classes *classes, Band band, double auroc,
                           Basis *basis) {
    const double percent = band.kind == BAND_SE ? 0 : band.level;
    const StandardError error = auroc_error(run, classes, auroc, percent);
    if (band.kind == BAND_CI && !auroc_is_normal(classes, auroc, error)) {
        basis->methods |= METHOD_SCORE;
        return auroc_score_interval(classes, auroc, error, percent);
    }
    basis->methods |= METHOD_USUAL;
    const double half =
        band.kind == BAND_SE ? band.level * error.size : error_reach(error, percent);
    return (Interval){fmax(auroc - half, 0), fmin(auroc + half, 1)};
}

/* Whether the true threshold may well lie above every negative score, where no resample reaches. */
static bool threshold_is_unbounded(Estimator estimator, size_t negatives, double percent) {
    return pow(1 - estimator.false_positives / 100, (double)negatives) > (100 - percent) / 200;
}

/* Where nearly all positive rows are found, or nearly none, the resamples hardly differ. Yet the
 * rate is no surer than it would be with a known threshold. */
static Interval rate_band(Run *run, const GroupValues *group, const Classes *classes,
                          double percent, double rate) {
    const Estimator estimator = group->panel->options->estimator;
    Interval drawn =
        bootstrap_detection(run, bootstrap_of(group->panel->options), percent, classes);
    if (estimator.kind != ESTIMATOR_TPR)
        return drawn;
    const double positives = (double)classes->positives,
                 effect = cautious_design_effect(&classes->clusters,
                                                 classes->positives + classes->negatives, 1,
                                                 positives * fmin(rate, 1 - rate));
    const Interval least = wilson_interval(rate, positives / effect, percent);
    if (drawn.hi - drawn.lo < least.hi - least.lo) {
        group->basis->methods |= METHOD_WIDENED;
        drawn = (Interval){fmin(drawn.lo, least.lo), fmax(drawn.hi, least.hi)};
    }
    if (threshold_is_unbounded(estimator, classes->negatives, percent)) {
        group->basis->methods |= METHOD_FROM_ZERO;
        drawn.lo = 0;
    }
    return drawn;
}

void detection_estimate(Run *run, GroupValues *group, Band band, DataPoint *point) {
    const StatOptions *options = group->panel->options;
    Classes classes = classes_gather(run, group->panel, group->source, &group->values);
    double *more = NEW_ARRAY(run, double, KEPT_COUNT);
    more[NEGATIVES] = (double)classes.negatives;
    more[PERCENT] = options->estimator.false_positives;
    point->more = more;
    if (!classes.positives || !classes.negatives) {
        more[AUROC] = NAN;
        point->count = 0;
        return;
    }
    more[AUROC] = detection_rate(&classes, (Estimator){.kind = ESTIMATOR_AUROC}, NULL);
    point->y = options->estimator.kind == ESTIMATOR_AUROC
                   ? more[AUROC]
                   : detection_rate(&classes, options->estimator, NULL);
    if (band.kind == BAND_NONE || classes.positives < 2 || classes.negatives < 2)
        return;
    if (group->panel->ids.count) {
        const Rows sorted = classes_rows(run, group->panel, group->source, classes.positives);
        classes.clusters = clusters_of(run, &group->panel->ids, &sorted, classes.positives);
        run_release(run, sorted.items);
    }
    basis_add_clusters(run, group->basis, &classes.clusters);
    const Interval edges = band.kind == BAND_BOOT
                               ? rate_band(run, group, &classes, band.level, point->y)
                               : auroc_band(run, &classes, band, point->y, group->basis);
    clusters_release(run, &classes.clusters);
    point->lo = edges.lo;
    point->hi = edges.hi;
}

const char *class_words(Run *run, const StatOptions *options) {
    return str_format(run, "of telling %s = %s by %s values", options->positive.column,
                      options->positive.operand,
                      options->positive_scores == SCORES_LOW ? "low" : "high");
}

const char *detection_words(Run *run, const StatOptions *options) {
    if (options->estimator.kind == ESTIMATOR_AUROC)
        return str_format(run, "AUROC %s", class_words(run, options));
    return str_format(run, "true-positive rate (at most %g%% false positives) %s",
                      options->estimator.false_positives, class_words(run, options));
}

void detections_add(Detections *all, double auroc) {
    all->one_class += isnan(auroc) ? 1U : 0U;
    all->drawn += isnan(auroc) ? 0U : 1U;
    all->below_chance += auroc < 0.5;
}

void detections_report(Run *run, const StatOptions *options, Detections all, const char *noun) {
    const char *hint = str_format(run, "each needs rows with and without %s",
                                  shell_word(run, options->positive.text));
    const char *other_end = options->positive_scores == SCORES_LOW ? "high" : "low";
    if (all.one_class && !all.drawn)
        fail_data(run, NULL, hint, "every %s has only one class", noun);
    if (all.one_class)
        run_warn(run, hint, "%s left out for having only one class",
                 counted(run, all.one_class, noun));
    if (all.drawn && all.below_chance == all.drawn)
        run_note(run, NULL,
                 "every AUROC is under 0.5; if %s values mark %s, add --positive-scores %s",
                 other_end, shell_word(run, options->positive.text), other_end);
}

void detection_review(Run *run, const StatOptions *options, const Curves *curves) {
    if (!estimator_detects(options->estimator))
        return;
    Detections all = {0};
    double percent = 0;
    size_t too_few = 0;
    FOR_EACH(const Curve, curve, *curves) {
        for (size_t i = 0; i < curve->count; i++) {
            const DataPoint *point = &curve->points[i];
            if (!point->more)
                continue;
            detections_add(&all, point->more[AUROC]);
            if (point->count && point->more[PERCENT] > 0 &&
                point->more[NEGATIVES] * point->more[PERCENT] < 100 - 1e-9) {
                percent = fmax(percent, point->more[PERCENT]);
                too_few++;
            }
        }
    }
    detections_report(run, options, all, "point");
    if (too_few)
        run_note(run, NULL, "%g%% is less than one false positive at %s, so none is allowed there",
                 percent, counted(run, too_few, "point"));
}
