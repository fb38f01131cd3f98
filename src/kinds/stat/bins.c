/* A histogram of each series, all on the same bins. A bin holds its left edge, and the last holds
 * its right edge too, as in numpy.histogram. */
#include "kinds/stat/stat.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/wording.h"

#include <float.h>

static const char CHANNELS[] = "n|left|right";
enum { COUNT, LEFT, RIGHT, CHANNEL_COUNT };

/* A far outlier would otherwise call for thousands. */
enum { MOST_DEFAULT_BINS = 200 };

/* With more possible values than this in a bin, one more or less hardly shows. */
enum { FEW_IN_A_BIN = 8 };

/* How far printing may have moved a value of a lattice, in its steps. */
static const double MOST_ROUNDING = 0.25;

/* Narrower bins than this share of their values would have edges that round alike. */
static const double NARROWEST = 1e-12, TINIEST = 1e-290;

/* All the values that are drawn. */
typedef struct {
    Numbers values;
    double least, most;
    size_t largest_series;
    bool whole;
    size_t infinite; /* values besides, which no bin holds */
} Pool;

/* 0.7 as a float32 is 0.69999999, and belongs at the edge 0.7. */
static bool is_at_edge(double value, double edge) {
    return value == edge || (fabs(edge) < (double)FLT_MAX && value == (double)(float)edge &&
                             !number_is_whole(value));
}

static bool reaches(double value, double edge) {
    return value > edge || is_at_edge(value, edge);
}

static Pool pool_of(Run *run, const PanelRows *rows) {
    Pool pool = {.least = INFINITY, .most = -INFINITY, .whole = true};
    for (const RowGroup *group = rows->groups; group < rows->groups + rows->count; group++) {
        const size_t before = pool.values.count;
        for (size_t i = 0; i < group->rows.count; i++) {
            const double value = rows->y[row_set_at(group->rows, i)];
            pool.infinite += isinf(value) != 0;
            if (!isfinite(value))
                continue;
            PUSH(run, pool.values, value);
            pool.least = value < pool.least ? value : pool.least;
            pool.most = value > pool.most ? value : pool.most;
            pool.whole = pool.whole && number_is_whole(value);
        }
        pool.largest_series = size_max(pool.largest_series, pool.values.count - before);
    }
    return pool;
}

/* `origin` plus `step` times each whole number from `first` on. 3 * 0.1 is to be 0.3. */
static Numbers round_edges(Run *run, double origin, double first, double step, size_t bins) {
    const Numbers edges = numbers_create(run, bins + 1);
    for (size_t i = 0; i <= bins; i++) {
        const double edge = origin + (first + (double)i) * step, tidy = number_without_noise(edge);
        edges.items[i] = fabs(tidy - edge) < 1e-9 * step ? tidy : edge;
    }
    return edges;
}

static bool is_too_narrow(const Pool *pool, size_t bins) {
    const double size = fmax(fabs(pool->least), fabs(pool->most));
    return pool->most - pool->least <= fmax(NARROWEST * size, TINIEST) * (double)bins;
}

static Numbers even_edges(Run *run, const Pool *pool, size_t bins) {
    const double size = fmax(fabs(pool->least), fabs(pool->most)),
                 margin =
                     is_too_narrow(pool, bins) ? fmax(0.5, NARROWEST * size * (double)bins) : 0,
                 low = pool->least - margin, high = pool->most + margin;
    const Numbers edges = numbers_create(run, bins + 1);
    for (size_t i = 0; i < bins; i++)
        edges.items[i] = (double)i * ((high - low) / (double)bins) + low;
    edges.items[bins] = high;
    return edges;
}

/* The nearest of 1, 2 and 5 times a power of ten, by ratio. */
static double round_step(double step) {
    const double power = pow(10, floor(log10(step))), digit = step / power;
    return power * (digit < sqrt(2) ? 1 : digit < sqrt(10) ? 2 : digit < sqrt(50) ? 5 : 10);
}

static double steps_to(double value, double step) {
    const double nearest = round(value / step);
    return is_at_edge(value, number_without_noise(nearest * step)) ? nearest : value / step;
}

/* The different values in order, where those within `noise` are one. None if there are more than
 * `most`, which measurements show after a few rows. */
static Numbers distinct_values(Run *run, const Pool *pool, double noise, size_t most) {
    Numbers seen = {0};
    FOR_EACH(const double, value, pool->values) {
        size_t at = 0;
        for (size_t end = seen.count; at < end;) {
            const size_t middle = (at + end) / 2;
            if (seen.items[middle] < *value - noise)
                at = middle + 1;
            else
                end = middle;
        }
        if (at < seen.count && seen.items[at] <= *value + noise)
            continue;
        if (seen.count == most)
            return (Numbers){0};
        INSERT(run, seen, at, *value);
    }
    return seen;
}

