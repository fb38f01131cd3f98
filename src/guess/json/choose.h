/* Which of its tables a JSON document most likely means. Each is judged by its first few rows. */
#pragma once

#include "read/json/table_path.h"

TablePaths paths_find(Run *run, const cJSON *root, const ReadOptions *options);

/* Gives a copy of `path` its names, from the document and from --axes. With `plainly`, they come
 * from the levels' order alone, as key1, layer and index; spec files rely on those. */
TablePath path_named(Run *run, const TablePath *path, const ReadOptions *options, bool plainly);

/* Names the levels that the document explains; "" marks one as keys that are more than numbers. */
void path_name_by_evidence(Run *run, TablePath *path, const char *axes);

static inline bool path_has_level(const TablePath *path, const char *name) {
    for (size_t i = 0; i < path->levels.count; i++)
        if (str_equal(path->levels.items[i].name, name))
            return true;
    return false;
}

/* What a key says that its contents run over: head for head_results, and both for layer_head_acc.
 */
Strings key_nouns(Run *run, const char *key);

/* As --select would spell it. */
const char *path_as_select(Run *run, const TablePath *path);

typedef struct {
    TablePath path;
    const Table *table;
    bool is_whole; /* those are all its rows */
    size_t measures;
    const char *first_measure; /* or NULL */
    double score;
    size_t order; /* in which it was tried */
} Trial;

/* Writes those rows as `writer` would, into a table of their own. */
Trial trial_of(const RowWriter *writer, const cJSON *root, const TablePath *path);

/* That spelling, if --select would read the same rows by it; else NULL. */
const char *trial_exact_select(const RowWriter *writer, const cJSON *root, const Trial *trial);

/* How likely it is to be the table that its author would draw. Counts its measures too. */
double trial_likelihood(Run *run, Trial *trial, bool keeps_lists);

/* How well it has the columns that the options name, or that the first file had. */
double trial_fit(Run *run, const Trial *trial, const ReadOptions *options);

/* The path that has most of the columns that the options name, and among those the likeliest.
 * The table's `choice` is filled in. Fails if the document holds no numbers. */
TablePath json_choose(RowWriter *writer, const cJSON *root, const ReadOptions *options);
