/* The table of estimates that --reduce, --sort and --top work on, before any figure has its shape.
 */
#include "chart/transform/transform.h"

#include "table/steps.h"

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
