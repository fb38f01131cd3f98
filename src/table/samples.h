/* All the rows of a few of a large table's samples. They show its structure as well as the whole
 * does, and can be picked out while the table is read. */
#ifndef TABLE_SAMPLES_H
#define TABLE_SAMPLES_H

#include "table/table.h"

enum {
    LARGE_ROWS = 200000, /* a table with more is large */
    PICKED_SAMPLES = 128,
    TRACKED_LABELS = 64, /* a column with no more values holds labels, not ids */
};

/* The samples whose ids have the lowest hashes, among those that were offered so far. */
typedef struct {
    uint64_t lowest[PICKED_SAMPLES]; /* in order */
    size_t count;
} Picker;

uint64_t sample_hash(const Spelling *id);
void picker_offer(Picker *picker, uint64_t hash);

/* A picker that was offered each spelling of `ids`. */
Picker picker_of(const Column *ids);

/* The highest hash that is picked. It only falls as more are offered. */
static inline uint64_t picker_limit(const Picker *picker) {
    return picker->count < PICKED_SAMPLES ? UINT64_MAX : picker->lowest[PICKED_SAMPLES - 1];
}

/* The first column that is named as a sample's id is, and has many spellings but at most `most`.
 * Numbers come before text. NULL if there is none. */
const Column *table_find_sample_ids(const Table *table, size_t most);

/* The rows whose code is marked. */
Rows column_rows_among(Run *run, const Column *column, const bool *is_marked);

/* The rows of the picked samples, with dictionaries that hold nothing of the other rows. */
Table *table_pick_samples(Run *run, const Table *table, const Column *ids);

#endif
