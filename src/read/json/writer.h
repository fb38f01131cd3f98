/* Writes JSON values into a table, a cell at a time. */
#pragma once

#include "read/json/node.h"
#include "read/reader.h"

/* Objects whose keys are data and differ from record to record, such as {" the": 0.4, " a": 0.1}.
 * A column for each key would soon pass the limit, so only those that an option names are kept. */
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
void lookups_count(Run *run, Lookups *lookups, const Table *table, const char *prefix,
                   size_t added);

/* Whether the column lies under a lookup, and no option names it. */
bool lookups_exclude(const Lookups *lookups, const char *name);

/* The table without the columns that were added before their field proved to be a lookup. */
Table *lookups_remove(Run *run, const Lookups *lookups, Table *table);

/* A cell that every row gets unless it has its own: a key on the way to it, or a member of a
 * record around it. */
typedef struct {
    const char *name;
    const char *text;  /* the key; NULL for a member */
    const cJSON *node; /* the member, or a label to show for the key; or NULL */
} Binding;

typedef struct {
    const cJSON *node;
    const Column *column;
    size_t row;
} CellOrigin;

typedef struct RowWriter {
    Run *run;
    Table *table;
    ARRAY(Binding) bindings;
    size_t line; /* of the record being read, or 0 in a document that is held whole */
    Buffer path; /* where the reader is in such a document */
    const ReadOptions *options;
    bool is_trial; /* it stops with an error after a few cells */
    Lookups lookups;
    Buffer name, list;
    const char *place;    /* of the latest row */
    bool met_lists;       /* some record gave several rows */
    Dictionary *captures; /* the parts of keys that are bound */

    /* Of the record being read, for a template to learn from. */
    ARRAY(CellOrigin) origins;
    bool is_unique; /* another of its shape might give other columns, or it has failed */
} RowWriter;

/* Extends the path, and returns the length to truncate it back to. */
size_t json_enter(RowWriter *writer, const char *key);

void json_begin_row(RowWriter *writer);
void json_add_cell(RowWriter *writer, const char *name, const cJSON *node);
void json_end_row(RowWriter *writer);

/* Whether the keys of a level on the way go into that column. */
bool json_is_bound_key(const RowWriter *writer, const char *name);
_Noreturn void json_refuse(const RowWriter *writer, const char *hint, const char *problem);
