/* A p-value for each point: from a two-sided test, or from the file. Each panel's are corrected
 * together. */
#include "stat/bands.h"

#include "base/wording.h"

#include <float.h>

/* `stars` is NaN for a partner. The partner's place is NaN unless it is in this panel. */
static const char CHANNELS[] = "p|p_adjusted|stars|partner_x|partner_series|unpaired";
enum { P, ADJUSTED, STARS, PARTNER_X, PARTNER_SERIES, UNPAIRED, CHANNEL_COUNT };

static const double TWO_STARS = 0.01, THREE_STARS = 0.001;

/* A spread this small beside the values is only rounding, as in 0.3 - 0.2 and 0.4 - 0.3. */
static const double ROUNDING = 8 * DBL_EPSILON;

typedef struct {
    Run *run;
    const PanelRows *rows;
    Numbers values;
    double *by_unit; /* all NaN between tests */
    Basis *basis;
} Tester;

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
    return one.share == other.share
               ? 1
               : normal_tails((one.share - other.share) /
                              sqrt(common * (1 - common) * (1 / one.trials + 1 / other.trials)));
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
static Effect paired_effect(Tester *tester, const RowGroup *group, const RowGroup *partner,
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
    const Numbers *differences = &tester->values;
    if (!differences->count)
        return (Effect){.error.size = NAN};
    Effect effect = mean_effect(
        tester->run, &(Sample){differences->items,
                               .moments = moments_of(differences->items, differences->count)});
    effect.size = fmax(effect.size, size);
    return effect;
}

static double p_value(const Tester *tester, Effect effect) {
    tester->basis->methods |= METHOD_USUAL;
    return effect.error.size > ROUNDING * effect.size
               ? student_tails(effect.error.freedom, effect.value / effect.error.size)
               : (double)NAN;
}

