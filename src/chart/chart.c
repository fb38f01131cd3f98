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
        const size_t panel = chart->panel_levels.of_row[codes_at(&chart->rows.points.of_row, row)];
        if (panel < first || panel >= end)
            continue;
        if (found != SIZE_MAX && column_key(column, row) != column_key(column, found))
            return NULL;
        found = row;
    }
    return found == SIZE_MAX ? NULL : column_text(run, column, found);
}
