/* One rule from any JSON document to tables: values that are alike, at the ends of paths that
 * are alike, are the rows of one table. Where their paths differ, the keys are a column. */
#pragma once

#include "read/json/writer.h"

#include <stdint.h>

enum { MOST_LEVELS = 12 };

typedef enum { LEVEL_WORDS, LEVEL_NUMBERS, LEVEL_LIST } LevelKind;

/* One step of the paths. */
typedef struct {
    LevelKind kind;
    const char *key;             /* the one key that all the paths have here, or NULL */
    const cJSON *parent, *child; /* on the first path */

    /* Set by path_named. */
    const char *name;    /* of its column, or NULL for none */
    bool reads_number;   /* step_2000 is 2000 */
    const cJSON *labels; /* a list of the same length that labels the items, as "layers": [0, 8] */
    size_t labels_owner; /* the level whose parent holds that list; SIZE_MAX for none */
} Level;

/* The way to a table. Unless it is a LAYOUT_ROW, or names its own columns, its last level runs
 * along the rows of `end`. */
typedef struct TablePath {
    ARRAY(Level) levels;
    size_t depth; /* the levels above `end` */
    JsonLayout layout;
    const cJSON *end; /* of the first path */
    bool is_loose;    /* it takes whatever stands under numbered keys, alike or not */
    uint64_t shape;
    size_t rows;

    /* Set by path_named. */
    const char *value_name;
    bool is_plain;
    bool presumes_layer; /* no name says that its layer is one */
} TablePath;

typedef ARRAY(TablePath) TablePaths;

/* The level along the rows, or NULL. */
static inline const Level *path_rows(const TablePath *path) {
    return path->levels.count > path->depth ? &path->levels.items[path->depth] : NULL;
}

/* Writes the path's rows. The items of `root` are numbered from `first`. The keys of the numbers
 * that it passes by are added to `unread`, unless that is NULL. */
void path_follow(RowWriter *writer, const TablePath *path, const cJSON *root, size_t first,
                 Dictionary *unread);

/* Which JSON values are alike. Finding a path and following it must agree on that. */
LevelKind level_kind(const cJSON *node);

/* LAYOUT_RECORDS for a record; LAYOUT_VALUES for a scalar, a pair or a list that is one cell. */
JsonLayout item_layout(const cJSON *node, bool keeps_lists);

bool records_alike(const cJSON *a, const cJSON *b);
bool has_layout(const cJSON *node, JsonLayout layout, bool keeps_lists);

/* The level that runs along the rows of `end`; its parent is NULL if there is none. */
Level row_level(const cJSON *end, JsonLayout layout, bool keeps_lists);

/* Whether `node`, which has the path's layout and stands in `parent`, holds more of its rows. */
bool is_like_end(const TablePath *path, const cJSON *parent, const cJSON *node, bool keeps_lists);
