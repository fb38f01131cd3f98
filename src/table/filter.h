/* Choosing rows by their values. */
#pragma once

#include "spec/settings.h"
#include "table/table.h"

/* Marks the rows where `column` equals one of `values`, as table/equal.h has it.
 * Values that no row has are added to `unmatched`. */
bool *filter_match(Run *run, const Column *column, const Strings *values, Strings *unmatched);

/* Marks the rows where `column` has the value that `option` gives it. There is at least one. */
bool *filter_require(Run *run, const Table *table, const Column *column, const Condition *equality,
                     const char *option);

/* "its values are a, b, c" or "its values run from 0 to 31", for a message. */
const char *filter_describe_values(Run *run, const Column *column);

/* The rows where all conditions hold. There is at least one. */
Rows filter_find(Run *run, const Table *table, const Conditions *conditions);

/* Warns of the input's failed records, but for those that a condition leaves out. */
void filter_warn_of_failed(Run *run, const Table *input, const Conditions *conditions);

/* A table of them. With no conditions, that is `table` itself. */
Table *filter_rows(Run *run, Table *table, const Conditions *conditions);
