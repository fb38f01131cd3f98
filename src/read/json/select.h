/* The path that leads to a table's rows, whether --select gave it or it was guessed. */
#pragma once

#include "base/pattern.h"
#include "read/json/writer.h"

typedef enum {
    PATH_ROWS,    /* a key, *, {name} or a pattern: each key that it takes leads to rows */
    PATH_COLUMNS, /* {*}: the members that it takes stand side by side */
    PATH_END,
    PATH_CELL, /* an end below which there may be no more lists */
} PathStepKind;

typedef struct {
    PathStepKind kind;
    const char *key;          /* the one plain key that it takes, or NULL */
    const char *name;         /* of the column that keeps each whole key, or NULL */
    Pattern pattern;          /* where it keeps or compares only parts of a key; else empty */
    const Dictionary *listed; /* the a and b of {name=a,b} or {name!=a,b}, or NULL */
    bool excludes;
    const char *labels; /* {name@labels}: a list nearby whose items stand for the indexes */
} PathStep;

/* Steps are joined by dots, with "\." for a dot inside a key. "." is the whole document.
 * The last step of the result is a PATH_END. */
const PathStep *select_parse(Run *run, const char *path);

/* Whether the step's plain key or list of keys lets `key` pass. */
static inline bool step_admits(const PathStep *step, const char *key) {
    if (step->listed)
        return (dictionary_find(step->listed, slice_of(key)) == NO_CODE) == step->excludes;
    return !step->key || str_equal(step->key, key);
}

/* Whether the rows of a later item depend on its number, as under {run} and 0 but not * or {!=0}.
 */
bool select_counts_items(const PathStep *path);

void select_walk(RowWriter *writer, const PathStep *path, const cJSON *root);

/* For an item of a top-level array or a line of JSON Lines. A first step that is a plain key
 * is looked up inside the item; any other stands for the item's index. */
void select_walk_item(RowWriter *writer, const PathStep *path, const cJSON *item, size_t index);

/* How a value at the end of a path is read. */
JsonLayout select_end_layout(const cJSON *node, bool keeps_lists);
