/* Dodges, and spreads the points of each lane across it. The channel `jitter` runs from -1 to 1.
 * It follows the seed and the values, and not the order of the rows. */
#include "kinds/move/move.h"

#include "base/hash.h"
#include "base/numeric/numeric.h"

/* Each few neighbours in value take as many strips of the lane, in a random order, so that they
 * seldom hide each other. */
enum { STRIPS = 5 };

extern const Move MOVE_dodge;

static void spread(const double *sorted, size_t count, size_t seed, double *offsets) {
    Random random = {hash_combine(seed, double_bits(sorted[0]))};
    const size_t strips = size_min(count, STRIPS);
    size_t order[STRIPS] = {0, 1, 2, 3, 4};
    for (size_t i = 0; i < count && count > 1; i++) {
        const size_t turn = i % strips, other = turn + random_next(&random) % (strips - turn),
                     strip = order[other];
        order[other] = order[turn];
        order[turn] = strip;
        offsets[i] = 2 * ((double)strip + random_share(&random)) / (double)strips - 1;
    }
}

static void jitter_curve(Run *run, size_t seed, Curve *curve) {
    DataPoint *points = NEW_ARRAY(run, DataPoint, curve->count);
    double *values = NEW_ARRAY(run, double, curve->count),
           *offsets = NEW_ARRAY(run, double, curve->count);
    size_t kept = 0;
    for (size_t next = 0; next < curve->count;) {
        const double x = curve->points[next].x;
        size_t count = 0;
        for (; next < curve->count && curve->points[next].x == x; next++)
            if (curve->points[next].count)
                values[count++] = curve->points[next].y;
        sort_values(values, count);
        if (count)
            spread(values, count, seed, offsets + kept);
        for (size_t i = 0; i < count; i++, kept++)
            points[kept] = bare_point(x, 1, values[i], &offsets[kept]);
    }
    run_release(run, values);
    curve->points = points;
    curve->count = kept;
    curve->channels = "jitter";
}

static Curves apply(Run *run, ChartCurves chart) {
    const Curves moved = MOVE_dodge.apply(run, chart);
    FOR_EACH(Curve, curve, moved)
        jitter_curve(run, chart.options->seed, curve);
    return moved;
}

const Move MOVE_jitter = {.apply = apply, .options = "seed"};
