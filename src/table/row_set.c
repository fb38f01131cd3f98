#include "table/groups.h"

#include "base/parallel.h"

/* A counting sort, in which each core has some of the rows. */
typedef struct {
    const Groups *groups;
    Row *places; /* for each part and group: its number of rows, and then where the next goes */
    Row *order;
} Sorting;

static void place_rows(Run *run, void *context, Stretch rows) {
    (void)run;
    const Sorting *sorting = context;
    Row *places = sorting->places + rows.part * sorting->groups->first_rows.count;
    Code batch[CODE_BATCH];
    for (size_t first = rows.first; first < rows.end; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, rows.end - first);
        codes_read(&sorting->groups->of_row, first, count, batch);
        for (size_t i = 0; i < count; i++)
            sorting->order[places[batch[i]]++] = (Row)(first + i);
    }
}

RowSet *row_sets_of(Run *run, const Groups *groups) {
    const size_t count = groups->first_rows.count, rows = groups->of_row.count;
    size_t parts;
    RowSet *sets = NEW_ARRAY(run, RowSet, count);
    Sorting sorting = {groups, groups_sizes_by_part(run, groups, &parts), NULL};
    bool is_sorted = true;
    for (Row group = 0, next = 0; group < count; group++) {
        sets[group].first = next;
        is_sorted &= groups->first_rows.items[group] == next;
        for (size_t part = 0; part < parts; part++) {
            const Row size = sorting.places[part * count + group];
            sorting.places[part * count + group] = next;
            next += size;
        }
        sets[group].count = next - sets[group].first;
    }
    if (!is_sorted) {
        sorting.order = NEW_ARRAY(run, Row, rows);
        parallel_stretches(run, rows, parts, place_rows, &sorting);
    }
    for (size_t i = 0; sorting.order && i < count; i++)
        sets[i].order = sorting.order;
    run_release(run, sorting.places);
    return sets;
}

void row_sets_release(Run *run, RowSet *sets) {
    run_release(run, (Row *)sets[0].order);
    run_release(run, sets);
}

void row_set_gather(Run *run, RowSet rows, const double *values, Numbers *gathered) {
    size_t count = gathered->count = 0;
    double *items = RESERVE(run, *gathered, rows.count);
    for (size_t i = 0; i < rows.count; i++) {
        const double value = values[row_set_at(rows, i)];
        if (!isnan(value))
            items[count++] = value;
    }
    gathered->count = count;
}

Rows row_set_filled(Run *run, RowSet rows, const double *values) {
    Rows filled = {0};
    RESERVE(run, filled, rows.count);
    for (size_t i = 0; i < rows.count; i++)
        if (!isnan(values[row_set_at(rows, i)]))
            filled.items[filled.count++] = row_set_at(rows, i);
    return filled;
}
