#include "chart/transform/steps.h"

#include "base/parallel.h"

typedef struct {
    RowSet *sets;
    const double *values;
    Numbers means;
} Averaging;

static void average(Run *run, void *context, Stretch groups) {
    const Averaging *all = context;
    Numbers own = {0};
    for (size_t i = groups.first; i < groups.end; i++) {
        row_set_gather(run, all->sets[i], all->values, &own);
        all->means.items[i] = own.count ? mean_of(own.items, own.count) : (double)NAN;
    }
    run_release(run, own.items);
}

Numbers group_means(Run *run, const Groups *groups, const double *values) {
    const size_t count = groups->first_rows.count;
    Averaging all = {row_sets_of(run, groups), values, numbers_create(run, count)};
    parallel_stretches(run, count, parallel_parts(run, groups->of_row.count), average, &all);
    row_sets_release(run, all.sets);
    return all.means;
}

Mapping row_per_group(Run *run, const Mapping *mapping, Groups *groups, Numbers values) {
    Mapping reduced =
        mapping_take(run, mapping, groups->first_rows.items, groups->first_rows.count);
    mapping_replace(run, &reduced.y, values);
    groups_release(run, groups);
    return reduced;
}
