/* How well scores tell two classes apart. */
#include "base/numeric/numeric.h"

#include <float.h>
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

static double total_weight(const uint32_t *weights, size_t first, size_t count) {
    uint64_t total = weights ? 0 : count;
    for (size_t i = 0; weights && i < count; i++)
        total += weights[first + i];
    return (double)total;
}

static double pairs_in_order(const Classes *classes, const uint32_t *weights) {
    Tally negatives = {classes->negative, .count = classes->negatives,
                       .weights = weights ? weights + classes->positives : NULL};
    double wins = 0;
    for (size_t i = 0; i < classes->positives; i++)
        wins += weight_at(weights, i) * tally_below(&negatives, classes->positive[i]);
    return wins;
}

/* The best threshold lies just above the first negative score that would be one too many. */
static double positives_found(const Classes *classes, double allowed, const uint32_t *weights) {
    size_t next = classes->negatives;
    double passed = 0, found = 0;
    while (next > 0 && passed <= allowed)
        passed += weight_at(weights, classes->positives + --next);
    for (size_t i = classes->positives; i-- > 0 && classes->positive[i] > classes->negative[next];)
        found += weight_at(weights, i);
    return found;
}

double detection_rate(const Classes *classes, Estimator estimator, const uint32_t *weights) {
    const double positives = total_weight(weights, 0, classes->positives),
                 negatives = total_weight(weights, classes->positives, classes->negatives);
    if (positives == 0 || negatives == 0)
        return NAN;
    if (estimator.kind != ESTIMATOR_TPR)
        return pairs_in_order(classes, weights) / (positives * negatives);
    const double allowed = whole_percent_of(negatives, estimator.false_positives);
    return positives_found(classes, allowed, weights) / positives;
}

double *auroc_placements(Run *run, const Classes *classes, double auroc) {
    const size_t positives = classes->positives, negatives = classes->negatives;
    double *placements = NEW_ARRAY(run, double, positives + negatives);
    Tally others = {classes->negative, .count = negatives};
    for (size_t i = 0; i < positives; i++)
        placements[i] = tally_below(&others, classes->positive[i]) / (double)negatives - auroc;
    others = (Tally){classes->positive, .count = positives};
    for (size_t i = 0; i < negatives; i++)
        placements[positives + i] =
            1 - auroc - tally_below(&others, classes->negative[i]) / (double)positives;
    return placements;
}

/* DeLong, DeLong and Clarke-Pearson (1988); summed over clusters as by Obuchowski (1997). */
StandardError auroc_error(Run *run, const Classes *classes, double auroc, double percent) {
    const size_t positives = classes->positives, negatives = classes->negatives,
                 count = positives + negatives;
    double *placements = auroc_placements(run, classes, auroc);
    StandardError error;
    if (classes->clusters.levels.count) {
        for (size_t i = 0; i < count; i++)
            placements[i] *= (double)count / (double)(i < positives ? positives : negatives);
        const Sample pulls = {placements, moments_of(placements, count), classes->clusters};
        error = sample_error(run, &pulls, percent);
    } else {
        const Moments first = moments_of(placements, positives),
                      second = moments_of(placements + positives, negatives);
        error = (StandardError){hypot(moments_error(&first).size, moments_error(&second).size),
                                INFINITY};
    }
    run_release(run, placements);
    return error;
}

/* As if each were a trial: how many of the smaller class are on the wrong side. */
static double count_misranked(const Classes *classes, double auroc) {
    return (double)size_min(classes->positives, classes->negatives) * fmin(auroc, 1 - auroc);
}

double auroc_modelled_variance(const Classes *classes, double auroc) {
    const double m = (double)classes->positives, n = (double)classes->negatives,
                 shape = (1 - auroc) / (2 - auroc) + auroc / (1 + auroc);
    return auroc * (1 - auroc) * (1 + ((m + n) / 2 - 1) * shape) / (m * n);
}

/* Clusters and unequal spreads both make the variance larger than the model's. */
static double excess_variance(const Classes *classes, double auroc, StandardError error) {
    return cautious_design_effect(&classes->clusters, classes->positives + classes->negatives,
                                  error.size * error.size / auroc_modelled_variance(classes, auroc),
                                  count_misranked(classes, auroc));
}

bool auroc_is_normal(const Classes *classes, double auroc, StandardError error) {
    enum { FEWEST_ROWS = 30, FEWEST_MISRANKED = 10 };
    const double effect =
        classes->clusters.levels.count ? excess_variance(classes, auroc, error) : 1;
    return (double)size_min(classes->positives, classes->negatives) >= FEWEST_ROWS * effect &&
           count_misranked(classes, auroc) >= FEWEST_MISRANKED * effect;
}

/* The furthest AUROC, on the way to `end`, from which the one that was seen is no surprise. */
static double score_bound(const Classes *classes, double auroc, double reach, double end) {
    double near = auroc, far = end;
    for (int halving = 0; halving < DBL_MANT_DIG; halving++) {
        const double middle = (near + far) / 2;
        if (fabs(middle - auroc) <= reach * sqrt(auroc_modelled_variance(classes, middle)))
            near = middle;
        else
            far = middle;
    }
    return near;
}

Interval auroc_score_interval(const Classes *classes, double auroc, StandardError error,
                              double percent) {
    const double reach =
        student_critical(error.freedom, percent) * sqrt(excess_variance(classes, auroc, error));
    return (Interval){score_bound(classes, auroc, reach, 0), score_bound(classes, auroc, reach, 1)};
}
