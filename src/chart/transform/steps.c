/* What several steps need of their rows. */
#include "chart/transform/steps.h"

#include "base/wording.h"
#include "chart/chart.h"
#include "table/steps.h"

MappedRows with_values(Run *run, Mapping mapping) {
    const double *y = table_values(run, mapping.table, mapping.y);
    return (MappedRows){mapping, y, table_count_missing(run, mapping.table, y), .points = {{0}}};
}

MappedRows with_points(Run *run, MappedRows rows) {
    const ColumnList columns = mapping_point_columns(run, &rows.mapping);
    rows.points = groups_by(run, &columns, rows.mapping.table->rows);
    return rows;
}

const char *leaving_hint(Run *run, const char *column, const char *value) {
    return str_format(run, "--where %s leaves it out",
                      shell_word(run, str_format(run, "%s!=%s", column, value)));
}

int compare_stops(const void *left, const void *right) {
    const Stop *a = left, *b = right;
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return (a->position > b->position) - (a->position < b->position);
}

const double *positions_along(Run *run, const Table *table, const Column *column,
                              const TransformOptions *options) {
    const Ordering *ordering = ordering_for(&(ChartOptions){.order = options->order}, column);
    if (!column_has_text(column) && !ordering && !column_is_versions(column))
        return table_values(run, table, column);
    const Levels levels = levels_in_order(run, column, ordering);
    double *positions = NEW_ARRAY(run, double, table->rows);
    for (size_t row = 0; row < table->rows; row++)
        positions[row] = levels.of_row[row];
    return positions;
}

const DataPoint *estimate_points(Run *run, const MappedRows *rows, const StatOptions *options) {
    const Mapping *mapping = &rows->mapping;
    const Rows *firsts = &rows->points.first_rows;
    RowSet *sets = row_sets_of(run, &rows->points);
    RowGroup *groups = NEW_ARRAY(run, RowGroup, firsts->count);
    for (size_t i = 0; i < firsts->count; i++)
        groups[i] = (RowGroup){
            .rows = sets[i],
            .estimator = (uint8_t)mapping_estimator_at(run, mapping, options, firsts->items[i])};
    PanelRows all = {options, groups, firsts->count, .y = rows->y};
    if (mapping->positive)
        all.is_positive = filter_require(run, mapping->table, mapping->positive, &options->positive,
                                         "--positive");
    const Curves curves = STAT_estimate_without_band.compute(run, &all);
    STAT_estimate_without_band.review(run, options, &curves);
    row_sets_release(run, sets);
    run_release(run, groups);
    return curves.items[0].points;
}
