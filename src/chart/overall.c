/* --overall: the mean of a panel's series, each of which counts once. */
#include "chart/chart.h"

#include <stdlib.h>

static int compare_positions(const void *left, const void *right) {
    const DataPoint *a = left, *b = right;
    return a->x != b->x ? (a->x < b->x ? -1 : 1) : (a->y > b->y) - (a->y < b->y);
}

/* Its n is the number of series. Where some lack a value, the mean of the rest is partial. */
static Curve mean_curve(Run *run, const Curve *curves, size_t count, size_t series) {
    ARRAY(DataPoint) all = {0}, means = {0};
    size_t drawn = 0;
    for (const Curve *curve = curves; curve < curves + count; curve++) {
        drawn += curve_has_values(curve);
        for (size_t i = 0; i < curve->count; i++)
            if (curve->points[i].count)
                PUSH(run, all, curve->points[i]);
    }
    if (all.count)
        qsort(all.items, all.count, sizeof *all.items, compare_positions);
    for (size_t first = 0, end = 0; first < all.count; first = end) {
        double sum = 0;
        for (; end < all.count && all.items[end].x == all.items[first].x; end++)
            sum += all.items[end].y;
        PUSH(run, means,
             (DataPoint){all.items[first].x, end - first, sum / (double)(end - first), NAN, NAN,
                         .is_partial = end - first < drawn});
    }
    return (Curve){curves->panel, series, means.items, means.count, .channels = NULL};
}

Curves with_overall(Run *run, const Chart *chart, const Curves *curves) {
    Curves all = {0};
    for (size_t first = 0, end = 0; first < curves->count; first = end) {
        for (; end < curves->count && curves->items[end].panel == curves->items[first].panel; end++)
            PUSH(run, all, curves->items[end]);
        const Curve mean =
            mean_curve(run, &curves->items[first], end - first, chart->series.count - 1);
        if (mean.count)
            PUSH(run, all, mean);
    }
    return all;
}
