#include "kinds/kind.h"

#include "base/wording.h"

static void check_estimator(Run *run, const Kind *kind, const StatOptions *stat) {
    const Estimator estimator = stat->estimator;
    bool can_be_tested = false;
    FOR_EACH(const Estimator, each, stat->estimators.all)
        can_be_tested |= estimator_is_central(*each) || each->kind == ESTIMATOR_AUROC;
    if (stat->test.is_given && kind_obeys(kind, "test") && stat->rows_are_estimates)
        fail_usage(run, "add --unit COL, such as --unit seed, to reduce each one's curve",
                   "--test needs several values at a point, and this --reduce leaves one");
    if (stat->pvalue && kind_obeys(kind, "pvalue") && stat->rows_are_estimates)
        fail_usage(run, "max, min, first and last keep their point's",
                   "a p-value is that of one point, and this --reduce keeps none");
    if (stat->test.is_given && kind_obeys(kind, "test") && !can_be_tested)
        fail_usage(run, "--pvalue marks p-values that you have computed",
                   "--test compares means and AUROCs, not this --estimator");
    const char *shows_rows = stat->points && kind_obeys(kind, "points")   ? "points"
                             : stat->traces && kind_obeys(kind, "traces") ? "traces"
                                                                          : NULL;
    if (shows_rows && (estimator_detects(estimator) || estimator.kind == ESTIMATOR_COUNT))
        fail_usage(run, NULL, "--%s is on the scale of the values, and this --estimator is not",
                   shows_rows);
}

bool kind_detects(const Kind *kind, const StatOptions *options) {
    if (options->reduces && !options->unit && estimator_detects(options->estimator))
        return true;
    return kind_obeys(kind, "positive") &&
           (!kind_obeys(kind, "estimator") || estimator_detects(options->estimator));
}

void kind_check_options(Run *run, const Kind *kind, const Settings *settings) {
    const StatOptions *stat = &settings->panel.stat;
    const bool estimates = kind_obeys(kind, "estimator"), detects = kind_detects(kind, stat);
    if (stat->estimator.kind == ESTIMATOR_NONE && !stat_keeps_rows(kind_stat(kind)))
        fail_usage(run, "--kind scatter draws each row without joining them",
                   "--estimator none joins rows, so it needs --kind line");
    if (stat->reduces && stat->estimator.kind == ESTIMATOR_NONE)
        fail_usage(
            run, "drop one of them",
            "--reduce needs one value at each position, and --estimator none keeps every row");
    if (has_several_estimators(stat) && !estimates && !(stat->reduces && !stat->unit))
        fail_usage(run, "--kind bar, line and heatmap do",
                   "this kind of chart takes no estimators");
    if (stat->rows_are_estimates && kind_stat(kind)->x_source == X_COMPUTED)
        fail_usage(run, "max, min, first and last choose a point, with all of its rows",
                   "a ROC curve needs scores, and this --reduce leaves one number");
    if (estimates)
        check_estimator(run, kind, stat);
    if (detects && !stat->positive.column)
        fail_usage(run, "name the class to detect, such as --positive label=member",
                   "%s needs --positive", estimates ? "this --estimator" : "a ROC curve");
    if (detects && settings->transform.baseline.column)
        fail_usage(run, "--derive can take one score from another",
                   "--baseline would change the scores, and not compare their rates");

    if (settings->mapping.y2 && kind_obeys(kind, "y2") && settings->chart.horizontal)
        fail_usage(run, "drop one of them",
                   "--y2 is an axis on the right, so it cannot be --horizontal");
}
