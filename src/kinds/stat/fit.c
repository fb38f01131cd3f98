/* Each series' least-squares line, with the confidence band of its mean. */
#include "kinds/stat/each_group.h"

#include "base/number.h"
#include "base/wording.h"

enum { STEPS = 48 };

/* On a log axis, the slope and the intercept are those of the logarithms to base 10. */
static const char CHANNELS[] = "r|slope|intercept";
enum { R, SLOPE, INTERCEPT, CHANNEL_COUNT };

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
    standardise(xs, &fit.x_mean, &fit.x_deviation);
    standardise(ys, &fit.y_mean, &fit.y_deviation);
    for (size_t i = 0; i < xs.count; i++)
        fit.r += xs.items[i] * ys.items[i];
    fit.r = number_clamp(fit.r / (fit.count - 1), -1, 1);
    double squares = 0;
    for (size_t i = 0; i < xs.count; i++)
        squares += (ys.items[i] - fit.r * xs.items[i]) * (ys.items[i] - fit.r * xs.items[i]);
    if (fit.count > 2) {
        fit.residual = sqrt(squares / (fit.count - 2));
        fit.t = student_critical(fit.count - 2, USUAL_LEVEL);
    }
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

static double unscaled(double value, bool is_log) {
    return is_log ? pow(10, value) : value;
}

static const DataPoint *line_of(Run *run, const Fit *fit, double from, double to,
                                const StatOptions *options) {
    double *more = NEW_ARRAY(run, double, CHANNEL_COUNT);
    more[R] = fit->y_deviation > 0 ? fit->r : (double)NAN;
    more[SLOPE] = fit->r * fit->y_deviation / fit->x_deviation;
    more[INTERCEPT] = fit->y_mean - more[SLOPE] * fit->x_mean;
    DataPoint *points = NEW_ARRAY(run, DataPoint, STEPS + 1);
    for (size_t i = 0; i <= STEPS; i++) {
        const double x = from + (to - from) * (double)i / STEPS;
        const double z = (x - fit->x_mean) / fit->x_deviation,
                     y = fit->y_mean + fit->y_deviation * fit->r * z,
                     half = fit->y_deviation * reach_at(run, fit, z);
        points[i] =
            (DataPoint){unscaled(x, options->log_x),        (size_t)fit->count,
                        unscaled(y, options->log_y),        unscaled(y - half, options->log_y),
                        unscaled(y + half, options->log_y), more};
    }
    return points;
}

/* The finite values of one series, as the axes have them. */
static Rows gather_series(Run *run, const PanelRows *rows, size_t first, size_t end, Numbers *xs,
                          Numbers *ys) {
    Rows gathered = {0};
    xs->count = ys->count = 0;
    for (const RowGroup *group = rows->groups + first; group < rows->groups + end; group++) {
        for (size_t i = 0; i < group->rows.count; i++) {
            const Row row = row_set_at(group->rows, i);
            const double x = rows->options->log_x ? log10(group->x) : group->x,
                         y = rows->options->log_y ? log10(rows->y[row]) : rows->y[row];
            if (!isfinite(x) || !isfinite(y))
                continue;
            PUSH(run, *xs, x);
            PUSH(run, *ys, y);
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
        Curve curve = group_curve(&rows->groups[first], &unfitted, 1, CHANNELS);
        curve.basis = basis;
        Fit fit = from < to ? fit_of(xs, ys) : (Fit){0};
        if (fit.x_deviation > 0) {
            fit.clusters = clusters_of(run, &rows->ids, &own, own.count);
            basis_add_clusters(run, basis, &fit.clusters);
            curve.points = line_of(run, &fit, from, to, rows->options);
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
    (void)options;
    size_t unfitted = 0;
    FOR_EACH(const Curve, curve, *curves)
        unfitted += !curve->points->count;
    if (unfitted)
        run_warn(run, NULL, "--fit leaves out %s, for lack of two different x",
                 counted(run, unfitted, "line"));
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    const char *scale = options->log_x && options->log_y ? " of log10 y on log10 x"
                        : options->log_x                 ? " of y on log10 x"
                        : options->log_y                 ? " of log10 y on x"
                                                         : "";
    return str_format(run, "with %s%s and its %d%% confidence band%s", words.y, scale, USUAL_LEVEL,
                      clustering_words(run, &words.basis));
}

static const char *finding(Run *run, const Curve *curve) {
    const double *more = curve->points->more;
    if (!more || isnan(more[R]))
        return NULL;
    return str_format(run, "Slope = %.4g, intercept = %.4g, R² = %.3f and Pearson's r = %.3f",
                      more[SLOPE], more[INTERCEPT], more[R] * more[R], more[R]);
}

const Stat STAT_fit = {
    .compute = compute,
    .columns = "y,lo,hi",
    .describe = describe,
    .verb = "pools",
    .review = review,
    .finding = finding,
};
