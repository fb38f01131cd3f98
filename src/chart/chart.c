#include "chart/chart.h"

const char *chart_value(Run *run, const Chart *chart, const Column *column, size_t first,
                        size_t end) {
    const ColumnList grouping = mapping_point_columns(run, &chart->rows.mapping);
    const bool per_point = columns_contain(&grouping, column);
    const size_t count =
        per_point ? chart->rows.points.first_rows.count : chart->rows.mapping.table->rows;
    size_t found = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        const size_t row = per_point ? chart->rows.points.first_rows.items[i] : i;
        const size_t panel = chart_panel_of_row(chart, row);
        if (panel < first || panel >= end)
            continue;
        if (found != SIZE_MAX && column_key(column, row) != column_key(column, found))
            return NULL;
        found = row;
    }
    return found == SIZE_MAX ? NULL : column_text(run, column, found);
}

bool chart_has_narrow_panel(const Chart *chart, size_t first, size_t end, double factor) {
    Range all = {0};
    double narrowest = INFINITY;
    for (size_t i = first; i < end; i++) {
        const Range own = chart->panels.items[i].ranges.values;
        range_merge(&all, &own);
        narrowest = own.most > own.least ? fmin(narrowest, own.most - own.least) : narrowest;
    }
    return factor * narrowest < all.most - all.least;
}

size_t chart_most_points(const Chart *chart) {
    size_t most = 0;
    FOR_EACH(const Panel, panel, chart->panels)
        FOR_EACH(const Curve, curve, panel->curves[0])
            most = size_max(most, curve->count);
    return most;
}

bool chart_has_infinities(const Chart *chart) {
    FOR_EACH(const Panel, panel, chart->panels)
        if (panel_has_infinities(panel))
            return true;
    return false;
}

Curves panel_main_curves(Run *run, const Chart *chart, const Panel *panel) {
    Curves curves = {0};
    FOR_EACH(const Curve, curve, panel->curves[0])
        PUSH(run, curves, *curve);
    if (chart->second)
        FOR_EACH(const Curve, curve, panel->curves[chart->second])
            PUSH(run, curves, *curve);
    return curves;
}

const char *chart_guesses(Run *run, const Chart *chart) {
    /* With one row to a point there is no band, and so no guess about it to report. */
    return spec_guesses(run, chart->spec, chart->has_bands ? NULL : "band");
}
