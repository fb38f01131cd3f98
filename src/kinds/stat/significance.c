/* A p-value for each point: from a two-sided test, or from the file. Each panel's are corrected
 * together. */
#include "kinds/stat/uncertainty.h"

#include "base/wording.h"

/* `stars` is NaN for a partner. The partner's place is NaN unless it is in this panel. */
static const char CHANNELS[] = "p|p_adjusted|stars|partner_x|partner_series|unpaired";
enum { P, ADJUSTED, STARS, PARTNER_X, PARTNER_SERIES, UNPAIRED, CHANNEL_COUNT };

static const double TWO_STARS = 0.01, THREE_STARS = 0.001;

static int stars_for(double p) {
    return 1 + (p <= TWO_STARS) + (p <= THREE_STARS);
}

/* The checks have made sure that a point's rows agree. */
static double given_p_value(const PanelRows *rows, const RowGroup *group) {
    double p = NAN;
    for (size_t i = 0; i < group->rows.count && isnan(p); i++)
        p = rows->p[row_set_at(group->rows, i)];
    return p;
}

/* Fills in all but the corrected p-value and the stars, which are NaN if it needs no test. */
static void test_point(Tester *tester, size_t index, double *more) {
    const PanelRows *rows = tester->rows;
    const RowGroup *group = &rows->groups[index],
                   *partner = rows->partners ? rows->partners[index] : NULL;
    const Estimator estimator = rows->options->estimator;
    const bool has_test =
        rows->p || estimator_is_central(estimator) || estimator.kind == ESTIMATOR_AUROC;
    if (partner == group || (group->is_baseline && !rows->partners) || !has_test) {
        more[STARS] = NAN;
    } else if (rows->p) {
        more[P] = given_p_value(rows, group);
    } else if (!rows->partners) {
        more[P] = rows->is_positive ? test_auroc(tester, group, NULL)
                                    : test_against_number(tester, group);
    } else if (partner) {
        more[P] = rows->is_positive ? test_auroc(tester, group, partner)
                  : rows->units     ? test_paired(tester, group, partner, &more[UNPAIRED])
                                    : test_against_partner(tester, group, partner);
        more[PARTNER_X] = partner->panel == group->panel ? partner->x : (double)NAN;
        more[PARTNER_SERIES] = partner->series;
    }
}

static Curves compute(Run *run, const PanelRows *rows) {
    const StatOptions *options = rows->options;
    StatOptions in_force;
    PanelRows of_group = *rows;
    of_group.options = &in_force;
    Tester tester = {run, &of_group,
                     .by_sample = NEW_ARRAY(run, double, rows->samples ? rows->samples->count : 0),
                     .by_unit = NEW_ARRAY(run, double, rows->unit_count), .basis = NEW(run, Basis)};
    for (size_t i = 0; i < rows->unit_count; i++)
        tester.by_unit[i] = NAN;
    DataPoint *points = NEW_ARRAY(run, DataPoint, rows->count);
    double *more = NEW_ARRAY(run, double, CHANNEL_COUNT * rows->count),
           *adjusted = NEW_ARRAY(run, double, rows->count);
    for (size_t i = 0; i < rows->count; i++) {
        double *own = more + CHANNEL_COUNT * i;
        in_force = with_estimator(options, rows->groups[i].estimator);
        row_set_gather(run, rows->groups[i].rows, rows->y, &tester.values);
        points[i] = bare_point(rows->groups[i].x, tester.values.count, NAN, own);
        own[P] = own[PARTNER_X] = own[PARTNER_SERIES] = NAN;
        if (points[i].count)
            test_point(&tester, i, own);
        adjusted[i] = own[P];
    }
    correct_p_values(run, adjusted, rows->count, options->correction);
    for (size_t i = 0; i < rows->count; i++, more += CHANNEL_COUNT) {
        const double p = more[ADJUSTED] = adjusted[i];
        if (p <= options->test_level)
            more[STARS] = stars_for(p);
    }
    run_release(run, tester.values.items);
    run_release(run, tester.by_unit);
    run_release(run, tester.by_sample);
    return curves_of_groups(run, rows, points, CHANNELS, tester.basis);
}

static const char *test_needs(const StatOptions *options) {
    if (estimator_detects(options->estimator))
        return "each needs two rows of each class, and scores that rank them differently";
    if (!options->test.partner.column)
        return "each needs two values that differ";
    return options->unit
               ? "each needs a partner that shares two units, with differences that vary"
               : "each needs a partner, and two values on each side that are not all equal";
}

static void review(Run *run, const StatOptions *options, const Curves *curves) {
    size_t tests = 0, failed = 0, unpaired = 0;
    FOR_EACH(const Curve, curve, *curves) {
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
        run_warn(run, test_needs(options),
                 "%zu of %s cannot be made; they are missing, and not marked", failed,
                 counted(run, tests, "test"));
    if (unpaired)
        run_note(run, NULL, "%s leave out each %s that only one side has",
                 counted(run, unpaired, "paired test"), options->unit);
}

static const char *test_name(Run *run, const StatOptions *options, const Basis *basis) {
    if (estimator_detects(options->estimator))
        return basis->methods & METHOD_PAIRED ? "DeLong's test, paired by sample" : "DeLong's test";
    if (basis->methods == METHOD_SCORE)
        return "score test of proportions";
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
        run, "the %s that differ from %s by a two-sided %s%s%s",
        estimator_detects(options->estimator) ? "AUROCs" : "means",
        test->partner.column
            ? str_format(run, "those of %s = %s", test->partner.column, test->partner.operand)
            : str_format(run, "%g", test->number),
        test_name(run, options, basis),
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
    if (words.stars)
        buffer_format(run, &key, "%.*s ", stars_for(level), "***");
    buffer_format(run, &key, "p ≤ %g", level);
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
