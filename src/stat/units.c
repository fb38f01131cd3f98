/* A curve for each unit of each series. By now a row is one unit's mean at one x. */
#include "stat/stat.h"

#include <stdlib.h>

typedef struct {
    Code series, unit;
    double x, y;
} UnitValue;

static int compare_curves(const UnitValue *a, const UnitValue *b) {
    if (a->series != b->series)
        return a->series < b->series ? -1 : 1;
    return a->unit < b->unit ? -1 : a->unit > b->unit;
}

static int compare_values(const void *left, const void *right) {
    const UnitValue *a = left, *b = right;
    const int order = compare_curves(a, b);
    return order ? order : a->x < b->x ? -1 : a->x > b->x;
}

static Curves compute(Run *run, const PanelRows *rows) {
    ARRAY(UnitValue) values = {0};
    for (size_t i = 0; rows->units && i < rows->count; i++) {
        const RowGroup *group = &rows->groups[i];
        for (size_t j = 0; j < group->rows.count; j++) {
            const Row row = row_set_at(group->rows, j);
            PUSH(run, values,
                 (UnitValue){group->series, codes_at(rows->units, row), group->x, rows->y[row]});
        }
    }
    if (values.count)
        qsort(values.items, values.count, sizeof *values.items, compare_values);
    DataPoint *points = NEW_ARRAY(run, DataPoint, values.count);
    Curves curves = {0};
    for (size_t i = 0; i < values.count; i++) {
        const UnitValue *value = &values.items[i];
        if (i == 0 || compare_curves(value - 1, value) != 0)
            PUSH(run, curves,
                 (Curve){
                     .panel = rows->groups->panel, .series = value->series, .points = &points[i]});
        curves.items[curves.count - 1].count++;
        points[i] =
            (DataPoint){value->x, isnan(value->y) ? 0U : 1U, value->y, .lo = NAN, .hi = NAN};
    }
    run_release(run, values.items);
    return curves;
}

static const char *describe(Run *run, const StatOptions *options, MarkWords words) {
    return options->unit ? str_format(run, "with %s for each %s", words.y, options->unit) : NULL;
}

const Stat STAT_units = {
    .compute = compute, .columns = "y", .describe = describe, .verb = "averages"};
