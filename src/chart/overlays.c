/* Runs each overlay's stat and move. */
#include "chart/chart.h"

#include "base/wording.h"

#include <stdlib.h>

static int compare_groups(const void *left, const void *right) {
    const RowGroup *a = left, *b = right;
    if (a->panel != b->panel)
        return a->panel < b->panel ? -1 : 1;
    if (a->series != b->series)
        return a->series < b->series ? -1 : 1;
    return a->x < b->x ? -1 : a->x > b->x;
}

typedef ARRAY(RowGroup) RowGroups;

/* By panel, series and x. Rows with no x are in none. */
static RowGroups sorted_groups(Run *run, const Chart *chart, const RowSet *sets) {
    const Mapping *points = &chart->points;
    const double *xs = chart->categories ? NULL : table_numbers(run, points->table, points->x);
    RowGroups groups = {0};
    bool is_sorted = true;
    RESERVE(run, groups, points->table->rows);
    for (size_t i = 0; i < points->table->rows; i++) {
        const RowGroup group = {chart->panel_levels.of_row[i], chart->series_levels.of_row[i],
                                xs ? xs[i] : (double)chart->x_levels.of_row[i], sets[i]};
        if (xs ? isnan(group.x) : group.x >= (double)chart->categories->count)
            continue;
        is_sorted = is_sorted &&
                    (!groups.count || compare_groups(&groups.items[groups.count - 1], &group) <= 0);
        PUSH(run, groups, group);
    }
    if (!is_sorted)
        qsort(groups.items, groups.count, sizeof *groups.items, compare_groups);
    return groups;
}

static const double *optional_numbers(Run *run, const Mapping *mapping, const Column *column) {
    return column ? table_numbers(run, mapping->table, column) : NULL;
}

static PanelRows *rows_by_panel(Run *run, const Chart *chart, const RowGroups *groups) {
    const Mapping *mapping = &chart->rows.mapping;
    Codes *units = mapping->unit ? NEW(run, Codes) : NULL;
    if (units)
        *units = groups_by_one(run, mapping->unit).of_row;
    const PanelRows all = {.y = chart->rows.y,
                           .lo = optional_numbers(run, mapping, mapping->lo),
                           .hi = optional_numbers(run, mapping, mapping->hi),
                           .err = optional_numbers(run, mapping, mapping->err),
                           .units = units};
    PanelRows *panels = NEW_ARRAY(run, PanelRows, chart->panels.count);
    for (size_t i = 0, next = 0; i < chart->panels.count; i++) {
        panels[i] = all;
        panels[i].options = &chart->panels.items[i].options->stat;
        panels[i].groups = groups->items + next;
        for (; next < groups->count && groups->items[next].panel == i; next++)
            panels[i].count++;
    }
    return panels;
}

static Curves run_stat(Run *run, const Stat *stat, const PanelRows *panels, size_t count) {
    Curves all = {0};
    for (size_t panel = 0; panel < count; panel++) {
        const Curves own = panels[panel].count ? stat->compute(run, &panels[panel]) : (Curves){0};
        for (size_t i = 0; i < own.count; i++) {
            PUSH(run, all, own.items[i]);
            all.items[all.count - 1].panel = panel;
        }
    }
    return all;
}

/* Returns how many of its points have a value. */
static size_t add_curve(Run *run, Chart *chart, size_t overlay, const Curve *curve) {
    Panel *panel = &chart->panels.items[curve->panel];
    size_t drawn = 0;
    PUSH(run, panel->curves[overlay], *curve);
    chart->lanes = size_max(chart->lanes, size_max(curve->lanes, 1));
    for (const DataPoint *point = curve->points; point < curve->points + curve->count; point++) {
        drawn += point->count > 0;
        chart->has_bands |= overlay == 0 && !isnan(point->lo);
        if (point->count)
            mark_extend(chart->overlays.items[overlay].mark, curve, point, &panel->ranges);
        else if (chart->categories) /* which keeps its place, however empty */
            range_add(&panel->ranges.positions, point->x);
    }
    return drawn;
}

void compute_overlays(Run *run, Chart *chart) {
    const Overlays *overlays = &chart->overlays;
    RowSet *sets = row_sets_of(run, &chart->rows.points);
    const RowGroups groups = sorted_groups(run, chart, sets);
    const PanelRows *rows = rows_by_panel(run, chart, &groups);
    for (size_t i = 0; i < chart->panels.count; i++)
        chart->panels.items[i].curves = NEW_ARRAY(run, Curves, overlays->count);
    Curves *computed = NEW_ARRAY(run, Curves, overlays->count);
    size_t drawn = 0;
    for (size_t i = 0; i < overlays->count; i++) {
        /* A line and its band share one stat, which runs once. */
        const size_t first = overlays_first_with(overlays, overlays->items[i].stat);
        computed[i] = first < i ? computed[first]
                                : run_stat(run, overlays->items[i].stat, rows, chart->panels.count);
        const Curves moved =
            overlays->items[i].move->apply(run, (ChartCurves){&computed[i], chart->series.count});
        for (size_t j = 0; j < moved.count; j++)
            drawn += add_curve(run, chart, i, &moved.items[j]);
    }
    run_release(run, groups.items);
    row_sets_release(run, sets);
    if (!drawn)
        fail_data(run, chart->points.table->name, NULL, "no row has both %s and %s",
                  quoted(run, chart->points.x->name), quoted(run, chart->points.y->name));
}
