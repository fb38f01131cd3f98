/* A matrix as a table with a row for each cell. */
#pragma once

#include "table/table.h"

/* The columns of `matrix` are named 0, 1, 2. The result has `value` and a column for each of the
 * `axes`: if that is NULL, `row` and `column`, or `index` for a single row or column. */
Table *matrix_cells(Run *run, const Table *matrix, const char *axes);
