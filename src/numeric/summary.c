#include "numeric/summary.h"

#include "numeric/bootstrap.h"
#include "numeric/moments.h"
#include "numeric/order.h"
#include "numeric/student.h"

#include <math.h>

/* McGill, Tukey and Larsen (1978): notches that do not overlap suggest different medians. */
static const double NOTCH_FACTOR = 1.57;

/* Leaves an axis room to pad a band around the largest values that are read. */
static const double WIDEST_BAND = 1e305;

Band band_in_force(const StatOptions *options) {
    if (options->band.kind != BAND_AUTO)
        return options->band;
    return (Band){options->estimator == ESTIMATOR_MEAN ? BAND_CI : BAND_BOOT, 95};
}

static double estimate(Estimator estimator, double *values, size_t count) {
    return estimator == ESTIMATOR_MEDIAN ? percentile_of(values, count, 50)
           : estimator == ESTIMATOR_IQM  ? interquartile_mean(values, count)
                                         : mean_of(values, count);
}

static double half_width(Method *method, Band band, const double *values, const Summary *summary) {
    const size_t count = summary->count;
    const double mean =
        method->options->estimator == ESTIMATOR_MEAN ? summary->y : mean_of(values, count);
    const double deviation = deviation_of(values, count, mean);
    if (band.kind == BAND_SD)
        return band.level * deviation;
    if (band.kind == BAND_CI && method->known_freedom != count - 1) {
        method->known_freedom = count - 1;
        method->known_t = student_critical(count - 1, band.level);
    }
    return (band.kind == BAND_CI ? method->known_t : band.level) *
           (deviation / sqrt((double)count));
}

void summarise_estimate(Run *run, Method *method, double *values, Summary *summary) {
    const Band band = band_in_force(method->options);
    const size_t count = summary->count;
    summary->y = estimate(method->options->estimator, values, count);
    if (count < 2 || band.kind == BAND_NONE || method->without_band)
        return;
    if (band.kind == BAND_BOOT) {
        bootstrap_band(run, method->options, band.level, values, summary);
    } else if (band.kind == BAND_PI || band.kind == BAND_RANGE) {
        const double tail = band.kind == BAND_PI ? (100 - band.level) / 2 : 0;
        summary->lo = percentile_of(values, count, tail);
        summary->hi = percentile_of(values, count, 100 - tail);
    } else {
        const double half = fmin(half_width(method, band, values, summary), WIDEST_BAND);
        summary->lo = summary->y - half;
        summary->hi = summary->y + half;
    }
}

static void collect_outliers(Run *run, const double *values, const Summary *summary,
                             BoxSummary *box) {
    ARRAY(double) outliers = {0};
    for (size_t i = 0; i < summary->count; i++)
        if (values[i] < summary->lo || values[i] > summary->hi)
            PUSH(run, outliers, values[i]);
    if (outliers.count)
        sort_values(outliers.items, outliers.count);
    box->outliers = outliers.items;
    box->outlier_count = outliers.count;
}

void summarise_box(Run *run, Method *method, double *values, Summary *summary) {
    const Whiskers *rule = &method->options->whiskers;
    const size_t count = summary->count;
    BoxSummary *box = NEW(run, BoxSummary);
    box->mean = mean_of(values, count);
    summary->y = percentile_of(values, count, 50);
    box->q1 = percentile_of(values, count, 25);
    box->q3 = percentile_of(values, count, 75);
    const double spread = box->q3 - box->q1;
    box->notch = NOTCH_FACTOR * spread / sqrt((double)count);
    const double low_fence = rule->by_percentile ? percentile_of(values, count, rule->low)
                                                 : box->q1 - rule->reach * spread;
    const double high_fence = rule->by_percentile ? percentile_of(values, count, rule->high)
                                                  : box->q3 + rule->reach * spread;
    double lo = box->q1, hi = box->q3;
    for (size_t i = 0; i < count; i++) {
        lo = values[i] < lo && values[i] >= low_fence ? values[i] : lo;
        hi = values[i] > hi && values[i] <= high_fence ? values[i] : hi;
    }
    summary->lo = lo;
    summary->hi = hi;
    collect_outliers(run, values, summary, box);
    summary->box = box;
}
