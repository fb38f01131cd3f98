/* The check stage: looks in the rows for what would make a plausible wrong figure. */
#ifndef CHECK_ROWS_H
#define CHECK_ROWS_H

#include "kind/kind.h"
#include "transform/transform.h"

/* Warns, or refuses a given band that cannot be right. `table` is the one before melting. */
void check_rows(Run *run, const Kind *kind, const Table *table, const Transformed *rows);

#endif
