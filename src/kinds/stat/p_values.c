#include "kinds/stat/uncertainty.h"

#include <float.h>

/* A spread this small beside the values is only rounding, as in 0.3 - 0.2 and 0.4 - 0.3. */
static const double ROUNDING = 8 * DBL_EPSILON;

/* A mean or a difference of means. Its error is NaN if there are too few values. */
typedef struct {
    double value, size;
    StandardError error;
} Effect;

static Effect mean_effect(Run *run, const Sample *sample) {
    if (sample->moments.count < 2)
        return (Effect){.error.size = NAN};
    return (Effect){sample->moments.mean, fabs(sample->moments.mean),
                    sample_error(run, sample, USUAL_LEVEL)};
}

/* One side of a test. */
typedef struct {
    Sample sample;
    const Sample *baseline; /* whose mean was taken from its values; or NULL */
} Side;

/* Tests are of means, but under --estimator median the values have lost the baseline's median. */
static void centre_on_mean(Run *run, Side *side, EstimatorKind estimator) {
    const Sample *baseline = side->baseline ? side->baseline : &side->sample;
    const double shift = sample_centre(run, baseline, estimator) - baseline->moments.mean;
    double *values = sample_copy(run, &side->sample);
    for (size_t i = 0; i < side->sample.moments.count; i++)
        values[i] += shift;
    run_release(run, (double *)side->sample.items);
    side->sample = sample_with(&side->sample, values);
}

static Side side_of(const Tester *tester, const RowGroup *group) {
    const PanelRows *rows = tester->rows;
    const EstimatorKind estimator = rows->options->estimator.kind;
    Side side = {sample_of(tester->run, &rows->ids, group->rows, rows->y),
                 group_baseline(rows, group)};
    if (rows->baselines && estimator_is_robust(estimator) && side.sample.moments.count)
        centre_on_mean(tester->run, &side, estimator);
    basis_add_clusters(tester->run, tester->basis, &side.sample.clusters);
    return side;
}

/* A baseline of one row counts as exact. */
static Effect side_effect(Run *run, const Side *side, bool counts_baseline) {
    Effect effect = mean_effect(run, &side->sample);
    if (counts_baseline && side->baseline && side->baseline->moments.count > 1)
        effect.error = errors_combined(effect.error, mean_effect(run, side->baseline).error);
    return effect;
}

/* A baseline that both sides share drops out of their difference. */
static Effect welch_effect(Run *run, const Side *one, const Side *other) {
    const bool differ = one->baseline != other->baseline;
    const Effect own = side_effect(run, one, differ), partner = side_effect(run, other, differ);
    return (Effect){own.value - partner.value, fmax(own.size, partner.size),
                    errors_combined(own.error, partner.error)};
}

/* Right or wrong answers, as a share of so many independent trials. */
typedef struct {
    double share, trials;
} Tally;

static Tally tally_of(Run *run, const Sample *sample, const Sample *baseline, double whole) {
    if (sample->moments.count < 2)
        return (Tally){NAN, NAN};
    const double share = share_of(sample, baseline ? baseline->moments.mean : 0, whole);
    return (Tally){share, sample_trials(run, sample, share, whole, USUAL_LEVEL)};
}

/* The score test, whose variance is that of the share under the hypothesis. A known share has
 * infinitely many trials. */
static double score_p_value(const Tester *tester, Tally one, Tally other) {
    const double common =
        other.share + (one.share - other.share) * one.trials / (one.trials + other.trials);
    tester->basis->methods |= METHOD_SCORE;
    if (one.share == other.share)
        return 1;
    return normal_tails((one.share - other.share) /
                        sqrt(common * (1 - common) * (1 / one.trials + 1 / other.trials)));
}

static double p_value(const Tester *tester, Effect effect) {
    tester->basis->methods |= METHOD_USUAL;
    return effect.error.size > ROUNDING * effect.size
               ? student_tails(effect.error.freedom, effect.value / effect.error.size)
               : (double)NAN;
}

/* Returns how many of the group's units have a value. */
static size_t set_units(const Tester *tester, const RowGroup *group, bool clears) {
    size_t count = 0;
    for (size_t i = 0; i < group->rows.count; i++) {
        const Row row = row_set_at(group->rows, i);
        tester->by_unit[codes_at(tester->rows->units, row)] =
            clears ? (double)NAN : tester->rows->y[row];
        count += isnan(tester->rows->y[row]) ? 0U : 1U;
    }
    return count;
}

/* By now each unit has one row at a point. */
double test_paired(Tester *tester, const RowGroup *group, const RowGroup *partner,
                   double *unpaired) {
    const PanelRows *rows = tester->rows;
    size_t units = set_units(tester, partner, false);
    double size = 0;
    tester->values.count = 0;
    for (size_t i = 0; i < group->rows.count; i++) {
        const Row row = row_set_at(group->rows, i);
        const double difference = rows->y[row] - tester->by_unit[codes_at(rows->units, row)];
        units += isnan(rows->y[row]) ? 0U : 1U;
        size = fmax(size, fabs(rows->y[row]));
        if (!isnan(difference))
            PUSH(tester->run, tester->values, difference);
    }
    set_units(tester, partner, true);
    *unpaired = (double)(units - 2 * tester->values.count);
    const Numbers differences = tester->values;
    Effect effect = {.error.size = NAN};
    if (differences.count)
        effect =
            mean_effect(tester->run, &(Sample){differences.items,
                                               moments_of(differences.items, differences.count)});
    effect.size = fmax(effect.size, size);
    return p_value(tester, effect);
}

double test_against_number(const Tester *tester, const RowGroup *group) {
    Run *run = tester->run;
    const StatOptions *options = tester->rows->options;
    const double number = options->test.number,
                 whole = options->is_paired_difference ? 0 : group_whole(tester->rows, group);
    Side side = side_of(tester, group);
    double p;
    if (whole > 0 && (side.baseline ? number == 0 : number > 0 && number < whole)) {
        p = score_p_value(tester, tally_of(run, &side.sample, side.baseline, whole),
                          side.baseline ? tally_of(run, side.baseline, NULL, whole)
                                        : (Tally){number / whole, INFINITY});
    } else {
        Effect effect = side_effect(run, &side, true);
        effect.value -= number;
        p = p_value(tester, effect);
    }
    sample_discard(run, &side.sample);
    return p;
}

double test_against_partner(const Tester *tester, const RowGroup *group, const RowGroup *partner) {
    Run *run = tester->run;
    const double whole = group_whole(tester->rows, group);
    Side one = side_of(tester, group), other = side_of(tester, partner);
    const bool are_shares =
        whole > 0 && whole == group_whole(tester->rows, partner) && one.baseline == other.baseline;
    const double p = are_shares
                         ? score_p_value(tester, tally_of(run, &one.sample, one.baseline, whole),
                                         tally_of(run, &other.sample, other.baseline, whole))
                         : p_value(tester, welch_effect(run, &one, &other));
    sample_discard(run, &one.sample);
    sample_discard(run, &other.sample);
    return p;
}
