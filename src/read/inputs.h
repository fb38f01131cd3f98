/* The read stage: all of each part's input as one table. */
#pragma once

#include "read/files.h"
#include "spec/settings.h"
#include "table/table.h"

typedef struct {
    const Table **tables; /* per part; each has at least one row */
    Dependencies read;
} Inputs;

/* For each of `count` parts, joins `in_memory`, which may be NULL, and its files by column name.
 * Captures and `file` become columns. `spec_files` only head the list of what was read. */
Inputs inputs_read(Run *run, const ReadOptions *parts, size_t count, const Table *in_memory,
                   const Strings *spec_files);
