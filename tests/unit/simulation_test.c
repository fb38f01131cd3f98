/* Seeded experiments with a known truth, through the whole pipeline. The printed figures are those
 * of docs/statistics.md. */
#include "unit/test.h"

#include "base/number.h"
#include "base/scratch.h"

enum { TRIALS = 2000 };

/* Three standard errors of a share near 5% or 95%, over that many trials. */
static const double NOISE = 1.5;

/* A value is the sum of normal effects: of its seed, of its prompt, and its own. */
typedef struct {
    size_t seeds, prompts, draws; /* 0 counts as one */
    double of_seed, of_prompt, of_draw;
    double mean;
    bool is_uneven; /* the prompts have from 1 to `draws` each */
    bool is_binary; /* the value is whether that sum is positive */
} Arm;

typedef struct Design {
    const char *name, *options;
    Arm arms[2];
    double truth;
    double least, most; /* of the percentage that is held or marked, before the trials' noise */
    Slice (*table)(Run *run, const struct Design *design); /* NULL for that of the arms */
} Design;

enum { MOST_SEEDS = 10 };

static void add_arm(Run *run, Buffer *table, Random *random, const Arm *arm, size_t trial,
                    size_t side) {
    double of_seeds[MOST_SEEDS];
    for (size_t seed = 0; seed < size_max(arm->seeds, 1); seed++)
        of_seeds[seed] = arm->of_seed * normal(random);
    for (size_t prompt = 0; prompt < size_max(arm->prompts, 1); prompt++) {
        const double of_prompt = arm->mean + arm->of_prompt * normal(random);
        const size_t draws =
            arm->is_uneven ? 1 + pick(random, arm->draws) : size_max(arm->draws, 1);
        for (size_t i = 0; i < size_max(arm->seeds, 1) * draws; i++) {
            const double value = of_seeds[i / draws] + of_prompt + arm->of_draw * normal(random);
            buffer_format(
                run, table, "%zu,%zu,%zu,%zu,%s\n", trial, side, i / draws, side * 1000 + prompt,
                number_format(arm->is_binary ? value > 0 : round(value * 1e6) / 1e6).text);
        }
    }
}

/* Each step is one trial. */
static Slice trials_of(Run *run, const Design *design, size_t trials) {
    Random random = {hash_bytes(design->name, strlen(design->name))};
    Buffer table = {0};
    buffer_add_text(run, &table, "step,arm,seed,prompt_id,v\n");
    for (size_t trial = 0; trial < trials; trial++)
        for (size_t side = 0; side < 2 && design->arms[side].of_draw > 0; side++)
            add_arm(run, &table, &random, &design->arms[side], trial, side);
    return buffer_slice(&table);
}

/* The share of bands that hold the truth, or under --test of points that are marked. */
static void simulate(Run *run, void *context) {
    const Design *design = context;
    const Figure *figure = figure_from_text(
        run, design->table ? design->table(run, design) : trials_of(run, design, TRIALS),
        str_format(run, "kind=line\nx=step\ny=v\n%s", design->options));
    const Chart *chart = figure->charts.items[0];
    const bool tests = chart->panel_options->stat.test.is_given;
    const Curves *curves = &chart->panels.items[0].curves[tests ? chart->overlays.count - 1 : 0];
    const Curve *curve = &curves->items[curves->count - 1];
    assert_int_equal(curve->count, TRIALS);
    double hits = 0;
    for (const DataPoint *point = curve->points; point < curve->points + TRIALS; point++)
        hits += tests ? point_channel(curve, point, "p") <= 0.05
                      : point->lo <= design->truth && design->truth <= point->hi;
    const double percent = 100 * hits / TRIALS;
    print_message("%s: %.1f%%\n", design->name, percent);
    assert_true(percent > design->least - NOISE && percent < design->most + NOISE);
}

static void simulate_all(Run *run, const Design *designs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Design design = designs[i];
        run_release(run, scratch_run(run, simulate, &design));
    }
}

#define GENERATIONS .prompts = 20, .draws = 8, .of_prompt = 1, .of_draw = 1
#define ITEMS(count, centre) .prompts = (count), .of_draw = 1, .mean = (centre)

