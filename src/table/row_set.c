#include "table/row_set.h"

RowSet *row_sets_of(Run *run, const Groups *groups) {
    const size_t count = groups->first_rows.count, rows = groups->of_row.count;
    RowSet *sets = NEW_ARRAY(run, RowSet, count);
    Row *next = groups_sizes(run, groups), first = 0;
    bool is_sorted = true;
    for (size_t i = 0; i < count; first += sets[i++].count) {
        sets[i] = (RowSet){NULL, first, next[i]};
        next[i] = first;
        is_sorted = is_sorted && groups->first_rows.items[i] == first;
    }
    Row *order = is_sorted ? NULL : NEW_ARRAY(run, Row, rows);
    for (Row row = 0; order && row < rows; row++)
        order[next[codes_at(&groups->of_row, row)]++] = row;
    for (size_t i = 0; order && i < count; i++)
        sets[i].order = order;
    run_release(run, next);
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
