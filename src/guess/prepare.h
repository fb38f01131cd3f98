/* The prepare stage: the rows and columns that guessing should see. */
#pragma once

#include "spec/settings.h"
#include "table/expression.h"
#include "table/table.h"

/* Reads layers out of text, adds the column k, derives columns and filters rows. `wanted` are the
 * columns that any option names, `x` among them unless it is NULL. */
const Table *prepare_table(Run *run, const Table *input, const PrepareOptions *options,
                           const char *x, const Strings *wanted);

/* Splits one column of labels into their numbers and what is left: in a table with no layer or
 * step, model.layers.3.mlp into `layer` and `sublayer`; and in any, base_seed2 into `seed` and
 * `stem`. A label with no such number, as lm_head, leaves it missing. */
void labels_split(Run *run, Table *table);
