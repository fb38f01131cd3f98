#include "table/groups.h"

#include "base/parallel.h"

#include <stdatomic.h>

/* A counting sort, in which each core has some of the rows. */
typedef struct {
    const Groups *groups;
    Row *places; /* for each part and group: its number of rows, and then where the next goes */
    Row *order;
    RowSet *sets;
    atomic_bool is_uneven;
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

/* Nested loops write each group's rows at even steps, as a sorted table does. */
static void check_steps(Run *run, void *context, Stretch rows) {
    Sorting *sorting = context;
    const size_t groups = sorting->groups->first_rows.count;
    const Row *places = sorting->places + rows.part * groups;
    Row *expected = NEW_ARRAY(run, Row, groups), wrong = 0;
    for (size_t i = 0, start = 0; i < groups; start += sorting->sets[i++].count)
        expected[i] = row_set_at(sorting->sets[i], places[i] - start);
    Code batch[CODE_BATCH];
    for (size_t first = rows.first; first < rows.end && !wrong; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, rows.end - first);
        codes_read(&sorting->groups->of_row, first, count, batch);
        for (size_t i = 0; i < count; i++) {
            wrong |= expected[batch[i]] ^ (Row)(first + i);
            expected[batch[i]] += sorting->sets[batch[i]].skipped + 1;
        }
    }
    if (wrong)
        sorting->is_uneven = true;
    run_release(run, expected);
}

/* The rows between a group's first and its second, while the budget for looking lasts. */
static Row first_gap(const Groups *groups, Row first, size_t *budget) {
    const Codes *of_row = &groups->of_row;
    Row next = first + 1;
    for (; *budget && codes_at(of_row, next) != codes_at(of_row, first); --*budget)
        next++;
    return next - first - 1;
}

RowSet *row_sets_of(Run *run, const Groups *groups) {
    const size_t count = groups->first_rows.count, rows = groups->of_row.count;
    size_t parts, budget = rows / 4;
    RowSet *sets = NEW_ARRAY(run, RowSet, count);
    Sorting sorting = {groups, groups_sizes_by_part(run, groups, &parts), .sets = sets};
    for (Row group = 0, next = 0; group < count; group++) {
        const Row start = next, first = groups->first_rows.items[group];
        for (size_t part = 0; part < parts; part++) {
            const Row size = sorting.places[part * count + group];
            sorting.places[part * count + group] = next;
            next += size;
        }
        sets[group] = (RowSet){NULL, first, next - start,
                               next - start > 1 ? first_gap(groups, first, &budget) : 0};
    }
    parallel_stretches(run, rows, parts, check_steps, &sorting);
    if (sorting.is_uneven) {
        sorting.order = NEW_ARRAY(run, Row, rows);
        for (Row i = 0, start = 0; i < count; start += sets[i++].count)
            sets[i] = (RowSet){sorting.order, start, sets[i].count};
        parallel_stretches(run, rows, parts, place_rows, &sorting);
    }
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
