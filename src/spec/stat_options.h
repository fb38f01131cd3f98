/* The options that stats and moves read. A zeroed field means that the option was not given, and
 * each choice's enumerators follow the order of its row in option_table.c. */
#pragma once

#include "base/numeric/estimator.h"
#include "base/str.h"

typedef enum { IS_EQUAL, IS_UNEQUAL, IS_LESS, IS_AT_MOST, IS_MORE, IS_AT_LEAST } Comparison;

typedef struct {
    const char *text, *column, *operand;
    Comparison comparison;
} Condition;

/* Whether it is one of <, <=, > and >=, whose operand is a number. */
static inline bool condition_has_bound(const Condition *condition) {
    return condition->comparison >= IS_LESS;
}

typedef enum {
    BAND_AUTO,
    BAND_CI,
    BAND_T, /* the estimate and so many standard errors, whatever the values are */
    BAND_BOOT,
    BAND_SE,
    BAND_SD,
    BAND_PI,
    BAND_RANGE,
    BAND_NONE
} BandKind;

typedef struct {
    BandKind kind;
    double level; /* percent for ci, t, boot and pi; a multiple for se and sd */
} Band;

/* Whether it shows how sure the estimate is; and whether it shows how the values vary. */
static inline bool band_shows_doubt(Band band) {
    return band.kind >= BAND_CI && band.kind <= BAND_SE;
}

static inline bool band_shows_spread(Band band) {
    return band.kind == BAND_SD || band.kind == BAND_PI || band.kind == BAND_RANGE;
}

typedef struct {
    bool by_percentile;
    double reach;     /* in IQRs beyond the box */
    double low, high; /* percentiles */
} Whiskers;

typedef struct {
    size_t count;
    double low, high, step; /* the step is 0 where only a count was given */
} Bins;

typedef struct {
    size_t window; /* of a centred mean; 0 for an exponential one */
    double weight; /* of the past, in an exponential mean */
    bool is_given;
} Smoothing;

typedef struct {
    Condition partner; /* with no column, the test is against `number` */
    double number;
    bool is_given;
} Test;

typedef enum { SCORES_AUTO, SCORES_HIGH, SCORES_LOW } ScoreEnd;

typedef struct {
    ARRAY(Estimator) all;
    Strings names; /* as they were typed */
} Estimators;

typedef struct {
    Estimators estimators;
    Estimator estimator; /* the one in force: the first, unless a panel or a point has another */
    Band band;
    size_t resamples, seed;
    const char *lo, *hi, *err, *unit;
    Whiskers whiskers;
    bool notch, outliers;
    Bins bins;
    bool density, proportion;
    Smoothing smoothing;
    Condition positive;
    ScoreEnd positive_scores; /* never SCORES_AUTO */
    Test test;
    const char *pvalue;
    Correction correction; /* never CORRECTION_AUTO */
    double test_level;
    bool traces, points, fit, stack; /* asked for by name, in kinds.def */

    /* What options of other groups imply. */
    bool is_unpaired_difference; /* --baseline without --unit */
    bool is_paired_difference;
    bool rows_are_independent; /* by --unit none, which leaves `unit` NULL */
    bool log_x, log_y;
    bool reduces;            /* by --reduce, whose curves any kind computes with the estimator */
    bool rows_are_estimates; /* it has left one finished number for each point */
} StatOptions;

/* The options with one of several estimators, by its place from 1; with 0, as they are. */
static inline StatOptions with_estimator(const StatOptions *options, size_t place) {
    StatOptions own = *options;
    if (place && place <= options->estimators.all.count) {
        own.estimator = options->estimators.all.items[place - 1];
        own.estimators = (Estimators){0};
    }
    return own;
}

static inline bool has_several_estimators(const StatOptions *options) {
    return options->estimators.all.count > 1;
}

static inline Bootstrap bootstrap_of(const StatOptions *options) {
    return (Bootstrap){options->estimator, options->resamples, options->seed};
}

/* The band that was asked for, or else the estimator's default. */
static inline Band band_in_force(const StatOptions *options) {
    const EstimatorKind kind = options->estimator.kind;
    if (options->band.kind != BAND_AUTO)
        return options->band;
    if (estimator_is_central(options->estimator) || kind == ESTIMATOR_AUROC)
        return (Band){BAND_CI, USUAL_LEVEL};
    return (Band){kind == ESTIMATOR_TPR ? BAND_BOOT : BAND_NONE, USUAL_LEVEL};
}
