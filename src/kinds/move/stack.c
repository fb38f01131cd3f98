/* Stands each series on those before it: positive values upwards from zero, and negative ones
 * downwards. y stays the series' own value, which reaches from `base` to `top`. `other_base` is
 * where a value of the other sign would have started. */
#include "kinds/move/move.h"

#include "base/bounds.h"
#include "base/numeric/numeric.h"
#include "base/wording.h"
#include "table/cell.h"

static const char CHANNELS[] = "base|top|other_base";
enum { BASE, TOP, OTHER_BASE, CHANNEL_COUNT };

/* Each x where some curve has a value, in order. */
static Numbers filled_places(Run *run, const Curve *curves, size_t count) {
    Numbers places = {0};
    for (const Curve *curve = curves; curve < curves + count; curve++)
        for (size_t i = 0; i < curve->count; i++)
            if (curve->points[i].count)
                PUSH(run, places, curve->points[i].x);
    sort_values(places.items, places.count);
    size_t kept = 0;
    for (size_t i = 0; i < places.count; i++)
        if (!kept || places.items[i] != places.items[kept - 1])
            places.items[kept++] = places.items[i];
    places.count = kept;
    return places;
}

/* Gives the curve a point at each place, and raises `ends`: a positive and a negative one each. */
static Curve stacked(Run *run, Curve curve, const Numbers *places, double *ends) {
    DataPoint *points = NEW_ARRAY(run, DataPoint, places->count);
    double *more = NEW_ARRAY(run, double, CHANNEL_COUNT * places->count);
    const char **texts = curve.texts ? NEW_ARRAY(run, const char *, places->count) : NULL;
    for (size_t i = 0, next = 0; i < places->count; i++, more += CHANNEL_COUNT, ends += 2) {
        while (next < curve.count && curve.points[next].x < places->items[i])
            next++;
        const DataPoint *own = &curve.points[next];
        const bool has_value = next < curve.count && own->x == places->items[i] && own->count;
        points[i] =
            bare_point(places->items[i], has_value ? own->count : 0, has_value ? own->y : 0, more);
        points[i].is_partial = has_value && own->is_partial;
        if (texts)
            texts[i] = has_value ? curve.texts[next] : "";
        const bool is_negative = points[i].y < 0;
        more[BASE] = ends[is_negative];
        more[TOP] = ends[is_negative] += points[i].y;
        more[OTHER_BASE] = ends[!is_negative];
    }
    return (Curve){curve.panel, curve.series, points, places->count, CHANNELS, .texts = texts};
}

static Curves apply(Run *run, ChartCurves chart) {
    const Curve *curves = chart.curves->items;
    Curves moved = {0};
    for (size_t first = 0, end = 0, total = 0; first < chart.curves->count; first = end) {
        while (end < chart.curves->count && curves[end].panel == curves[first].panel)
            end++;
        const Numbers places = filled_places(run, curves + first, end - first);
        total += places.count * (end - first);
        if (total > MAX_COMPUTED_POINTS)
            fail_data(run, NULL, NULL, "--stack needs more than the limit of %d points",
                      MAX_COMPUTED_POINTS);
        double *ends = NEW_ARRAY(run, double, 2 * places.count);
        for (size_t i = first; i < end && places.count; i++)
            PUSH(run, moved, stacked(run, curves[i], &places, ends));
        run_release(run, ends);
        run_release(run, places.items);
    }
    return moved;
}

/* A missing bar is just not there, but an area would seem to fall to zero. */
static Curves apply_to_areas(Run *run, ChartCurves chart) {
    const Curves moved = apply(run, chart);
    size_t missing = 0;
    FOR_EACH(const Curve, curve, moved)
        for (size_t i = 0; i < curve->count; i++)
            missing += !curve->points[i].count;
    if (missing)
        run_warn(run, NULL, "--stack draws %s as zero, where other series have a value",
                 counted(run, missing, "missing point"));
    return moved;
}

static const char *describe(Run *run, const StatOptions *options) {
    (void)run;
    (void)options;
    return "stacked";
}

const Move MOVE_stack = {.apply = apply, .describe = describe};
const Move MOVE_stack_areas = {.apply = apply_to_areas, .describe = describe};
