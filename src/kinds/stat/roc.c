/* The ROC curve of each series, with a point for each distinct score, as scikit-learn's. */
#include "kinds/stat/uncertainty.h"

static const char CHANNELS[] = "auroc|threshold";
enum { AUROC, THRESHOLD, CHANNEL_COUNT };

/* Lowers the threshold from above all scores to the lowest. Returns the number of points. */
static size_t trace_curve(const Classes *classes, double sign, DataPoint *points, double *more) {
    const double auroc = detection_rate(classes, (Estimator){.kind = ESTIMATOR_AUROC}, NULL);
    size_t positives = classes->positives, negatives = classes->negatives; /* still below it */
    double threshold = INFINITY;
    for (size_t count = 0;; count++, more += CHANNEL_COUNT) {
        more[AUROC] = auroc;
        more[THRESHOLD] = sign * threshold;
        const double x = (double)(classes->negatives - negatives) / (double)classes->negatives,
                     y = (double)(classes->positives - positives) / (double)classes->positives;
        points[count] = bare_point(x, classes->positives + classes->negatives, y, more);
        if (!positives && !negatives)
            return count + 1;
        threshold = fmax(positives ? classes->positive[positives - 1] : -(double)INFINITY,
                         negatives ? classes->negative[negatives - 1] : -(double)INFINITY);
        while (positives && classes->positive[positives - 1] == threshold)
            positives--;
        while (negatives && classes->negative[negatives - 1] == threshold)
            negatives--;
    }
}

static Curves compute(Run *run, const PanelRows *rows) {
    static const double no_auroc[CHANNEL_COUNT] = {NAN, NAN};
    static const DataPoint one_class = {0, 0, NAN, NAN, NAN, no_auroc};
    const double sign = score_sign(rows->options);
    Curves curves = {0};
    Numbers scores = {0};
    for (const RowGroup *group = rows->groups; group < rows->groups + rows->count; group++) {
        const Classes classes = classes_gather(run, rows, group, &scores);
        const size_t size = classes.positives + classes.negatives;
        Curve curve = group_curve(group, &one_class, 1, CHANNELS);
        if (classes.positives && classes.negatives) {
            DataPoint *points = NEW_ARRAY(run, DataPoint, size + 1);
            curve.points = points;
            curve.count = trace_curve(&classes, sign, points,
                                      NEW_ARRAY(run, double, CHANNEL_COUNT *(size + 1)));
        }
        if (size)
            PUSH(run, curves, curve);
    }
    run_release(run, scores.items);
    return curves;
}

static void review(Run *run, const StatOptions *options, const Curves *curves) {
    Detections all = {0};
    FOR_EACH(const Curve, curve, *curves)
        detections_add(&all, curve->points->more[AUROC]);
    detections_report(run, options, all, "curve");
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    return str_format(run, "%s show the ROC %s, and the diagonal is chance", words.y,
                      class_words(run, options));
}

static const char *finding(Run *run, const Curve *curve) {
    return curve->points->count ? str_format(run, "AUROC = %.3f", curve->points->more[AUROC])
                                : NULL;
}

const Stat STAT_roc = {
    .compute = compute,
    .columns = "y,threshold",
    .describe = describe,
    .options = "positive|positive-scores",
    .verb = "pools",
    .review = review,
    .finding = finding,
    .y_label = "True-positive rate",
    .x_source = X_COMPUTED,
    .x_label = "False-positive rate",
};
