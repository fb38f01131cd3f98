#include "stat/detection.h"

#include "base/wording.h"

/* What an estimated point keeps in `more`, for the review. */
enum { AUROC, NEGATIVES, KEPT_COUNT };

Classes classes_gather(Run *run, const PanelRows *rows, const RowGroup *group, Numbers *scores) {
    const double sign = rows->options->positive_scores == SCORES_LOW ? -1 : 1;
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

static Interval delong_band(const Classes *classes, Band band, double auroc) {
    const double half = (band.kind == BAND_CI ? normal_critical(band.level) : band.level) *
                        auroc_error(classes, auroc);
    return (Interval){fmax(auroc - half, 0), fmin(auroc + half, 1)};
}

void detection_estimate(Run *run, GroupValues *group, Band band, DataPoint *point) {
    const StatOptions *options = group->panel->options;
    const Classes classes = classes_gather(run, group->panel, group->source, &group->values);
    double *more = NEW_ARRAY(run, double, KEPT_COUNT);
    more[NEGATIVES] = (double)classes.negatives;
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
    const Interval edges = band.kind == BAND_BOOT
                               ? bootstrap_detection(run, options, band.level, &classes)
                               : delong_band(&classes, band, more[AUROC]);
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
    ++*(isnan(auroc) ? &all->one_class : &all->drawn);
    all->below_chance += auroc < 0.5;
}

void detections_report(Run *run, const StatOptions *options, Detections all, const char *noun) {
    const char *hint = str_format(run, "each needs rows with and without %s",
                                  shell_word(run, options->positive.text));
    const bool is_low = options->positive_scores == SCORES_LOW;
    if (all.one_class && !all.drawn)
        fail_data(run, NULL, hint, "every %s has only one class", noun);
    if (all.one_class)
        run_warn(run, hint, "%s left out for having only one class",
                 counted(run, all.one_class, noun));
    if (all.drawn && all.below_chance == all.drawn)
        run_note(run, NULL,
                 "every AUROC is under 0.5; if %s values mark %s, add --positive-scores %s",
                 is_low ? "high" : "low", shell_word(run, options->positive.text),
                 is_low ? "high" : "low");
}

void detection_review(Run *run, const StatOptions *options, const Curves *curves) {
    if (!estimator_detects(options->estimator))
        return;
    Detections all = {0};
    const double percent = options->estimator.false_positives;
    size_t too_few = 0;
    for (size_t i = 0; i < curves->count; i++) {
        for (size_t j = 0; j < curves->items[i].count; j++) {
            const DataPoint *point = &curves->items[i].points[j];
            if (point->more)
                detections_add(&all, point->more[AUROC]);
            too_few += point->count && percent > 0 && point->more[NEGATIVES] * percent < 100 - 1e-9;
        }
    }
    detections_report(run, options, all, "point");
    if (too_few)
        run_note(run, NULL, "%g%% is less than one false positive at %s, so none is allowed there",
                 percent, counted(run, too_few, "point"));
}
