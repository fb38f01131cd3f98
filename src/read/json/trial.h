/* The first few rows of a lead, which are enough to judge it. */
#ifndef READ_JSON_TRIAL_H
#define READ_JSON_TRIAL_H

#include "read/json/lead.h"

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

#endif
