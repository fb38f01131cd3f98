/* What several steps need of their rows. */
#include "chart/transform/steps.h"

#include "chart/chart.h"
#include "table/steps.h"

MappedRows with_values(Run *run, Mapping mapping) {
    const double *y = table_values(run, mapping.table, mapping.y);
    return (MappedRows){mapping, y, count_missing(y, mapping.table->rows), .points = {{0}}};
}

MappedRows with_points(Run *run, MappedRows rows) {
    const ColumnList columns = mapping_point_columns(run, &rows.mapping);
    rows.points = groups_by(run, &columns, rows.mapping.table->rows);
    return rows;
}

const double *positions_along(Run *run, const Table *table, const Column *column,
                              const TransformOptions *options) {
    const ChartOptions order = {.order = options->order};
    if (!column_has_text(column) && !ordering_for(&order, column) && !column_is_versions(column))
        return table_values(run, table, column);
    const Levels levels = levels_of(run, &order, column, table->rows);
    double *positions = NEW_ARRAY(run, double, table->rows);
    for (size_t row = 0; row < table->rows; row++)
        positions[row] = levels.of_row[row];
    return positions;
}
