/* Which of its tables a JSON document most likely means. Each is judged by its first few rows. */
#pragma once

#include "read/json/table_path.h"

Leads leads_find(Run *run, const cJSON *root, const ReadOptions *options);

/* Gives a copy of `lead` its names, from the document and from --axes. With `plainly`, they come
 * from the levels' order alone, as key1, layer and index; spec files rely on those. */
Lead lead_named(Run *run, const Lead *lead, const ReadOptions *options, bool plainly);

/* Names the levels that the document explains; "" marks one as keys that are more than numbers. */
void lead_name_by_evidence(Run *run, Lead *lead, const char *axes);

static inline bool lead_has_level(const Lead *lead, const char *name) {
    for (size_t i = 0; i < lead->levels.count; i++)
        if (str_equal(lead->levels.items[i].name, name))
            return true;
    return false;
}

/* What a key says that its contents run over: head for head_results, and both for layer_head_acc.
 */
Strings key_nouns(Run *run, const char *key);

/* The lead as a --select path. */
const char *lead_path(Run *run, const Lead *lead);

typedef struct {
    Lead lead;
    const Table *table;
    bool is_whole; /* those are all its rows */
    size_t measures;
    const char *first_measure; /* or NULL */
    double score;
    size_t order; /* in which it was tried */
} Trial;

/* Writes those rows as `writer` would, into a table of their own. */
Trial trial_of(const RowWriter *writer, const cJSON *root, const Lead *lead);

/* The lead's path, if --select would read the same rows from it; else NULL. */
const char *trial_exact_path(const RowWriter *writer, const cJSON *root, const Trial *trial);

/* How likely it is to be the table that its author would draw. Counts its measures too. */
double trial_likelihood(Run *run, Trial *trial, bool keeps_lists);

/* How well it has the columns that the options name, or that the first file had. */
double trial_fit(Run *run, const Trial *trial, const ReadOptions *options);

/* The lead that has most of the columns that the options name, and among those the likeliest.
 * The table's `choice` is filled in. Fails if the document holds no numbers. */
Lead json_choose(RowWriter *writer, const cJSON *root, const ReadOptions *options);