/* A unit normal is under these with the chances 0.95 and 0.8. */
static const double Z_95 = 1.6448536, Z_80 = 0.8416212;

static void bands_of_means_cover_when_simulated(Run *run) {
    const Design designs[] = {
        {"3 seeds", "", {{.seeds = 3, .of_draw = 1}}, 0, 95, 95},
        {"generations", "", {{GENERATIONS}}, 0, 95, 95},
        {"generations as independent rows", "unit=none", {{GENERATIONS}}, 0, 55, 70},
        {"uneven generations", "", {{GENERATIONS, .is_uneven = true}}, 0, 94.5, 95.5},
        {"seeds by prompts", "", {{5, 20, 0, 0.4, 1, 1, .mean = 0}}, 0, 94.5, 96},
        {"3 seeds that hardly differ", "", {{3, 20, 0, 0, 1, 0.3, .mean = 0}}, 0, 95, 96},
        {"Welch",
         "series=arm\nbaseline=arm=0",
         {{.prompts = 6, .of_draw = 3, .mean = 1}, {ITEMS(15, 3)}},
         2,
         95,
         95},
        {"generations less a baseline",
         "series=arm\nbaseline=arm=0",
         {{GENERATIONS}, {GENERATIONS, .mean = 1}},
         1,
         95,
         95},
    };
    simulate_all(run, designs, COUNT_OF(designs));
}

/* Answers are few, so no interval can hold exactly 95% at each accuracy. */
static void bands_of_shares_cover_when_simulated(Run *run) {
    const Design designs[] = {
        {"accuracy 0.95 of 20", "", {{ITEMS(20, Z_95), .is_binary = true}}, 0.95, 92.4, 92.5},
        {"accuracy 0.8 of 20", "", {{ITEMS(20, Z_80), .is_binary = true}}, 0.8, 95.6, 95.7},
        {"accuracy 0.95 of generations",
         "",
         {{GENERATIONS, .mean = Z_95 * M_SQRT2, .is_binary = true}},
         0.95,
         94,
         98},
        {"accuracy 0.95 less 0.8",
         "series=arm\nbaseline=arm=0",
         {{ITEMS(20, Z_80), .is_binary = true}, {ITEMS(20, Z_95), .is_binary = true}},
         0.15,
         94,
         98},
    };
    simulate_all(run, designs, COUNT_OF(designs));
}

static void bands_of_medians_cover_when_simulated(Run *run) {
    const Design designs[] = {
        {"median of 6", "estimator=median", {{ITEMS(6, 0)}}, 0, 96.9, 96.9},
        {"median of 30", "estimator=median", {{ITEMS(30, 0)}}, 0, 95.7, 95.7},
        {"median of generations", "estimator=median", {{GENERATIONS}}, 0, 94.5, 96.5},
        {"median less a baseline",
         "estimator=median\nseries=arm\nbaseline=arm=0",
         {{ITEMS(30, 0)}, {ITEMS(30, 1)}},
         1,
         94,
         97},
        {"iqm of 3", "estimator=iqm", {{ITEMS(3, 0)}}, 0, 95, 95},
        {"iqm of 10", "estimator=iqm", {{ITEMS(10, 0)}}, 0, 94, 95.5},
        {"iqm of generations", "estimator=iqm", {{GENERATIONS}}, 0, 94, 96},
    };
    simulate_all(run, designs, COUNT_OF(designs));
}

/* Unit normals that lie d apart have an AUROC of Phi(d / sqrt(2)), and at 5% false positives a rate
 * of Phi(d - 1.645). */
