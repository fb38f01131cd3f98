/* The bands and the p-values of points, and the rates of detection. */
#pragma once

#include "kinds/stat/each_group.h"

/* The band of a point that has its y, from at least two values. NaN where there is none. */
Interval computed_band(Run *run, GroupValues *group, Band band, DataPoint *point);

/* "its 95% confidence interval (Student's t)" */
const char *band_words(Run *run, const StatOptions *options, const Basis *basis);

/* The share of right answers in a sample, whose values had `shift` taken from them. */
double share_of(const Sample *sample, double shift, double whole);

/* Two-sided tests of a group's mean. Each gives a p-value, or NaN if it cannot be made. */
typedef struct {
    Run *run;
    const PanelRows *rows;
    Numbers values;
    double *by_unit;   /* all NaN between tests */
    double *by_sample; /* all 0 between tests */
    Basis *basis;
} Tester;

/* Against the number that --test gives. */
double test_against_number(const Tester *tester, const RowGroup *group);
double test_against_partner(const Tester *tester, const RowGroup *group, const RowGroup *partner);

/* Over the units that both have. `*unpaired` is set to the number of the others. */
double test_paired(Tester *tester, const RowGroup *group, const RowGroup *partner,
                   double *unpaired);

static inline double score_sign(const StatOptions *options) {
    return options->positive_scores == SCORES_LOW ? -1 : 1;
}

/* Refills `scores` with a group's values, by class and sorted. They are negated if the low ones
 * mark the positive class. Either class may be empty. */
Classes classes_gather(Run *run, const PanelRows *rows, const RowGroup *group, Numbers *scores);

/* The rows of those scores: the positive ones, and then the negative. */
Rows classes_rows(Run *run, const PanelRows *rows, const RowGroup *group, size_t positives);

/* DeLong's test of a group's AUROC against its partner's, or with none against --test's number. */
double test_auroc(const Tester *tester, const RowGroup *group, const RowGroup *partner);

/* The AUROC or the true-positive rate, with that band. With one class, the point is missing. */
void detection_estimate(Run *run, GroupValues *group, Band band, DataPoint *point);
/* Reviews curves of such points, as a stat's `review` does. */
void detection_review(Run *run, const StatOptions *options, const Curves *curves);

/* "of telling label = member by high values", and that after the estimator's name. */
const char *class_words(Run *run, const StatOptions *options);
const char *detection_words(Run *run, const StatOptions *options);

typedef struct {
    size_t drawn, below_chance, one_class;
} Detections;

/* NaN stands for one class. */
void detections_add(Detections *all, double auroc);

/* Warns of those with one class, and notes if the scores seem to run the other way. */
void detections_report(Run *run, const StatOptions *options, Detections all, const char *noun);
