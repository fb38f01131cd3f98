#include "guess/keys.h"

#include "table/names.h"

#include <stdlib.h>

/* With fewer samples, the picked ones would be much of the table. */
enum { PICKED_SAMPLES = 128, FEWEST_SAMPLES = 3 * PICKED_SAMPLES };

static int compare_hashes(const void *left, const void *right) {
    const uint64_t *a = left, *b = right;
    return *a < *b ? -1 : *a > *b;
}

static uint64_t highest_picked_hash(Run *run, const Dictionary *ids) {
    uint64_t *hashes = NEW_ARRAY(run, uint64_t, ids->spellings.count);
    for (size_t i = 0; i < ids->spellings.count; i++)
        hashes[i] = spelling_hash(&ids->spellings.items[i]);
    qsort(hashes, ids->spellings.count, sizeof *hashes, compare_hashes);
    const uint64_t highest = hashes[PICKED_SAMPLES - 1];
    run_release(run, hashes);
    return highest;
}

const Column *table_find_sample_ids(const Table *table, size_t most) {
    const Column *texts = NULL;
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = table->columns.items[i];
        const size_t count = column->dictionary->spellings.count;
        if (column->plain || count < FEWEST_SAMPLES || count > most ||
            name_kind(column->name) != NAME_SAMPLE)
            continue;
        if (!column_is_mostly_text(column))
            return column;
        texts = texts ? texts : column;
    }
    return texts;
}

Rows column_rows_among(Run *run, const Column *column, const bool *is_marked) {
    Rows rows = {0};
    Code batch[CODE_BATCH];
    for (size_t first = 0; first < column->codes.count; first += CODE_BATCH) {
        const size_t length = size_min(CODE_BATCH, column->codes.count - first);
        codes_read(&column->codes, first, length, batch);
        for (size_t i = 0; i < length; i++)
            if (is_marked[batch[i]])
                PUSH(run, rows, (Row)(first + i));
    }
    return rows;
}

static void forget_other_spellings(Run *run, Column *column) {
    const Spelling *old = column->dictionary->spellings.items;
    Groups values = groups_by_one(run, column);
    column->dictionary = dictionary_create(run);
    FOR_EACH(const Row, row, values.first_rows) {
        const Spelling *spelling = &old[codes_at(&column->codes, *row)];
        dictionary_add(run, column->dictionary, (Slice){spelling->text, spelling->length},
                       spelling->cell);
    }
    codes_release(run, &column->codes);
    column->codes = values.of_row;
}

Table *table_pick_samples(Run *run, const Table *table, const Column *ids) {
    const uint64_t highest = highest_picked_hash(run, ids->dictionary);
    bool *is_picked = NEW_ARRAY(run, bool, ids->dictionary->spellings.count);
    for (size_t i = 0; i < ids->dictionary->spellings.count; i++)
        is_picked[i] = spelling_hash(&ids->dictionary->spellings.items[i]) <= highest;
    const Rows rows = column_rows_among(run, ids, is_picked);
    Table *picked = table_take(run, table, rows.items, rows.count);
    for (size_t i = 0; i < picked->columns.count; i++) {
        Column *column = picked->columns.items[i];
        if (column->plain)
            continue;
        forget_other_spellings(run, column);
        /* A number for each row is plain only if enough rows were read, which must not matter. */
        if (column->dictionary->spellings.count == picked->rows && !column_is_mostly_text(column))
            column_turn_plain(run, column);
    }
    run_release(run, rows.items);
    return picked;
}
