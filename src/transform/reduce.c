#include "transform/steps.h"

Numbers group_means(Run *run, const Groups *groups, const double *values) {
    const Numbers means = numbers_create(run, groups->first_rows.count);
    RowSet *sets = row_sets_of(run, groups);
    Numbers own = {0};
    for (size_t i = 0; i < means.count; i++) {
        row_set_gather(run, sets[i], values, &own);
        means.items[i] = own.count ? mean_of(own.items, own.count) : (double)NAN;
    }
    run_release(run, own.items);
    row_sets_release(run, sets);
    return means;
}

Mapping row_per_group(Run *run, const Mapping *mapping, Groups *groups, Numbers values) {
    Mapping reduced =
        mapping_take(run, mapping, groups->first_rows.items, groups->first_rows.count);
    mapping_replace(run, &reduced.y, values);
    groups_release(run, groups);
    return reduced;
}
