/* Rows that agree in some columns, numbered in order of first appearance. */
#pragma once

#include "table/numbering.h"
#include "table/table.h"

/* With no columns, all rows are one group. */
Groups groups_by(Run *run, const ColumnList *columns, size_t rows);
Groups groups_by_one(Run *run, const Column *column);

/* Splits each of `groups` further. */
Groups groups_refine(Run *run, const Groups *groups, const ColumnList *columns);

size_t groups_count(Run *run, const ColumnList *columns, size_t rows);

/* Whether two rows agree in all of `columns`. Much faster than counting the groups. */
bool groups_any_repeat(Run *run, const ColumnList *columns, size_t rows);
void groups_release(Run *run, Groups *groups);

/* The first row where `column` differs from its group's first, or the number of rows if none.
 * Rows where `values`, if given, is NaN do not count. */
size_t groups_find_variation(Run *run, const Groups *groups, const Column *column,
                             const double *values);

static inline bool groups_vary(Run *run, const Groups *groups, const Column *column,
                               const double *values) {
    return groups_find_variation(run, groups, column, values) < groups->of_row.count;
}

/* Whether `column` differs between any rows that agree in all of `columns`. */
bool groups_vary_by(Run *run, const ColumnList *columns, const Column *column);

/* The number of rows in each group. */
Row *groups_sizes(Run *run, const Groups *groups);

/* The same for each of `parts` stretches of the rows, one after another. */
Row *groups_sizes_by_part(Run *run, const Groups *groups, size_t *parts);

/* The rows of one group, and their values. */
typedef struct {
    const Row *order;          /* rows sorted by group; NULL where each group's are evenly spaced */
    Row first, count, skipped; /* between two of its own */
} RowSet;

/* One for each group, with its rows in the table's order. */
RowSet *row_sets_of(Run *run, const Groups *groups);
void row_sets_release(Run *run, RowSet *sets);

static inline Row row_set_at(RowSet rows, size_t index) {
    return rows.order ? rows.order[rows.first + index]
                      : (Row)(rows.first + index * (rows.skipped + 1));
}

/* Replaces `gathered` with those rows' values, less the missing ones. */
void row_set_gather(Run *run, RowSet rows, const double *values, Numbers *gathered);

/* Those of them that have a value. */
Rows row_set_filled(Run *run, RowSet rows, const double *values);
