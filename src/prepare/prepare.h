/* The prepare stage: the rows and columns that guessing should see. */
#ifndef PREPARE_PREPARE_H
#define PREPARE_PREPARE_H

#include "prepare/expression.h"
#include "spec/settings.h"
#include "table/table.h"

/* Adds the columns that --derive reads. This refuses a mistake in it before a long read. */
void prepare_add_operands(Run *run, const PrepareOptions *options, Strings *wanted);

/* Reads layers out of text, adds the column k, derives columns and filters rows. `wanted` are the
 * columns that any option names, `x` among them unless it is NULL. */
const Table *prepare_table(Run *run, const Table *input, const PrepareOptions *options,
                           const char *x, const Strings *wanted);

/* Adds the expression's column and marks the columns that it read as consumed.
 * A row is missing if any operand is, or if any step is undefined. */
void derive_column(Run *run, Table *table, const Expression *expression);

/* A row for each cell under a stacked header, with a column for each level that has a name.
 * `table` itself if it has none, or `wanted` asks for its columns as they are. */
Table *pivot_undo(Run *run, Table *table, const Strings *wanted);

/* Splits one column of labels into their numbers and what is left: in a table with no layer or
 * step, model.layers.3.mlp into `layer` and `sublayer`; and in any, base_seed2 into `seed` and
 * `stem`. A label with no such number, as lm_head, leaves it missing. */
void labels_split(Run *run, Table *table);

#endif
