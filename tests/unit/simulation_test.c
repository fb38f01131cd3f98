/* Seeded experiments with a known truth, through the whole pipeline. The printed figures are those
 * of docs/statistics.md. */
#include "unit/test.h"

enum { TRIALS = 4000 };

/* Three standard errors of a share near 5% or 95%, over that many trials. */
static const double NOISE = 1.05;

typedef struct {
    size_t count;
    double mean, deviation;
} Arm;

/* Each layer is one trial of the arms 0 and 1. */
static Slice trials_of(Run *run, Random *random, const Arm arms[2], size_t trials) {
    Buffer table = {0};
    buffer_add_text(run, &table, "layer,arm,v\n");
    for (size_t trial = 0; trial < trials; trial++)
        for (size_t arm = 0; arm < 2; arm++)
            for (size_t i = 0; i < arms[arm].count; i++)
                buffer_format(run, &table, "%zu,%zu,%.6f\n", trial, arm,
                              arms[arm].mean + arms[arm].deviation * normal(random));
    return (Slice){table.items, table.count};
}

static double coverage(Run *run, const Arm arms[2], const char *options, double truth) {
    const Figure *figure =
        figure_from_text(run, trials_of(run, &(Random){1}, arms, TRIALS),
                         str_format(run, "kind=line\nx=layer\ny=v\n%s", options));
    const Curve *curve = figure->charts.items[0]->panels.items[0].curves[0].items;
    double covered = 0;
    assert_int_equal(curve->count, TRIALS);
    for (size_t i = 0; i < TRIALS; i++)
        covered += curve->points[i].lo <= truth && truth <= curve->points[i].hi;
    return 100 * covered / TRIALS;
}

/* The baseline is the smaller and the noisier arm, so a band that left it out would cover little.
 */
static void welch_bands_cover_the_difference_when_simulated(Run *run) {
    const double covered =
        coverage(run, (Arm[]){{6, 1, 3}, {15, 3, 1}}, "series=arm\nbaseline=arm=0", 2);
    print_message("Welch covers %.1f%%\n", covered);
    assert_true(fabs(covered - 95) < NOISE);
}

/* Unit normals 1 apart have an AUROC of Phi(1 / sqrt(2)). The interval is only asymptotic. */
static void delong_bands_cover_the_auroc_when_simulated(Run *run) {
    const double covered = coverage(run, (Arm[]){{90, 0, 1}, {60, 1, 1}},
                                    "estimator=auroc\npositive=arm=1", erfc(-0.5) / 2);
    print_message("DeLong covers %.1f%%\n", covered);
    assert_true(fabs(covered - 95) < 0.5 + NOISE);
}

/* The share of panels, of 12 layers with no effect, in which some layer is marked. */
static double family_error(Run *run, Correction correction) {
    enum { LAYERS = 12, SIZE = 8, ROWS = 2 * LAYERS * SIZE };
    const StatOptions options = {.correction = correction, .test_level = 0.05};
    const Overlay *test = kind_for(KIND_line)->overlays;
    while (!test->stat->judges)
        test++;
    RowGroup groups[2 * LAYERS];
    const RowGroup *partners[2 * LAYERS];
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        groups[i] = (RowGroup){
            0, (Code)(i / LAYERS), (double)(i % LAYERS), {.first = (Row)(i * SIZE), .count = SIZE}};
        partners[i] = &groups[i % LAYERS];
    }
    Random random = {2};
    double values[ROWS], marked = 0;
    const PanelRows rows = {&options, groups, COUNT_OF(groups), .partners = partners, .y = values};
    for (size_t trial = 0; trial < TRIALS; trial++) {
        for (size_t i = 0; i < ROWS; i++)
            values[i] = normal(&random);
        const Curve curve = test->stat->compute(run, &rows).items[1];
        bool any = false;
        for (size_t i = 0; i < LAYERS; i++)
            any |= point_channel(&curve, &curve.points[i], "stars") >= 1;
        marked += any;
    }
    return 100 * marked / TRIALS;
}

static void holm_holds_the_family_error_when_simulated(Run *run) {
    const double holm = family_error(run, CORRECTION_HOLM),
                 none = family_error(run, CORRECTION_NONE);
    print_message("a false mark in %.1f%% of panels under Holm, %.1f%% uncorrected\n", holm, none);
    assert_true(fabs(holm - 5) < NOISE);
    assert_true(none > 40);
}

const TestCase SIMULATION_TESTS[] = {CASE(welch_bands_cover_the_difference_when_simulated),
                                     CASE(delong_bands_cover_the_auroc_when_simulated),
                                     CASE(holm_holds_the_family_error_when_simulated),
                                     {0}};
