#include "kinds/kind.h"

#include "base/wording.h"

static void check_estimator(Run *run, const Kind *kind, const StatOptions *stat) {
    const Estimator estimator = stat->estimator;
    if (stat->test.is_given && kind_obeys(kind, "test") && !estimator_is_central(estimator))
        fail_usage(run, "--pvalue marks p-values that you have computed",
                   "--test compares means, not this --estimator");
    const char *shows_rows = stat->points && kind_obeys(kind, "points")   ? "points"
                             : stat->traces && kind_obeys(kind, "traces") ? "traces"
                                                                          : NULL;
    if (shows_rows && (estimator_detects(estimator) || estimator.kind == ESTIMATOR_COUNT))
        fail_usage(run, NULL, "--%s is on the scale of the values, and this --estimator is not",
                   shows_rows);
}

bool kind_detects(const Kind *kind, const StatOptions *options) {
    return kind_obeys(kind, "positive") &&
           (!kind_obeys(kind, "estimator") || estimator_detects(options->estimator));
}

void kind_check_options(Run *run, const Kind *kind, const Settings *settings) {
    const StatOptions *stat = &settings->panel.stat;
    const bool estimates = kind_obeys(kind, "estimator"), detects = kind_detects(kind, stat);
    if (stat->estimator.kind == ESTIMATOR_NONE && !stat_keeps_rows(kind_stat(kind)))
        fail_usage(run, "--kind scatter draws each row without joining them",
                   "--estimator none joins rows, so it needs --kind line");
    if (estimates)
        check_estimator(run, kind, stat);
    if (detects && !stat->positive.column)
        fail_usage(run, "name the class to detect, such as --positive label=member",
                   "%s needs --positive", estimates ? "this --estimator" : "a ROC curve");
    if (detects && settings->transform.baseline.column)
        fail_usage(run, "--derive can take one score from another",
                   "--baseline would change the scores, and not compare their rates");
    if (settings->transform.mink_pp && !settings->transform.mink.count)
        fail_usage(run, "add --mink 20", "--mink-pp needs a K");
    if (settings->mapping.y2 && kind_obeys(kind, "y2") && settings->chart.horizontal)
        fail_usage(run, "drop one of them",
                   "--y2 is an axis on the right, so it cannot be --horizontal");
}
