/* The enumerators follow the order of their options' choices in spec/option_table.c. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    ESTIMATOR_AUTO,
    ESTIMATOR_MEAN,
    ESTIMATOR_MEDIAN,
    ESTIMATOR_IQM,
    ESTIMATOR_MIN,
    ESTIMATOR_MAX,
    ESTIMATOR_SUM,
    ESTIMATOR_COUNT,
    ESTIMATOR_NONE,
    ESTIMATOR_AUROC,
    ESTIMATOR_TPR
} EstimatorKind;

typedef struct {
    EstimatorKind kind;
    double false_positives; /* the percentage that tpr allows */
} Estimator;

static inline bool estimator_is_robust(EstimatorKind kind) {
    return kind == ESTIMATOR_MEDIAN || kind == ESTIMATOR_IQM;
}

/* Whether it says how well the values tell two classes apart. */
static inline bool estimator_detects(Estimator estimator) {
    return estimator.kind >= ESTIMATOR_AUROC;
}

/* Whether it is a typical value, as the mean and the median are. */
static inline bool estimator_is_central(Estimator estimator) {
    return estimator.kind <= ESTIMATOR_IQM;
}

typedef enum { CORRECTION_AUTO, CORRECTION_HOLM, CORRECTION_FDR, CORRECTION_NONE } Correction;

/* Of confidence, in percent. */
enum { USUAL_LEVEL = 95 };

typedef struct {
    Estimator estimator;
    size_t resamples, seed;
} Bootstrap;
