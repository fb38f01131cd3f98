/* How well scores tell two classes apart. */
#include "numeric/numeric.h"

#include <math.h>

/* Counts the scores of one class that lie below a rising bound, with ties as half. */
typedef struct {
    const double *sorted;
    const uint32_t *weights;
    size_t count;
    size_t below_end, tied_end;
    double below, up_to;
} Tally;

static inline double weight_at(const uint32_t *weights, size_t index) {
    return weights ? weights[index] : 1;
}

static inline double tally_below(Tally *tally, double bound) {
    while (tally->below_end < tally->count && tally->sorted[tally->below_end] < bound)
        tally->below += weight_at(tally->weights, tally->below_end++);
    while (tally->tied_end < tally->count && tally->sorted[tally->tied_end] <= bound)
        tally->up_to += weight_at(tally->weights, tally->tied_end++);
    return (tally->below + tally->up_to) / 2;
}

static double auroc_of(const Classes *classes, const uint32_t *weights) {
    Tally negatives = {classes->negative, weights ? weights + classes->positives : NULL,
                       classes->negatives, .below = 0};
    double wins = 0;
    for (size_t i = 0; i < classes->positives; i++)
        wins += weight_at(weights, i) * tally_below(&negatives, classes->positive[i]);
    return wins / ((double)classes->positives * (double)classes->negatives);
}

/* The best threshold lies just above the first negative score that would be one too many. */
static double true_positive_rate(const Classes *classes, double percent, const uint32_t *weights) {
    /* The nudge keeps 0.7% of 1000 from falling just short of 7. */
    const double allowed = floor((double)classes->negatives * percent / 100 * (1 + 1e-12));
    size_t next = classes->negatives;
    double passed = 0, found = 0;
    while (next > 0 && passed <= allowed)
        passed += weight_at(weights, classes->positives + --next);
    for (size_t i = classes->positives; i-- > 0 && classes->positive[i] > classes->negative[next];)
        found += weight_at(weights, i);
    return found / (double)classes->positives;
}

double detection_rate(const Classes *classes, Estimator estimator, const uint32_t *weights) {
    return estimator.kind == ESTIMATOR_TPR
               ? true_positive_rate(classes, estimator.false_positives, weights)
               : auroc_of(classes, weights);
}

/* The variance of the mean, over one class, of the share of the other that each score beats. */
static double placement_variance(const double *sorted, size_t count, Tally others, double mean) {
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        const double offset = tally_below(&others, sorted[i]) / (double)others.count - mean;
        squares += offset * offset;
    }
    return squares / (double)(count - 1) / (double)count;
}

/* DeLong, DeLong and Clarke-Pearson (1988). */
double auroc_error(const Classes *classes, double auroc) {
    const Tally positives = {classes->positive, .count = classes->positives},
                negatives = {classes->negative, .count = classes->negatives};
    return sqrt(placement_variance(classes->positive, classes->positives, negatives, auroc) +
                placement_variance(classes->negative, classes->negatives, positives, 1 - auroc));
}
