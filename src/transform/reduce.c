#include "transform/steps.h"

#include "numeric/numeric.h"
#include "table/row_set.h"

static double mean(double *values, size_t count, double parameter) {
    (void)parameter;
    return mean_of(values, count);
}

const Reducer REDUCE_TO_MEAN = {mean, 0};

Reduction reduce_groups(Run *run, const Groups *groups, const double *values, Reducer reducer) {
    const size_t count = groups->first_rows.count;
    const Reduction reduction = {numbers_create(run, count), NEW_ARRAY(run, Row, count)};
    RowSet *sets = row_sets_of(run, groups);
    Numbers own = {0};
    for (size_t i = 0; i < count; i++) {
        row_set_gather(run, sets[i], values, &own);
        reduction.counts[i] = (Row)own.count;
        reduction.results.items[i] =
            own.count ? reducer.of(own.items, own.count, reducer.parameter) : (double)NAN;
    }
    run_release(run, own.items);
    row_sets_release(run, sets);
    return reduction;
}

Mapping reduce_rows(Run *run, const Mapping *mapping, const ColumnList *columns, Reducer reducer) {
    Groups groups = groups_by(run, columns, mapping->table->rows);
    const Reduction reduction =
        reduce_groups(run, &groups, table_numbers(run, mapping->table, mapping->y), reducer);
    Mapping reduced = mapping_take(run, mapping, groups.first_rows.items, groups.first_rows.count);
    mapping_replace(run, &reduced.y, reduction.results);
    groups_release(run, &groups);
    return reduced;
}
