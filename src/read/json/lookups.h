/* Objects whose keys are data and differ from record to record, such as {" the": 0.4, " a": 0.1}.
 * A column for each key would soon pass the limit, so only those that an option names are kept. */
#pragma once

#include "table/table.h"

typedef struct {
    size_t columns; /* that it has added */
    size_t widest;  /* the most that one record added */
    bool is_lookup;
} Field;

typedef struct {
    const Strings *wanted; /* NULL keeps every column */
    Dictionary *prefixes;  /* as "top.", of the objects that have added columns */
    ARRAY(Field) fields;
    Strings found; /* the prefixes of the lookups */
} Lookups;

/* Counts the columns that one record's object added under `prefix`. */
void lookups_count(Run *run, Lookups *lookups, const char *prefix, size_t added);

/* Whether the column lies under a lookup, and no option names it. */
bool lookups_exclude(const Lookups *lookups, const char *name);

/* The table without the columns that were added before their field proved to be a lookup. */
Table *lookups_remove(Run *run, const Lookups *lookups, Table *table);
