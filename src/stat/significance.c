/* A p-value for each point: from a two-sided t-test, or from the file. Each panel's are corrected
 * together. */
#include "stat/each_group.h"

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
} Tester;

/* A mean or a difference of means. Its error is NaN if there are too few values. */
typedef struct {
    double value, size;
    StandardError error;
} Effect;

static Effect mean_effect(const Numbers *values) {
    if (values->count < 2)
        return (Effect){.error.size = NAN};
    const Moments moments = moments_of(values->items, values->count);
    const double mean = moments.mean;
    return (Effect){mean, fabs(mean), moments_error(&moments)};
}

static Effect group_effect(Tester *tester, const RowGroup *group, bool counts_baseline) {
    const Baseline *baseline = group_baseline(tester->rows, group);
    row_set_gather(tester->run, group->rows, tester->rows->y, &tester->values);
    Effect effect = mean_effect(&tester->values);
    if (baseline && counts_baseline)
        effect.error = errors_combined(effect.error, baseline->error);
    return effect;
}

/* A baseline that both sides share drops out of their difference. */
static Effect welch_effect(Tester *tester, const RowGroup *group, const RowGroup *partner) {
    const bool differ =
        group_baseline(tester->rows, group) != group_baseline(tester->rows, partner);
    const Effect own = group_effect(tester, group, differ),
                 other = group_effect(tester, partner, differ);
    return (Effect){own.value - other.value, fmax(own.size, other.size),
                    errors_combined(own.error, other.error)};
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
    Effect effect = mean_effect(&tester->values);
    effect.size = fmax(effect.size, size);
    return effect;
}

static double p_value(Effect effect) {
    return effect.error.size > ROUNDING * effect.size
               ? student_tails(effect.error.freedom, effect.value / effect.error.size)
               : (double)NAN;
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
    const bool is_baseline = rows->baselines && !group_baseline(rows, group) && !rows->partners;
    if (partner == group || is_baseline) {
        more[STARS] = NAN;
    } else if (rows->p) {
        more[P] = given_p_value(rows, group);
    } else if (!rows->partners) {
        Effect effect = group_effect(tester, group, true);
        effect.value -= rows->options->test.number;
        more[P] = p_value(effect);
    } else if (partner) {
        more[P] = p_value(rows->units ? paired_effect(tester, group, partner, &more[UNPAIRED])
                                      : welch_effect(tester, group, partner));
        more[PARTNER_X] = partner->panel == group->panel ? partner->x : (double)NAN;
        more[PARTNER_SERIES] = partner->series;
    }
}

static Curves compute(Run *run, const PanelRows *rows) {
    const StatOptions *options = rows->options;
    Tester tester = {run, rows, .by_unit = NEW_ARRAY(run, double, rows->unit_count)};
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
    return curves_of_groups(run, rows, points, CHANNELS);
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

static const char *test_words(Run *run, const StatOptions *options) {
    const Test *test = &options->test;
    if (options->pvalue)
        return "the points that are significant by the p-values given in the data";
    if (!test->partner.column)
        return str_format(run, "the means that differ from %g by a two-sided %s t-test",
                          test->number, options->is_unpaired_difference ? "Welch's" : "one-sample");
    return str_format(run, "the means that differ from those of %s = %s by a two-sided %s",
                      test->partner.column, test->partner.operand,
                      options->unit ? str_format(run, "t-test paired by %s", options->unit)
                                    : "Welch's t-test");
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
    return str_format(run, "%s mark %s, %s (%s).", words.y, test_words(run, options), correction,
                      key.items);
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