static double test_against_number(const Tester *tester, const RowGroup *group) {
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

static double test_against_partner(const Tester *tester, const RowGroup *group,
                                   const RowGroup *partner) {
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

/* The checks have made sure that a point's rows agree. */
static double given_p_value(const PanelRows *rows, const RowGroup *group) {
    double p = NAN;
    for (size_t i = 0; i < group->rows.count && isnan(p); i++)
        p = rows->p[row_set_at(group->rows, i)];
    return p;
}

/* Fills in all but the corrected p-value and the stars. A point that needs no test has NaN stars.
 */
static void test_point(Tester *tester, size_t index, double *more) {
    const PanelRows *rows = tester->rows;
    const RowGroup *group = &rows->groups[index],
                   *partner = rows->partners ? rows->partners[index] : NULL;
    if (partner == group || (group->is_baseline && !rows->partners)) {
        more[STARS] = NAN;
    } else if (rows->p) {
        more[P] = given_p_value(rows, group);
    } else if (!rows->partners) {
        more[P] = test_against_number(tester, group);
    } else if (partner) {
        more[P] = rows->units
                      ? p_value(tester, paired_effect(tester, group, partner, &more[UNPAIRED]))
                      : test_against_partner(tester, group, partner);
        more[PARTNER_X] = partner->panel == group->panel ? partner->x : (double)NAN;
        more[PARTNER_SERIES] = partner->series;
    }
}

static Curves compute(Run *run, const PanelRows *rows) {
    const StatOptions *options = rows->options;
    Tester tester = {run, rows, .by_unit = NEW_ARRAY(run, double, rows->unit_count),
                     .basis = NEW(run, Basis)};
    for (size_t i = 0; i < rows->unit_count; i++)
        tester.by_unit[i] = NAN;
    DataPoint *points = NEW_ARRAY(run, DataPoint, rows->count);
    double *more = NEW_ARRAY(run, double, CHANNEL_COUNT * rows->count),
           *adjusted = NEW_ARRAY(run, double, rows->count);
    for (size_t i = 0; i < rows->count; i++) {
        double *own = more + CHANNEL_COUNT * i;
        row_set_gather(run, rows->groups[i].rows, rows->y, &tester.values);
        points[i] = (DataPoint){rows->groups[i].x, tester.values.count, NAN, NAN, NAN, own};
        own[P] = own[PARTNER_X] = own[PARTNER_SERIES] = NAN;
        if (points[i].count)
            test_point(&tester, i, own);
        adjusted[i] = own[P];
    }
    correct_p_values(run, adjusted, rows->count, options->correction);
    for (size_t i = 0; i < rows->count; i++, more += CHANNEL_COUNT) {
        const double p = more[ADJUSTED] = adjusted[i];
        if (p <= options->test_level)
            more[STARS] = 1 + (p <= TWO_STARS) + (p <= THREE_STARS);
    }
    run_release(run, tester.values.items);
    run_release(run, tester.by_unit);
    return curves_of_groups(run, rows, points, CHANNELS, tester.basis);
}

static void review(Run *run, const StatOptions *options, const Curves *curves) {
    size_t tests = 0, failed = 0, unpaired = 0;
    for (const Curve *curve = curves->items; curve < curves->items + curves->count; curve++) {
        for (const DataPoint *point = curve->points; point < curve->points + curve->count;
             point++) {
            if (!point->count || isnan(point->more[STARS]))
                continue;
            tests++;
            failed += isnan(point->more[P]) != 0;
            unpaired += !isnan(point->more[P]) && point->more[UNPAIRED] > 0;
        }
    }
    if (!tests)
        run_warn(run, NULL, "--test has nothing to compare, as every point is a partner");
    if (failed && options->pvalue)
        run_note(run, NULL, "%zu of %s have no p-value, and are not marked", failed,
                 counted(run, tests, "point"));
    else if (failed)
        run_warn(run,
                 !options->test.partner.column ? "each needs two values that differ"
                 : options->unit
                     ? "each needs a partner that shares two units, with differences that vary"
                     : "each needs a partner, and two values on each side that are not all equal",
                 "%zu of %s cannot be made; they are missing, and not marked", failed,
                 counted(run, tests, "test"));
    if (unpaired)
        run_note(run, NULL, "%s leave out each %s that only one side has",
                 counted(run, unpaired, "paired test"), options->unit);
}

static const char *t_test_name(Run *run, const StatOptions *options) {
    if (!options->test.partner.column)
        return options->is_unpaired_difference ? "Welch's t-test" : "one-sample t-test";
    return options->unit ? str_format(run, "t-test paired by %s", options->unit) : "Welch's t-test";
}

static const char *test_words(Run *run, const StatOptions *options, const Basis *basis) {
    const Test *test = &options->test;
    if (options->pvalue)
        return "the points that are significant by the p-values given in the data";
    const bool has_shares = basis->methods & METHOD_SCORE;
    return str_format(
        run, "the means that differ from %s by a two-sided %s%s%s",
        test->partner.column
            ? str_format(run, "those of %s = %s", test->partner.column, test->partner.operand)
            : str_format(run, "%g", test->number),
        basis->methods == METHOD_SCORE ? "score test of proportions" : t_test_name(run, options),
        has_shares && basis->methods & METHOD_USUAL ? " (a score test for right or wrong answers)"
                                                    : "",
        clustering_words(run, basis));
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    const char *correction =
        options->correction == CORRECTION_NONE ? "with no correction"
        : options->correction == CORRECTION_HOLM
            ? "with Holm's correction over all tests of a panel"
            : "with Benjamini and Hochberg's correction over all tests of a panel";
    const double level = options->test_level;
    Buffer key = {0};
    buffer_format(run, &key, "%sp ≤ %g",
                  !words.stars          ? ""
                  : level > TWO_STARS   ? "* "
                  : level > THREE_STARS ? "** "
                                        : "*** ",
                  level);
    if (words.stars && level > TWO_STARS)
        buffer_format(run, &key, ", ** p ≤ %g", TWO_STARS);
    if (words.stars && level > THREE_STARS)
        buffer_format(run, &key, ", *** p ≤ %g", THREE_STARS);
    return str_format(run, "%s mark %s, %s (%s).", words.y, test_words(run, options, &words.basis),
                      correction, key.items);
}

const Stat STAT_significance = {
    .compute = compute,
    .columns = "p,p_adjusted",
    .describe = describe,
    .options = "correct|test-level",
    .verb = "pools",
    .review = review,
    .judges = true,
};
