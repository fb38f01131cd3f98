/* The percentile bootstrap of an AUROC or a true-positive rate. */
#include "base/numeric/numeric.h"

#include <math.h>

/* From here on, drawing each score takes longer than drawing the counts that decide a rate. */
enum { MANY_SCORES = 20000 };

/* The place of the score that is `rank` from the top in a resample of the `count` sorted ones. Each
 * step draws how many of the draws fall in the upper half of what is left. */
static size_t draw_place_from_top(size_t count, size_t rank, Random *random) {
    size_t first = 0, end = count, draws = count;
    while (end - first > 1) {
        const size_t middle = first + (end - first) / 2,
                     upper = binomial_draw(draws, (double)(end - middle) / (double)(end - first),
                                           random);
        if (upper >= rank) {
            first = middle;
            draws = upper;
        } else {
            end = middle;
            draws -= upper;
            rank -= upper;
        }
    }
    return first;
}

static size_t count_above(const double *sorted, size_t count, double bound) {
    size_t first = 0;
    for (size_t end = count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (sorted[middle] > bound)
            end = middle;
        else
            first = middle + 1;
    }
    return count - first;
}

/* It has just the distribution that drawing each score would give it. */
static double rate_from_counts(const Classes *classes, double percent, Random *random) {
    const size_t allowed = (size_t)false_positives_allowed((double)classes->negatives, percent),
                 place = draw_place_from_top(classes->negatives, allowed + 1, random),
                 above =
                     count_above(classes->positive, classes->positives, classes->negative[place]);
    const double positives = (double)classes->positives;
    return (double)binomial_draw(classes->positives, (double)above / positives, random) / positives;
}

static double rate_from_scores(const Classes *classes, Estimator estimator, Resampler *resampler,
                               Random *random) {
    double rate = NAN;
    while (isnan(rate)) { /* as it is if the clusters that were drawn hold one class */
        if (classes->clusters.levels.count) {
            resampler_draw(resampler, random);
        } else {
            count_draws(resampler->weights, classes->positives, random);
            count_draws(resampler->weights + classes->positives, classes->negatives, random);
        }
        rate = detection_rate(classes, estimator, resampler->weights);
    }
    return rate;
}

Interval bootstrap_detection(Run *run, Bootstrap options, double percent, const Classes *classes) {
    const Estimator estimator = options.estimator;
    const size_t count = classes->positives + classes->negatives;
    const bool needs_only_counts =
        estimator.kind == ESTIMATOR_TPR && !classes->clusters.levels.count && count >= MANY_SCORES;
    Random random = stream_of_values(
        stream_of_values(options.seed, classes->positive, classes->positives).state,
        classes->negative, classes->negatives);
    double *estimates = NEW_ARRAY(run, double, options.resamples);
    Resampler resampler = resampler_create(run, &classes->clusters, NULL, count);
    for (size_t i = 0; i < options.resamples; i++)
        estimates[i] = needs_only_counts
                           ? rate_from_counts(classes, estimator.false_positives, &random)
                           : rate_from_scores(classes, estimator, &resampler, &random);
    resampler_release(run, &resampler);
    return central_interval(run, estimates, options.resamples, percent);
}
