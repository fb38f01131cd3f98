/* New columns from arithmetic on old ones. */
#ifndef PREPARE_DERIVE_H
#define PREPARE_DERIVE_H

#include "prepare/expression.h"
#include "table/table.h"

/* Adds the expression's column and marks the columns that it read as consumed.
 * A row is missing if any operand is, or if any step is undefined. */
void derive_column(Run *run, Table *table, const Expression *expression);

#endif