static void bands_of_detection_cover_when_simulated(Run *run) {
    static const char auroc[] = "estimator=auroc\npositive=arm=1",
                      tpr[] = "estimator=tpr:5\npositive=arm=1\nresamples=200";
    const Design designs[] = {
        {"auroc 0.76 of 100 a class",
         auroc,
         {{ITEMS(100, 0)}, {ITEMS(100, 1)}},
         erfc(-0.5) / 2,
         94.5,
         95},
        {"auroc 0.98 of 20 a class",
         auroc,
         {{ITEMS(20, 0)}, {ITEMS(20, 2.9)}},
         erfc(-1.45) / 2,
         95,
         98},
        {"auroc 0.76 of generations",
         auroc,
         {{GENERATIONS}, {GENERATIONS, .mean = M_SQRT2}},
         erfc(-0.5) / 2,
         94.5,
         98},
        {"tpr 0.5 of 100 a class", tpr, {{ITEMS(100, 0)}, {ITEMS(100, Z_95)}}, 0.5, 93, 96},
        {"tpr 0.95 of 100 a class", tpr, {{ITEMS(100, 0)}, {ITEMS(100, 2 * Z_95)}}, 0.95, 93, 99},
        {"tpr 0.5 of 40 a class", tpr, {{ITEMS(40, 0)}, {ITEMS(40, Z_95)}}, 0.5, 95, 99},
        {"tpr 0.5 of 75 a class", tpr, {{ITEMS(75, 0)}, {ITEMS(75, Z_95)}}, 0.5, 92, 96},
    };
    simulate_all(run, designs, COUNT_OF(designs));
}

static void tests_hold_their_level_when_simulated(Run *run) {
    static const char welch[] = "series=arm\ntest=arm=0";
    const Design designs[] = {
        {"generations against 0", "test=0", {{GENERATIONS}}, 0, 5, 5},
        {"generations against others", welch, {{GENERATIONS}, {GENERATIONS}}, 0, 5, 5},
        {"seeds by prompts against 0", "test=0", {{5, 20, 0, 0.4, 1, 1, .mean = 0}}, 0, 4, 5.5},
        {"accuracy 0.8 against another",
         welch,
         {{ITEMS(20, Z_80), .is_binary = true}, {ITEMS(20, Z_80), .is_binary = true}},
         0,
         4,
         5.5},
    };
    simulate_all(run, designs, COUNT_OF(designs));
}

/* Two scores of the same texts, equally good and correlated by 0.8. Books share part of their
 * texts' scores. */
static Slice attacks_of(Run *run, const Design *design) {
    const Arm *arm = design->arms;
    Random random = {hash_bytes(design->name, strlen(design->name))};
    Buffer table = {0};
    buffer_add_text(run, &table, "step,arm,book_id,label,v\n");
    for (size_t book = 0; book < TRIALS * arm->prompts; book++) {
        const double of_book[] = {arm->of_prompt * normal(&random),
                                  arm->of_prompt * normal(&random)};
        for (size_t text = 0; text < size_max(arm->draws, 1); text++) {
            const double shared = arm->mean * (double)(book % 2) + sqrt(0.8) * normal(&random);
            for (size_t side = 0; side < 2; side++)
                buffer_format(run, &table, "%zu,%zu,%zu,%zu,%.5f\n", book / arm->prompts, side,
                              book % arm->prompts, book % 2,
                              shared + of_book[side] + sqrt(0.2) * normal(&random));
        }
    }
    return buffer_slice(&table);
}

static void delongs_test_holds_its_level_when_simulated(Run *run) {
    static const char paired[] = "series=arm\nestimator=auroc\npositive=label=1\ntest=arm=0";
    const Design designs[] = {
        {"DeLong, 100 texts a class", paired, {{ITEMS(200, 1)}}, 0, 5, 5, attacks_of},
        {"DeLong, 20 texts a class", paired, {{ITEMS(40, 1)}}, 0, 3.5, 5, attacks_of},
        {"DeLong, 20 books a class",
         paired,
         {{ITEMS(40, 1), .draws = 4, .of_prompt = 0.5}},
         0,
         4.5,
         5,
         attacks_of},
    };
    simulate_all(run, designs, COUNT_OF(designs));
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

const TestCase SIMULATION_TESTS[] = {CASE(bands_of_means_cover_when_simulated),
                                     CASE(bands_of_shares_cover_when_simulated),
                                     CASE(bands_of_medians_cover_when_simulated),
                                     CASE(bands_of_detection_cover_when_simulated),
                                     CASE(tests_hold_their_level_when_simulated),
                                     CASE(delongs_test_holds_its_level_when_simulated),
                                     CASE(holm_holds_the_family_error_when_simulated),
                                     {0}};
