/* The share of each series' values at or under x, with a point for each distinct one. */
#include "kinds/stat/stat.h"

#include "base/wording.h"

static Curves compute(Run *run, const PanelRows *rows) {
    Curves curves = {0};
    Numbers values = {0};
    for (const RowGroup *group = rows->groups; group < rows->groups + rows->count; group++) {
        row_set_gather(run, group->rows, rows->y, &values);
        if (!values.count)
            continue;
        sort_values(values.items, values.count);
        if (isinf(values.items[0]) || isinf(values.items[values.count - 1]))
            run_note(run, NULL,
                     "infinite values count in the shares, but have no place on the axis");
        ARRAY(DataPoint) points = {0};
        for (size_t i = 0; i < values.count; i++)
            if (isfinite(values.items[i]) &&
                (i + 1 == values.count || values.items[i + 1] > values.items[i]))
                PUSH(run, points,
                     bare_point(values.items[i], values.count,
                                (double)(i + 1) / (double)values.count, NULL));
        if (points.count)
            PUSH(run, curves, group_curve(group, points.items, points.count, NULL));
    }
    run_release(run, values.items);
    return curves;
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    (void)options;
    return str_format(run, "%s show the share of the values at or under x", words.y);
}

const Stat STAT_ecdf = {
    .compute = compute,
    .columns = "y,lo,hi",
    .describe = describe,
    .verb = "pools",
    .y_label = "Cumulative share",
    .x_source = X_FROM_VALUES,
};