/* The step of which all values are multiples, counted from the least, as 1/16 is of shares of 16
 * trials, even if they were printed as 0.06, 0.12 and 0.19. 0 if it is finer than `finest`. */
static double lattice_pitch(Run *run, const Pool *pool, double finest) {
    const double range = pool->most - pool->least;
    const Numbers values = distinct_values(run, pool, finest / 100, (size_t)(range / finest) + 1);
    if (values.count < 2)
        return 0;
    double pitch = range, steps = 0;
    for (size_t i = 1; i < values.count; i++)
        pitch = fmin(pitch, values.items[i] - values.items[i - 1]);
    /* Each value makes the pitch more exact, for counting the steps to the next. */
    for (size_t i = 1; i < values.count; i++) {
        steps += fmax(round((values.items[i] - values.items[i - 1]) / pitch), 1);
        pitch = (values.items[i] - values.items[0]) / steps;
    }
    FOR_EACH(const double, value, values)
        if (fabs(remainder(*value - values.items[0], pitch)) > MOST_ROUNDING * pitch)
            return 0;
    return pitch >= finest ? pitch : 0;
}

/* Whether round bins hold equally many of a lattice's values. The last holds both its edges. */
static bool suits_lattice(const Pool *pool, double step, double pitch) {
    const double slack = 1e-3 * fmin(step, pitch);
    return fabs(remainder(step, pitch)) <= slack && fabs(remainder(pool->most, step)) > slack;
}

/* How many of a lattice's values a bin holds: a few less than wanted, if that fills the last. */
static size_t values_in_a_bin(size_t values, size_t wanted) {
    for (size_t each = wanted; 2 * each >= wanted; each--)
        if (values % each == 0)
            return each;
    return wanted;
}

/* Round bins would hold unlike numbers of such values, and so show false gaps and peaks. */
static Numbers lattice_edges(Run *run, const Pool *pool, double pitch, double wanted) {
    const size_t values = (size_t)round((pool->most - pool->least) / pitch) + 1,
                 each = values_in_a_bin(values, (size_t)fmax(round(wanted / pitch), 1));
    return round_edges(run, pool->least - pitch / 2, 0, pitch * (double)each,
                       (values + each - 1) / each);
}

/* Freedman and Diaconis' width; or Sturges', where half of the values are equal. */
static Numbers default_edges(Run *run, Pool *pool) {
    const double range = pool->most - pool->least, count = (double)pool->largest_series;
    if (is_too_narrow(pool, MOST_DEFAULT_BINS))
        return even_edges(run, pool, 1);
    const double spread = percentile_of(pool->values.items, pool->values.count, 75) -
                          percentile_of(pool->values.items, pool->values.count, 25);
    const double wanted = spread > 0 ? 2 * spread / cbrt(count) : range / (log2(count) + 1);
    double step = round_step(fmax(wanted, range / MOST_DEFAULT_BINS));
    if (spread > 0 && range / MOST_DEFAULT_BINS > fmax(spread, wanted))
        run_note(run, NULL,
                 "far values crowd most others into one bin; try --logx, or --bins LOW:HIGH:STEP");
    step = pool->whole ? fmax(step, 1) : step;
    const double pitch = pool->whole ? 0 : lattice_pitch(run, pool, step / FEW_IN_A_BIN);
    if (pitch > 0 && pool->values.count > (size_t)(2 * range / pitch) &&
        !suits_lattice(pool, step, pitch))
        return lattice_edges(run, pool, pitch, step);
    /* Each whole number stands in the middle of a bin of its own. */
    const double origin = pool->whole && step == 1 ? 0.5 : 0,
                 first = floor(steps_to(pool->least - origin, step) + 1e-9),
                 last = steps_to(pool->most - origin, step);
    const double bins = (pool->whole ? floor(last) + 1 : ceil(last - 1e-9)) - first;
    const Numbers edges = round_edges(run, origin, first, step, (size_t)fmax(bins, 1));
    double *end = &edges.items[edges.count - 1];
    edges.items[0] = reaches(pool->least, edges.items[0]) ? edges.items[0] : pool->least;
    *end = reaches(-pool->most, -*end) ? *end : pool->most;
    return edges;
}

