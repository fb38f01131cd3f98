/* New columns from arithmetic on old ones. */
#ifndef TABLE_DERIVE_H
#define TABLE_DERIVE_H

#include "table/expression.h"
#include "table/table.h"

/* Adds the expression's column and marks the columns that it read as consumed.
 * A row is missing if any operand is, or if any step is undefined. */
void derive_column(Run *run, Table *table, const Expression *expression);

#endif
