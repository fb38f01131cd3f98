/* --overall: the mean of a panel's series, each of which counts once. */
#include "chart/chart.h"

static int compare_positions(const void *left, const void *right) {
    const DataPoint *a = left, *b = right;
    return (a->x > b->x) - (a->x < b->x);
}

typedef ARRAY(DataPoint) DataPoints;

/* An empty point for each x at which some curve has a value, in order. */
static DataPoints all_positions(Run *run, const Curve *curves, size_t count) {
    DataPoints all = {0};
    for (const Curve *curve = curves; curve < curves + count; curve++)
        FOR_EACH(const DataPoint, point, points_along(curve))
            if (point->count)
                PUSH(run, all, (DataPoint){point->x, .lo = NAN, .hi = NAN});
    SORT(all, compare_positions);
    size_t kept = 0;
    for (size_t i = 0; i < all.count; i++)
        if (!kept || all.items[i].x != all.items[kept - 1].x)
            all.items[kept++] = all.items[i];
    all.count = kept;
    return all;
}

/* On the straight line that is drawn between two points. NaN if none is. */
static double value_between(const Chart *chart, const DataPoint *from, const DataPoint *to,
                            double x) {
    if (!from->count || !to->count || !isfinite(from->y) || !isfinite(to->y))
        return NAN;
    const double share = chart->panel_options->x_axis.log && from->x > 0
                             ? log(x / from->x) / log(to->x / from->x)
                             : (x - from->x) / (to->x - from->x);
    return chart->panel_options->y_axis.log && from->y > 0 && to->y > 0
               ? from->y * pow(to->y / from->y, share)
               : from->y + share * (to->y - from->y);
}

/* Series that are measured at different x, as under --relative-x, count between their points too.
 * Otherwise the mean would jump from one to the other. */
static void add_series(const Chart *chart, const Curve *curve, const DataPoints *sums) {
    size_t next = 0;
    FOR_EACH(DataPoint, sum, *sums) {
        while (next < curve->count && curve->points[next].x < sum->x)
            next++;
        if (next == curve->count)
            return;
        const DataPoint *point = &curve->points[next];
        double y = point->count ? point->y : (double)NAN;
        if (point->x != sum->x)
            y = next && !chart->categories ? value_between(chart, point - 1, point, sum->x)
                                           : (double)NAN;
        if (isnan(y))
            continue;
        sum->count++;
        sum->y += y;
    }
}

/* Its n is the number of series. Where some lack a value, the mean of the rest is partial. */
static Curve mean_curve(Run *run, const Chart *chart, const Curve *curves, size_t count) {
    const DataPoints means = all_positions(run, curves, count);
    size_t drawn = 0;
    for (const Curve *curve = curves; curve < curves + count; curve++) {
        drawn += curve_has_values(curve);
        add_series(chart, curve, &means);
    }
    FOR_EACH(DataPoint, mean, means) {
        mean->y = mean->count ? mean->y / (double)mean->count : (double)NAN;
        mean->is_partial = mean->count < drawn;
    }
    return (Curve){curves->panel, chart->series.count - 1, means.items, means.count,
                   .channels = NULL};
}

Curves with_overall(Run *run, const Chart *chart, const Curves *curves) {
    Curves all = {0};
    for (size_t first = 0, end = 0; first < curves->count; first = end) {
        for (; end < curves->count && curves->items[end].panel == curves->items[first].panel; end++)
            PUSH(run, all, curves->items[end]);
        const Curve mean = mean_curve(run, chart, &curves->items[first], end - first);
        if (mean.count)
            PUSH(run, all, mean);
    }
    return all;
}
