/* Wide tables: finding the columns that -y names, and stacking them into one. */
#pragma once

#include "table/table.h"

#define VARIABLE_COLUMN "variable"
#define QUANTITY_COLUMN "quantity"
#define VARIANT_COLUMN "variant"

/* A column of values, and what its name holds. */
typedef struct {
    const Column *column;  /* NULL for the item "none" */
    const char *variable;  /* its name less any captures */
    const char *holes;     /* all that the pattern's names and stars took; NULL without a pattern */
    const char *item;      /* of the list that found it */
    Strings names, values; /* the captures */
} Measure;

typedef ARRAY(Measure) Measures;

/* The column of that name; or its mean, as JSON's {"acc": {"mean": 0.5}} gives; or NULL. */
const Column *measure_column(Run *run, const Table *table, const char *name);

/* Reads a list of names, globs and patterns. Each must match some column. */
Measures measures_find(Run *run, const Table *table, const char *list);

/* Whether they need melting: there are several, or a name holds a value. */
bool measures_are_wide(const Measures *measures);

/* A row for each measure, with `variable` and the captures as columns. */
Table *measures_table(Run *run, const Measures *measures);

/* Columns to stack, one for each measure; a NULL among them gives missing values. */
typedef struct {
    ColumnList sources;
    const Column *result;
} Stack;

/* A row for each row and measure, with `variable`, the captures and each stack's result as new
 * columns. The stacks' sources are left out. */
Table *melt(Run *run, const Table *table, const Measures *measures, Stack *stacks,
            size_t stack_count);
