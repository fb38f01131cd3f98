/* --smooth: pandas' rolling(N, center=True, min_periods=1).mean() or ewm(alpha=1-W).mean(), over
 * the points that have a value. A point that had no band gets none, and an infinite one stays as it
 * is. */
#include "kinds/move/move.h"

#include "base/wording.h"

static const double UNEQUAL_STEPS = 3;

typedef struct {
    double sum, count;
} Total;

static Total total_with(Total total, double value) {
    return !isfinite(value) ? total : (Total){total.sum + value, total.count + 1};
}

/* A window is the end of one block of its length and the start of the next. Adding those never
 * subtracts, so a huge loss at the first step leaves no rounding in the later ones. */
static void centred_mean(Run *run, double *values, size_t count, size_t window) {
    Total *from_start = NEW_ARRAY(run, Total, count), *to_end = NEW_ARRAY(run, Total, count + 1);
    for (size_t i = 0; i < count; i++)
        from_start[i] = total_with(i % window ? from_start[i - 1] : (Total){0}, values[i]);
    for (size_t i = count; i-- > 0;)
        to_end[i] = total_with((i + 1) % window ? to_end[i + 1] : (Total){0}, values[i]);
    for (size_t i = 0; i < count; i++) {
        const size_t first = i - size_min(i, window / 2),
                     last = size_min(i + (window - 1) / 2, count - 1);
        const bool spans_two = first / window != last / window;
        const Total head = spans_two || first % window ? to_end[first] : (Total){0},
                    tail = spans_two || first % window == 0 ? from_start[last] : (Total){0};
        if (isfinite(values[i]))
            values[i] = (head.sum + tail.sum) / (head.count + tail.count);
    }
    run_release(run, from_start);
    run_release(run, to_end);
}

static void exponential_mean(double *values, size_t count, double weight) {
    Total total = {0};
    for (size_t i = 0; i < count; i++) {
        total = total_with((Total){weight * total.sum, weight * total.count}, values[i]);
        if (isfinite(values[i]))
            values[i] = total.sum / total.count;
    }
}

static double *level_of(DataPoint *point, size_t level) {
    return level == 0 ? &point->y : level == 1 ? &point->lo : &point->hi;
}

static Curve smoothed(Run *run, Curve curve, Smoothing smoothing) {
    DataPoint *points = NEW_ARRAY(run, DataPoint, curve.count);
    double *values = NEW_ARRAY(run, double, curve.count);
    memcpy(points, curve.points, curve.count * sizeof *points);
    for (size_t level = 0; level < 3; level++) {
        size_t count = 0;
        for (size_t i = 0; i < curve.count; i++)
            if (points[i].count)
                values[count++] = *level_of(&points[i], level);
        if (smoothing.window)
            centred_mean(run, values, count, smoothing.window);
        else
            exponential_mean(values, count, smoothing.weight);
        for (size_t i = curve.count; i-- > 0;)
            if (points[i].count)
                *level_of(&points[i], level) = values[--count];
    }
    run_release(run, values);
    curve.points = points;
    return curve;
}

/* A validation loss, logged at every 25th step, would lag 25 times as far as the training loss. */
static void note_unequal_steps(Run *run, const Curves *curves) {
    double least = INFINITY, most = 0;
    FOR_EACH(const Curve, curve, *curves) {
        double first = NAN, last = NAN, steps = -1;
        for (size_t i = 0; i < curve->count; i++) {
            if (!curve->points[i].count)
                continue;
            last = curve->points[i].x;
            first = ++steps > 0 ? first : last;
        }
        least = fmin(least, fabs(last - first) / steps);
        most = fmax(most, fabs(last - first) / steps);
    }
    if (most > UNEQUAL_STEPS * least)
        run_note(run, NULL,
                 "--smooth counts points, so it reaches further on the lines that have fewer");
}

static Curves apply(Run *run, ChartCurves chart) {
    if (!chart.options->smoothing.is_given)
        return *chart.curves;
    note_unequal_steps(run, chart.curves);
    Curves moved = {0};
    FOR_EACH(const Curve, curve, *chart.curves)
        PUSH(run, moved, smoothed(run, *curve, chart.options->smoothing));
    return moved;
}

static const char *describe(Run *run, const StatOptions *options) {
    const Smoothing smoothing = options->smoothing;
    if (!smoothing.is_given)
        return NULL;
    return str_format(
        run, "smoothed by %s, over a faint raw line",
        smoothing.window
            ? str_format(run, "a centred mean of %s", counted(run, smoothing.window, "point"))
            : str_format(run, "an exponential moving average of weight %g", smoothing.weight));
}

const Move MOVE_smooth = {.apply = apply, .describe = describe, .options = "smooth"};
