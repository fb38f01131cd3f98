/* The rows of one group, and their values. */
#pragma once

#include "table/groups.h"

typedef struct {
    const Row *order; /* rows sorted by group; NULL where the table is sorted so already */
    Row first, count;
} RowSet;

/* One for each group, with its rows in the table's order. */
RowSet *row_sets_of(Run *run, const Groups *groups);
void row_sets_release(Run *run, RowSet *sets);

static inline Row row_set_at(RowSet rows, size_t index) {
    return rows.order ? rows.order[rows.first + index] : (Row)(rows.first + index);
}

/* Replaces `gathered` with those rows' values, less the missing ones. */
void row_set_gather(Run *run, RowSet rows, const double *values, Numbers *gathered);

/* Those of them that have a value. */
Rows row_set_filled(Run *run, RowSet rows, const double *values);
