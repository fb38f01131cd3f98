/* The prepare stage: the rows and columns that guessing should see. */
#ifndef PREPARE_PREPARE_H
#define PREPARE_PREPARE_H

#include "prepare/expression.h"
#include "spec/settings.h"
#include "table/table.h"

/* Refuses a mistake in --derive before a long read, rather than after it. */
void prepare_check_options(Run *run, const PrepareOptions *options);

/* Reads layers out of text, derives columns and filters rows. */
const Table *prepare_table(Run *run, const Table *input, const PrepareOptions *options,
                           const MappingOptions *mapping);

/* Adds the expression's column and marks the columns that it read as consumed.
 * A row is missing if any operand is, or if any step is undefined. */
void derive_column(Run *run, Table *table, const Expression *expression);

/* In a table with no layer or step, splits a column of such paths into the columns `layer` and
 * `sublayer`. A path with no layer, as lm_head, leaves the first missing. */
void modules_split(Run *run, Table *table);

#endif
