/* All the rows of a few of a large table's samples. They show its structure as well as the whole
 * does. */
#pragma once

#include "table/table.h"

enum {
    LARGE_ROWS = 200000, /* a table with more is large */
    TRACKED_LABELS = 64, /* a column with no more values holds labels, not ids */
};

/* The first column that is named as a sample's id is, and has many spellings but at most `most`.
 * Numbers come before text. NULL if there is none. */
const Column *table_find_sample_ids(const Table *table, size_t most);

/* The rows whose code is marked. */
Rows column_rows_among(Run *run, const Column *column, const bool *is_marked);

/* The rows of the samples whose ids have the lowest hashes, with dictionaries that hold nothing of
 * the other rows. */
Table *table_pick_samples(Run *run, const Table *table, const Column *ids);
