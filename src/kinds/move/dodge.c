/* Gives each series of a panel a lane, so that they stand side by side. It has the same lane at
 * every x, so a missing bar leaves a gap. Series that never meet at one x need no lanes. */
#include "kinds/move/move.h"

#include "table/dictionary.h"

static bool series_meet(Run *run, const Curve *curves, size_t count) {
    Dictionary *places = dictionary_create(run);
    ARRAY(size_t) first_series = {0};
    for (const Curve *curve = curves; curve < curves + count; curve++) {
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

/* The curves are those of one panel, by series. */
static void give_lanes(Curve *curves, size_t count) {
    for (size_t i = 1; i < count; i++)
        curves[i].lane = curves[i - 1].lane + (curves[i].series != curves[i - 1].series);
    for (size_t i = 0; i < count; i++)
        curves[i].lanes = curves[count - 1].lane + 1;
}

static Curves apply(Run *run, ChartCurves chart) {
    const Curve *curves = chart.curves->items;
    Curves dodged = {0};
    for (size_t first = 0, end = 0; first < chart.curves->count; first = end) {
        for (; end < chart.curves->count && curves[end].panel == curves[first].panel; end++)
            PUSH(run, dodged, curves[end]);
        if (series_meet(run, curves + first, end - first))
            give_lanes(dodged.items + first, end - first);
    }
    return dodged;
}

const Move MOVE_dodge = {.apply = apply};
