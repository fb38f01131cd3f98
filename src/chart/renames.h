/* --rename and --labels: what the user calls a value or a column. */
#pragma once

#include "spec/settings.h"
#include "table/table.h"

/* The options with each COL:OLD=NEW tied to its column of `table`. */
const ChartOptions *renames_resolve(Run *run, const ChartOptions *options, const Table *table);

/* The new name of a value of `column`, or NULL. A NULL column is for a column's own name. */
const char *renamed(const ChartOptions *options, const Column *column, const char *original);

/* Whether a resolved rule names a column of the table, or a value in one. */
bool rename_matches(const Rename *rename, const Table *table);

/* Whether some rule is for that column alone. */
bool renames_single_out(const ChartOptions *options, const Column *column);

/* The column whose texts --labels shows for `column`, or NULL. */
const Column *labelling_column(Run *run, const ChartOptions *options, const Table *table,
                               const Column *column);
