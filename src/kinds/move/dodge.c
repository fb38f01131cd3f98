/* Gives each series a lane, so that they stand side by side. It has the same lane at every x and in
 * every panel, so a missing bar leaves a gap. */
#include "kinds/move/move.h"

#include "table/dictionary.h"

static bool series_meet(Run *run, const Curves *curves) {
    Dictionary *places = dictionary_create(run);
    ARRAY(size_t) first_series = {0};
    FOR_EACH(const Curve, curve, *curves) {
        for (size_t j = 0; j < curve->count; j++) {
            const Slice x = {(const char *)&curve->points[j].x, sizeof(double)};
            const Code place = dictionary_intern(run, places, x);
            if (place == first_series.count)
                PUSH(run, first_series, curve->series);
            if (first_series.items[place] != curve->series)
                return true;
        }
    }
    return false;
}

static Curves apply(Run *run, ChartCurves chart) {
    if (!series_meet(run, chart.curves))
        return *chart.curves;
    /* Series on the other axis have no curve here, and need no lane. */
    size_t *lanes_to = NEW_ARRAY(run, size_t, chart.series_count);
    for (size_t i = 0; i < chart.curves->count; i++)
        lanes_to[chart.curves->items[i].series] = 1;
    for (size_t i = 1; i < chart.series_count; i++)
        lanes_to[i] += lanes_to[i - 1];
    Curves dodged = {0};
    for (size_t i = 0; i < chart.curves->count; i++) {
        Curve curve = chart.curves->items[i];
        curve.lane = lanes_to[curve.series] - 1;
        curve.lanes = lanes_to[chart.series_count - 1];
        PUSH(run, dodged, curve);
    }
    return dodged;
}

const Move MOVE_dodge = {.apply = apply};
