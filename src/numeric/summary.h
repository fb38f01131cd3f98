/* The numbers drawn for one point or box. */
#ifndef NUMERIC_SUMMARY_H
#define NUMERIC_SUMMARY_H

#include "spec/settings.h"

typedef struct {
    double mean, q1, q3;
    double notch;           /* half its height */
    const double *outliers; /* sorted */
    size_t outlier_count;
} BoxSummary;

typedef struct {
    double x;      /* a number, or the index of a category */
    size_t count;  /* 0 where every value is missing */
    double y;      /* the estimate, or a box's median */
    double lo, hi; /* a band's edges or a box's whiskers; NaN where there are none */
    const BoxSummary *box;
} Summary;

/* How points are summarised. It remembers its last t, since most points share their n. */
typedef struct {
    const StatOptions *options;
    bool without_band;
    size_t known_freedom;
    double known_t;
} Method;

/* The band in force: the one asked for, or the estimator's default. */
Band band_in_force(const StatOptions *options);

/* Each fills in `summary` from its x and count of `values`, which it reorders. */
void summarise_estimate(Run *run, Method *method, double *values, Summary *summary);
void summarise_box(Run *run, Method *method, double *values, Summary *summary);

#endif