/* The same rule for the logarithms, so that the bins look even on their axis. */
static Numbers default_log_edges(Run *run, Pool *pool) {
    Pool logs = {pool->values, log10(pool->least), log10(pool->most), pool->largest_series};
    for (size_t i = 0; i < logs.values.count; i++)
        logs.values.items[i] = log10(logs.values.items[i]);
    const Numbers edges = default_edges(run, &logs);
    for (size_t i = 0; i < edges.count; i++)
        edges.items[i] = pow(10, fmin(edges.items[i], DBL_MAX_10_EXP - 1));
    edges.items[0] = fmin(edges.items[0], pool->least);
    edges.items[edges.count - 1] = fmax(edges.items[edges.count - 1], pool->most);
    return edges;
}

static Numbers choose_edges(Run *run, const StatOptions *options, Pool *pool) {
    const Bins *bins = &options->bins;
    if (bins->step > 0)
        return round_edges(run, bins->low, 0, bins->step, bins->count);
    if (bins->count)
        return even_edges(run, pool, bins->count);
    return options->log_x && pool->least > 0 ? default_log_edges(run, pool)
                                             : default_edges(run, pool);
}

static size_t bin_of(const Numbers *edges, double value) {
    size_t bin = 0;
    for (size_t left = edges->count - 1; left > 1; left -= left / 2)
        bin += reaches(value, edges->items[bin + left / 2]) ? left / 2 : 0;
    return bin;
}

/* Each point's count is that of the whole series, since an empty bin is no missing one. */
static Curve count_series(Run *run, const PanelRows *rows, const RowGroup *group,
                          const Numbers *edges) {
    const size_t bins = edges->count - 1;
    double *more = NEW_ARRAY(run, double, CHANNEL_COUNT *bins);
    size_t total = 0;
    for (size_t i = 0; i < group->rows.count; i++) {
        const double value = rows->y[row_set_at(group->rows, i)];
        if (reaches(value, edges->items[0]) && reaches(-value, -edges->items[bins])) {
            more[CHANNEL_COUNT * bin_of(edges, value) + COUNT]++;
            total++;
        }
    }
    DataPoint *points = NEW_ARRAY(run, DataPoint, bins);
    for (size_t i = 0; i < bins; i++, more += CHANNEL_COUNT) {
        const double left = more[LEFT] = edges->items[i], right = more[RIGHT] = edges->items[i + 1];
        const double share = total ? more[COUNT] / (double)total : 0;
        const double height = rows->options->density      ? share / (right - left)
                              : rows->options->proportion ? share
                                                          : more[COUNT];
        points[i] = bare_point((left + right) / 2, total, height, more);
    }
    return group_curve(group, points, bins, CHANNELS);
}

static Curves compute(Run *run, const PanelRows *rows) {
    Curves curves = {0};
    Pool pool = pool_of(run, rows);
    size_t outside = pool.values.count;
    if (pool.infinite)
        run_warn(run, NULL, "%s left out, as no bin can hold them",
                 counted(run, pool.infinite, "infinite value"));
    if (!outside)
        return curves;
    const Numbers edges = choose_edges(run, rows->options, &pool);
    run_release(run, pool.values.items);
    if (rows->count * edges.count > MAX_COMPUTED_POINTS)
        fail_data(run, NULL, "ask for fewer with --bins", "more than the limit of %d bins in all",
                  MAX_COMPUTED_POINTS);
    for (size_t i = 0; i < rows->count; i++) {
        PUSH(run, curves, count_series(run, rows, &rows->groups[i], &edges));
        outside -= curves.items[i].points->count;
    }
    const char *hint = str_format(run, "the values run from %g to %g", pool.least, pool.most);
    if (outside == pool.values.count)
        fail_data(run, NULL, hint, "no value lies within --bins");
    if (outside)
        run_warn(run, hint, "--bins leaves out %s", counted(run, outside, "value"));
    return curves;
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    const Bins *bins = &options->bins;
    return str_format(run, "%s show the %s in %s", words.y,
                      options->density      ? "density of each series"
                      : options->proportion ? "proportion of each series"
                                            : "number of values",
                      bins->step > 0 ? str_format(run, "bins of width %g", bins->step)
                      : bins->count  ? counted(run, bins->count, "equal bin")
                                     : "each bin");
}

static StatLabel y_label(Run *run, const StatOptions *options) {
    (void)run;
    return (StatLabel){.instead = options->density      ? "Density"
                                  : options->proportion ? "Proportion"
                                                        : "Count"};
}

const Stat STAT_bins = {
    .compute = compute,
    .columns = "y,left,right",
    .describe = describe,
    .options = "bins|density|proportion",
    .verb = "pools",
    .choose_y_label = y_label,
    .x_source = X_FROM_VALUES,
    .joins_panels = true,
};
