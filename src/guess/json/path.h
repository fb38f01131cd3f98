/* One rule from any JSON document to tables: values that are alike, at the ends of paths that
 * are alike, are the rows of one table. Where their paths differ, the keys are a column. */
#pragma once

#include "guess/profile.h"
#include "read/json/rows.h"

enum { MOST_LEVELS = 12, MOST_LAYERS = 130, MANY_SAMPLES = 50 };

/* The first items of a long list stand for the rest. */
enum { MOST_ITEMS = 4096 };

typedef enum { LEVEL_WORDS, LEVEL_NUMBERS, LEVEL_LIST } LevelKind;

/* One step of the paths. */
typedef struct {
    LevelKind kind;
    const char *key;             /* the one key that all the paths have here, or NULL */
    const cJSON *parent, *child; /* on the first path */
    Dictionary *keys;            /* all that they have here; NULL for a list and for the rows */
    bool makes_columns;          /* its keys stand side by side */

    /* Set by path_name_levels. */
    const char *name;    /* of its column, or NULL for none */
    const char *stem;    /* the step_ of step_2000, which the column leaves out; or NULL */
    const cJSON *labels; /* a list of the same length that labels the items, as "layers": [0, 8] */
} Level;

typedef ARRAY(Level) Levels;

/* The way to a table. Unless it is a LAYOUT_ROW, or names its own columns, its last level runs
 * along the rows of `end`. */
typedef struct {
    Levels levels;
    size_t depth; /* the levels above `end` */
    JsonLayout layout;
    const cJSON *end; /* of the first path */
    uint64_t shape;
    size_t rows;
    const char *axes; /* names for its innermost two lists, where it is read another way */
    bool has_header, skips_header; /* a first record of settings is among its rows, or left out */
    bool is_recast;                /* it is another way to read a table that was found */
    bool presumes_layer;           /* no name says that its layer is one */
} TablePath;

typedef ARRAY(TablePath) TablePaths;

/* The level along the rows, or NULL. */
static inline const Level *path_rows(const TablePath *path) {
    return path->levels.count > path->depth ? &path->levels.items[path->depth] : NULL;
}

/* The level that leads to `end`, or NULL. */
static inline const Level *path_above(const TablePath *path) {
    return path->depth ? &path->levels.items[path->depth - 1] : NULL;
}

static inline bool path_has_level(const TablePath *path, const char *name) {
    FOR_EACH(const Level, level, path->levels)
        if (str_equal(level->name, name))
            return true;
    return false;
}

/* A row of all that an object holds, which only repeats the tables in it. */
static inline bool path_is_whole_tree(const TablePath *path) {
    if (path->layout != LAYOUT_ROW || path_rows(path) || json_is_flat(path->end))
        return false;
    FOR_EACH_CHILD(member, path->end)
        if (path->rows > 1 && !cJSON_IsObject(member))
            return false;
    return true;
}

/* Several words that tell rows apart, as the names of models do. False for NULL. */
static inline bool level_is_words(const Level *level) {
    return level && level->kind == LEVEL_WORDS && !level->key && !level->makes_columns;
}

/* A list whose items are known only by their places, unlike records. False for NULL. */
static inline bool level_is_axis(const Level *level) {
    return level && level->kind == LEVEL_LIST && !cJSON_IsObject(level->child);
}

/* Which JSON values are alike. */
LevelKind level_kind(const cJSON *node);
bool records_alike(const cJSON *a, const cJSON *b);
bool has_layout(const cJSON *node, JsonLayout layout, bool keeps_lists);

/* The level that runs along the rows of `end`; its parent is NULL if there is none. */
Level row_level(const cJSON *end, JsonLayout layout, bool keeps_lists);

/* Whether `node`, which has the path's layout and stands in `parent`, holds more of its rows. */
bool is_like_end(const TablePath *path, const cJSON *parent, const cJSON *node, bool keeps_lists);

/* Whether a member of one of the path's ends is one of its rows. */
bool is_like_row(const TablePath *path, const cJSON *member, bool keeps_lists);

/* Whether some member that holds more than one value is named like a measure. */
bool names_metrics(const cJSON *object);

/* Whether one of its keys is named like a spread or the layer, which only a column can be. */
bool names_a_column(const Level *level);

/* Whether its keys name groups that were measured alike, and not several measures. */
bool names_groups(const Level *level);

/* `is_stream`: the root's items are read one at a time. */
TablePaths paths_find(Run *run, const cJSON *root, const ReadOptions *options, bool is_stream);

/* Adds the other ways to read them, and those that the options ask for. */
void paths_recast(Run *run, TablePaths *paths, const cJSON *root, const Strings *wanted);

/* What a key says its contents run over: head for head_results, both for layer_head_acc. */
Strings key_nouns(Run *run, const char *key);

/* Names the levels that the document explains; "" marks one as keys that are more than numbers. */
void path_name_by_evidence(Run *run, TablePath *path);

/* Lists that nothing explains may show by their lengths and numbers that they run over samples. */
void path_presume_samples(TablePath *path);

/* Names all the levels that need a column. */
void path_name_levels(Run *run, TablePath *path, const ReadOptions *options, bool is_stream);

/* As --select takes it. A table is only ever read by this, so the two cannot differ. */
const char *path_spell(Run *run, const TablePath *path, const cJSON *root,
                       const ReadOptions *options);

/* A path, judged by its first few rows. */
typedef struct {
    TablePath path;
    const char *select;
    const Table *table;
    bool is_whole;   /* those are all its rows */
    size_t order;    /* in which it was tried */
    size_t columns;  /* of numbers that are the rows' own */
    uint64_t digest; /* of those numbers, in whatever order */

    /* Set by trial_judge. */
    ColumnList measures;
    double score;
} Trial;

/* How likely it is to be the table that its author would draw, or that the options ask for. */
void trial_judge(Run *run, Trial *trial, const ReadOptions *options);

/* Whether it takes a mean and its deviation for two samples, a mask for a text, or some fields of a
 * record for layers. */
bool path_is_misread(const TablePath *path);

/* Whether it holds only settings, counts or a lone number. */
bool trial_is_bookkeeping(const Trial *trial);

/* Mostly: a stray word among numbers is an error, not a reason to read something else. */
bool column_holds_numbers(const Column *column);

/* The path that has most of the columns that the options name, and among those the likeliest.
 * The table's `choice` is filled in. Fails if the document holds no numbers. */
const char *json_choose(RowWriter *writer, const cJSON *root);
