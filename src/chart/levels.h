/* The distinct values of a column, in the order that they are shown. */
#pragma once

#include "spec/settings.h"
#include "table/table.h"

typedef struct {
    size_t count;
    Code *of_row;
    Row *rows; /* the first of each level */
    bool numeric;
} Levels;

/* Those listed by --order first; then numbers by value, dates by time, and other text by first
 * appearance. A NULL column has one level. */
Levels levels_of(Run *run, const ChartOptions *options, const Column *column, size_t rows);

/* The combinations that occur, ordered by `outer` and then by `inner`. */
Levels levels_cross(Run *run, const Levels *outer, const Levels *inner, size_t rows);

/* The combinations of all columns, ordered by the last column first, unless it only labels a
 * position. */
Levels levels_of_all(Run *run, const ChartOptions *options, const ColumnList *columns, size_t rows);

/* The --order rule for a column, or NULL. */
const Ordering *ordering_for(const ChartOptions *options, const Column *column);
