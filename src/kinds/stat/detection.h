/* What the stats that judge scores against --positive have in common. */
#pragma once

#include "kinds/stat/each_group.h"

static inline double score_sign(const StatOptions *options) {
    return options->positive_scores == SCORES_LOW ? -1 : 1;
}

/* Refills `scores` with a group's values, by class and sorted. They are negated if the low ones
 * mark the positive class. Either class may be empty. */
Classes classes_gather(Run *run, const PanelRows *rows, const RowGroup *group, Numbers *scores);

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
