/* Each series' least-squares line, with the confidence band of its mean. */
#include "kinds/stat/each_group.h"

#include "base/number.h"
#include "base/wording.h"

enum { STEPS = 48 };

/* In deviations from the means, so that no square overflows: y = r * x. */
typedef struct {
    double count, x_mean, x_deviation, y_mean, y_deviation;
    double r;
    double residual; /* the standard deviation about the line */
    double t;        /* Student's, for independent rows */
    Numbers xs, ys;
    Clusters clusters;
} Fit;

/* Leaves each value as its distance from the mean, in deviations. */
static void standardise(Numbers values, double *mean, double *deviation) {
    const Moments moments = moments_of(values.items, values.count);
    *mean = moments.mean;
    *deviation = moments.deviation;
    for (size_t i = 0; i < values.count; i++)
        values.items[i] = *deviation > 0 ? (values.items[i] - *mean) / *deviation : 0;
}

static Fit fit_of(Numbers xs, Numbers ys) {
    Fit fit = {.count = (double)xs.count, .xs = xs, .ys = ys};
    fit.t = fit.count > 2 ? student_critical(fit.count - 2, USUAL_LEVEL) : (double)NAN;
    standardise(xs, &fit.x_mean, &fit.x_deviation);
    standardise(ys, &fit.y_mean, &fit.y_deviation);
    for (size_t i = 0; i < xs.count; i++)
        fit.r += xs.items[i] * ys.items[i];
    fit.r = number_clamp(fit.r / (fit.count - 1), -1, 1);
    double squares = 0;
    for (size_t i = 0; i < xs.count; i++)
        squares += (ys.items[i] - fit.r * xs.items[i]) * (ys.items[i] - fit.r * xs.items[i]);
    fit.residual = xs.count > 2 ? sqrt(squares / (fit.count - 2)) : (double)NAN;
    return fit;
}

/* The half-width of the band at z, in deviations. With clusters, it comes from the pull that each
 * row has on the line there, as in the sandwich estimator. */
static double reach_at(Run *run, const Fit *fit, double z) {
    const double n = fit->count;
    if (n <= 2)
        return NAN;
    if (!fit->clusters.levels.count)
        return fit->t * fit->residual * sqrt(1 / n + z * z / (n - 1));
    double *pulls = NEW_ARRAY(run, double, fit->xs.count);
    for (size_t i = 0; i < fit->xs.count; i++)
        pulls[i] = (fit->ys.items[i] - fit->r * fit->xs.items[i]) *
                   (1 + z * fit->xs.items[i] * n / (n - 1));
    const Sample sample = {pulls, moments_of(pulls, fit->xs.count), fit->clusters};
    const StandardError error = sample_error(run, &sample, USUAL_LEVEL);
    run_release(run, pulls);
    return error_reach(error, USUAL_LEVEL);
}

static const DataPoint *line_of(Run *run, const Fit *fit, double from, double to, bool is_log) {
    double *r = NEW(run, double);
    *r = fit->y_deviation > 0 ? fit->r : (double)NAN;
    DataPoint *points = NEW_ARRAY(run, DataPoint, STEPS + 1);
    for (size_t i = 0; i <= STEPS; i++) {
        const double share = (double)i / STEPS, x = is_log ? pow(from, 1 - share) * pow(to, share)
                                                           : from + (to - from) * share;
        const double z = (x - fit->x_mean) / fit->x_deviation,
                     y = fit->y_mean + fit->y_deviation * fit->r * z,
                     half = fit->y_deviation * reach_at(run, fit, z);
        points[i] = (DataPoint){x, (size_t)fit->count, y, y - half, y + half, r};
    }
    return points;
}

/* The finite values of one series. */
static Rows gather_series(Run *run, const PanelRows *rows, size_t first, size_t end, Numbers *xs,
                          Numbers *ys) {
    Rows gathered = {0};
    xs->count = ys->count = 0;
    for (const RowGroup *group = rows->groups + first; group < rows->groups + end; group++) {
        for (size_t i = 0; i < group->rows.count; i++) {
            const Row row = row_set_at(group->rows, i);
            if (!isfinite(rows->y[row]))
                continue;
            PUSH(run, *xs, group->x);
            PUSH(run, *ys, rows->y[row]);
            PUSH(run, gathered, row);
        }
    }
    return gathered;
}

static Curves compute(Run *run, const PanelRows *rows) {
    static const DataPoint unfitted = {NAN, 0, NAN, NAN, NAN, NULL};
    Curves curves = {0};
    Numbers xs = {0}, ys = {0};
    Basis *basis = NEW(run, Basis);
    for (size_t first = 0, end; first < rows->count && !rows->x_is_category; first = end) {
        end = series_end(rows, first);
        const Rows own = gather_series(run, rows, first, end, &xs, &ys);
        if (!own.count)
            continue;
        const double from = xs.items[0], to = xs.items[xs.count - 1];
        Curve curve = {rows->groups[first].panel,
                       rows->groups[first].series,
                       &unfitted,
                       1,
                       .channels = "r",
                       .basis = basis};
        Fit fit = from < to ? fit_of(xs, ys) : (Fit){0};
        if (fit.x_deviation > 0) {
            fit.clusters = clusters_of(run, &rows->ids, &own, own.count);
            basis_add_clusters(run, basis, &fit.clusters);
            curve.points = line_of(run, &fit, from, to, rows->options->log_x && from > 0);
            curve.count = STEPS + 1;
        }
        PUSH(run, curves, curve);
        clusters_release(run, &fit.clusters);
        run_release(run, own.items);
    }
    run_release(run, xs.items);
    run_release(run, ys.items);
    return curves;
}

static void review(Run *run, const StatOptions *options, const Curves *curves) {
    size_t unfitted = 0;
    for (size_t i = 0; i < curves->count; i++)
        unfitted += !curves->items[i].points->count;
    if (unfitted)
        run_warn(run, NULL, "--fit leaves out %s, for lack of two different x",
                 counted(run, unfitted, "line"));
    (void)options;
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    (void)options;
    return str_format(run, "with %s and its %d%% confidence band%s", words.y, USUAL_LEVEL,
                      clustering_words(run, &words.basis));
}

static const char *finding(Run *run, const Curve *curve) {
    const double r = point_channel(curve, curve->points, "r");
    return isnan(r) ? NULL : str_format(run, "Pearson's r = %.3f", r);
}

const Stat STAT_fit = {
    .compute = compute,
    .columns = "y,lo,hi",
    .describe = describe,
    .verb = "pools",
    .review = review,
    .finding = finding,
};
