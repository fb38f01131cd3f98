/* DeLong's test of two AUROCs. Each row pulls on its AUROC, and a sample that both sides score
 * pulls on their difference once. So sides that share all, some or none of their samples need no
 * rules of their own. */
#include "kinds/stat/uncertainty.h"

typedef struct {
    Classes classes;
    Numbers scores;
    Rows rows;          /* the positive ones first */
    double auroc;       /* NaN if a class has under two rows */
    double *placements; /* for each of `rows` */
} Side;

static Side side_of(const Tester *tester, const RowGroup *group) {
    Run *run = tester->run;
    Side side = {.auroc = NAN};
    side.classes = classes_gather(run, tester->rows, group, &side.scores);
    if (side.classes.positives < 2 || side.classes.negatives < 2)
        return side;
    side.rows = classes_rows(run, tester->rows, group, side.classes.positives);
    side.classes.clusters =
        clusters_of(run, &tester->rows->ids, &side.rows, side.classes.positives);
    basis_add_clusters(run, tester->basis, &side.classes.clusters);
    side.auroc = detection_rate(&side.classes, (Estimator){.kind = ESTIMATOR_AUROC}, NULL);
    side.placements = auroc_placements(run, &side.classes, side.auroc);
    return side;
}

static void side_release(Run *run, Side *side) {
    clusters_release(run, &side->classes.clusters);
    run_release(run, side->scores.items);
    run_release(run, side->rows.items);
    run_release(run, side->placements);
}

static double class_size(const Side *side, size_t index) {
    return (double)(index < side->classes.positives ? side->classes.positives
                                                    : side->classes.negatives);
}

static StandardError error_by_sample(const Tester *tester, const Side sides[2]) {
    const Codes *samples = tester->rows->samples;
    double variance = 0;
    for (size_t which = 0; which < 2; which++) {
        for (size_t i = 0; i < sides[which].rows.count; i++) {
            const double size = class_size(&sides[which], i);
            double *pull = &tester->by_sample[codes_at(samples, sides[which].rows.items[i])];
            tester->basis->methods |= which && *pull != 0 ? METHOD_PAIRED : 0;
            *pull += (which ? -1 : 1) * sides[which].placements[i] / sqrt(size * (size - 1));
        }
    }
    for (size_t which = 0; which < 2; which++) {
        FOR_EACH(const Row, row, sides[which].rows) {
            double *pull = &tester->by_sample[codes_at(samples, *row)];
            variance += *pull * *pull;
            *pull = 0;
        }
    }
    return (StandardError){sqrt(variance), INFINITY};
}

/* A cluster, such as a book, holds its texts' rows on both sides, and so pairs them. */
static StandardError error_by_cluster(const Tester *tester, const Side sides[2]) {
    Run *run = tester->run;
    const size_t count = sides[0].rows.count + sides[1].rows.count;
    Rows rows = {0};
    Numbers pulls = {0};
    for (size_t which = 0; which < 2; which++) {
        for (size_t i = 0; i < sides[which].rows.count; i++) {
            PUSH(run, rows, sides[which].rows.items[i]);
            PUSH(run, pulls,
                 (which ? -1 : 1) * sides[which].placements[i] * (double)count /
                     class_size(&sides[which], i));
        }
    }
    Sample sample = {pulls.items, moments_of(pulls.items, count),
                     clusters_of(run, &tester->rows->ids, &rows, count)};
    const StandardError error = sample_error(run, &sample, USUAL_LEVEL);
    sample_discard(run, &sample);
    run_release(run, rows.items);
    return error;
}

static double p_value(double difference, StandardError error) {
    if (!(error.size > 1e-12))
        return NAN;
    const double ratio = difference / error.size;
    return isinf(error.freedom) ? normal_tails(ratio) : student_tails(error.freedom, ratio);
}

/* Classes that lie wholly apart show no variance, and then the hypothesis gives it. */
static double test_one(const Tester *tester, const Side *side) {
    const double number = tester->rows->options->test.number;
    StandardError error = auroc_error(tester->run, &side->classes, side->auroc, USUAL_LEVEL);
    if (error.size == 0)
        error.size = sqrt(auroc_modelled_variance(&side->classes, number) *
                          cautious_design_effect(&side->classes.clusters, side->rows.count, 1, 0));
    return p_value(side->auroc - number, error);
}

static double test_two(const Tester *tester, const Side sides[2]) {
    const double difference = sides[0].auroc - sides[1].auroc;
    if (difference == 0)
        return 1;
    const bool has_clusters =
        sides[0].classes.clusters.levels.count || sides[1].classes.clusters.levels.count;
    return p_value(difference, (has_clusters ? error_by_cluster : error_by_sample)(tester, sides));
}

double test_auroc(const Tester *tester, const RowGroup *group, const RowGroup *partner) {
    Side sides[2] = {side_of(tester, group),
                     partner ? side_of(tester, partner) : (Side){.auroc = 0}};
    double p = NAN;
    if (!isnan(sides[0].auroc) && !isnan(sides[1].auroc))
        p = partner ? test_two(tester, sides) : test_one(tester, sides);
    side_release(tester->run, &sides[0]);
    side_release(tester->run, &sides[1]);
    return p;
}
