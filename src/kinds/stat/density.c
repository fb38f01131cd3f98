/* A Gaussian density at each x, with Scott's bandwidth as scipy.stats.gaussian_kde. A point's list
 * holds it at even steps from the least value, lo, to the greatest, hi. On a log axis it is that of
 * the logarithms, if all values have one, so that the shape is wide where the values are dense. */
#include "kinds/stat/each_group.h"

#include "base/number.h"
#include "base/wording.h"

#include <float.h>

enum { FEWEST_STEPS = 64, MOST_STEPS = 2048, STEPS_PER_BANDWIDTH = 4 };

/* In bandwidths. Further off, a kernel is below the rounding of its peak. */
static const double REACH = 9;

/* Adds a kernel from `at` on, one way. It starts `offset` bandwidths past its centre. The ratio of
 * neighbours falls by a constant factor, which spares an exp at each step. */
static void add_half_kernel(double *at, ptrdiff_t way, size_t room, double offset, double step,
                            double fall) {
    double height = exp(-offset * offset / 2), ratio = exp(-offset * step - step * step / 2);
    const size_t count = (size_t)fmin((double)room, REACH / step + 1);
    for (size_t i = 0; i < count; i++) {
        at[way * (ptrdiff_t)i] += height;
        height *= ratio;
        ratio *= fall;
    }
}

/* One outlier would widen a violin into a slab. The quartiles of a normal lie 1.349 SD apart. */
static double robust_spread(double *values, size_t count, double deviation) {
    const double spread =
        (percentile_of(values, count, 75) - percentile_of(values, count, 25)) / 1.349;
    return spread > 0 ? fmin(deviation, spread) : deviation;
}

typedef struct {
    bool is_on_log_axis, is_robust;
} Kernel;

static void find_density(Run *run, GroupValues *group, Kernel kernel, DataPoint *point) {
    double *values = group->values.items;
    size_t count = 0;
    for (size_t i = 0; i < point->count; i++)
        if (isfinite(values[i]))
            values[count++] = values[i];
    if (!count)
        return;
    const double lo = percentile_of(values, count, 0), hi = percentile_of(values, count, 100);
    const bool is_log = kernel.is_on_log_axis && lo > 0;
    for (size_t i = 0; is_log && i < count; i++)
        values[i] = log(values[i]);
    const double least = is_log ? log(lo) : lo, most = is_log ? log(hi) : hi;
    if (most - least < DBL_MIN / DBL_EPSILON)
        return;
    const double deviation = moments_of(values, count).deviation, factor = pow((double)count, -0.2);
    const double bandwidth =
        kernel.is_robust
            ? fmax(factor * robust_spread(values, count, deviation), (most - least) / MOST_STEPS)
            : factor * deviation;
    const size_t steps = (size_t)number_clamp(STEPS_PER_BANDWIDTH * (most - least) / bandwidth,
                                              FEWEST_STEPS, MOST_STEPS);
    const double step = (most - least) / bandwidth / (double)steps, fall = exp(-step * step);
    double *more = NEW_ARRAY(run, double, steps + 2), *heights = more + 1;
    for (size_t i = 0; i < count; i++) {
        const double place = (values[i] - least) / (most - least) * (double)steps;
        const size_t below = size_min((size_t)place, steps - 1);
        add_half_kernel(heights + below, -1, below + 1, (place - (double)below) * step, step, fall);
        add_half_kernel(heights + below + 1, 1, steps - below, ((double)below + 1 - place) * step,
                        step, fall);
    }
    for (size_t i = 0; i <= steps; i++)
        heights[i] /= (double)count * bandwidth * sqrt(2 * M_PI);
    more[0] = (double)(steps + 1);
    *point = (DataPoint){point->x, count, NAN, lo, hi, more, .is_partial = point->is_partial};
}

static void summarise(Run *run, GroupValues *group, DataPoint *point) {
    find_density(run, group, (Kernel){group->panel->options->log_y, true}, point);
}

static void summarise_along_x(Run *run, GroupValues *group, DataPoint *point) {
    if (isinf(group->sample.moments.least) || isinf(group->sample.moments.most))
        run_warn(run, NULL, "infinite values are left out of the density");
    find_density(run, group, (Kernel){group->panel->options->log_x, false}, point);
}

/* A curve with a point for each step of that point's density. */
static Curve unrolled(Run *run, Curve curve, bool is_on_log_axis) {
    const DataPoint *whole = curve.points;
    const ValueList heights = point_list(&curve, whole, "densities");
    DataPoint *points = NEW_ARRAY(run, DataPoint, heights.count);
    for (size_t i = 0; i < heights.count; i++) {
        const double share = (double)i / (double)(heights.count - 1),
                     x = is_on_log_axis && whole->lo > 0
                             ? pow(whole->lo, 1 - share) * pow(whole->hi, share)
                             : whole->lo * (1 - share) + whole->hi * share;
        points[i] = bare_point(x, whole->count, heights.items[i], NULL);
    }
    return (Curve){curve.panel, curve.series, points, heights.count};
}

static Curves compute_curves(Run *run, const PanelRows *rows) {
    const Curves wholes =
        summarise_groups(run, rows, (Summariser){summarise_along_x, "densities", .passes = 16});
    Curves curves = {0};
    FOR_EACH(const Curve, whole, wholes) {
        if (whole->points->more)
            PUSH(run, curves, unrolled(run, *whole, rows->options->log_x));
        else if (whole->points->count)
            run_warn(run, "--kind hist or ecdf can show them",
                     "values that are all equal have no density, and are left out");
    }
    return curves;
}

static const char *describe_curves(Run *run, const StatOptions *options, MarkWords words) {
    return str_format(run,
                      "%s show a Gaussian density%s (Scott's bandwidth) cut at the data's ends",
                      words.y, options->log_x ? " of the natural logarithms" : "");
}

static Curves compute(Run *run, const PanelRows *rows) {
    return summarise_groups(run, rows, (Summariser){summarise, "densities", .passes = 16});
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    return str_format(run,
                      "within %s of a Gaussian density%s (Scott's bandwidth, from the lesser of SD "
                      "and IQR/1.349) cut at the data's ends",
                      words.y, options->log_y ? " of the logarithms" : "");
}

const Stat STAT_density = {
    .compute = compute, .columns = "lo,hi", .describe = describe, .verb = "pools"};

const Stat STAT_density_curve = {.compute = compute_curves,
                                 .columns = "y,lo,hi",
                                 .describe = describe_curves,
                                 .verb = "pools",
                                 .y_label = "Density",
                                 .x_source = X_FROM_VALUES};
