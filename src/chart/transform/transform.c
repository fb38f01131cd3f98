#include "chart/transform/transform.h"

#include "base/wording.h"
#include "chart/chart.h"
#include "chart/transform/steps.h"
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

Transformed transform_rows(Run *run, const Mapping *given, const TransformOptions *options) {
    const Mapping distinct = given->table->twins.count ? drop_twin_files(run, given) : *given,
                  labelled = given->positive ? drop_unlabelled(run, &distinct, options->positive)
                                             : distinct,
                  named = given->unit ? drop_blank_units(run, &labelled) : labelled;
    const MappedRows scored =
        with_values(run, options->scores.count ? score_tokens(run, named, options) : named);
    if (scored.missing == scored.mapping.table->rows)
        fail_data(run, given->table->name, NULL, "every value of %s is missing",
                  quoted(run, mapping_y_name(run, &scored.mapping, 0)));

    MappedRows compared = scored;
    const Sample *const *baselines = NULL;
    if (options->baseline.column)
        compared = with_values(run, subtract_baseline(run, scored.mapping, options, &baselines));
    if (options->relative_x)
        compared.mapping = make_x_relative(run, compared.mapping);
    compared = with_points(run, compared);

    /* A band that the file gives belongs to its row, and cannot be averaged. */
    const bool by_unit = given->unit && !mapping_has_band(given) && !options->keeps_units;
    Transformed rows = {options, *given, scored, compared, compared, {baselines}};
    Mapping averaged;
    if (by_unit && average_units(run, &compared, &averaged))
        rows.final = with_points(run, with_values(run, averaged));
    rows.facts.is_partial = find_partial_points(run, &compared, &rows.facts.lacking);
    rows.facts.wholes = find_right_or_wrong(run, &rows);
    return rows;
}
