#include "table/numbering.h"

#include "base/parallel.h"

#include <stdatomic.h>

/* Returns how many of the keys may differ: just one in most batches of a sorted table. */
static size_t read_keys(const Keys *keys, size_t first, size_t count, Code *restrict batch) {
    Code codes[CODE_BATCH], place = 1, shared = 0;
    size_t varying = 1;
    memset(batch, 0, count * sizeof *batch);
    for (size_t d = 0; d < keys->digits.count; place *= (Code)keys->digits.items[d++].radix) {
        const Codes *digit = keys->digits.items[d].codes;
        if (codes_are_level(digit, first, count)) {
            shared += codes_at(digit, first) * place;
            continue;
        }
        varying = count;
        codes_read(digit, first, count, codes);
        for (size_t i = 0; i < count; i++)
            batch[i] += codes[i] * place;
    }
    for (size_t i = 0; shared && i < count; i++)
        batch[i] += shared;
    return varying;
}

typedef struct {
    const Keys *keys;
    Codes of_row; /* the keys, and then their groups */

    /* For each key, its first row so far, inverted so that 0 is none; and then its group. */
    _Atomic Row *by_key;
    Rows *claims; /* for each part, the rows that were first when it came to them */
} Numbering;

static bool claim_key(_Atomic Row *first, Row row) {
    Row known = atomic_load_explicit(first, memory_order_relaxed);
    while (known < ~row)
        if (atomic_compare_exchange_weak(first, &known, ~row))
            return true;
    return false;
}

static void claim_keys(Run *run, void *context, Stretch rows) {
    Numbering *numbering = context;
    _Atomic Row *by_key = numbering->by_key;
    Rows claims = {0};
    Code batch[CODE_BATCH];
    for (size_t first = rows.first; first < rows.end; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, rows.end - first),
                     varying = read_keys(numbering->keys, first, count, batch);
        for (size_t i = 0; i < varying; i++)
            if (claim_key(&by_key[batch[i]], (Row)(first + i)))
                PUSH(run, claims, (Row)(first + i));
        codes_write(&numbering->of_row, first, count, batch);
    }
    numbering->claims[rows.part] = claims;
}

static void replace_keys(Run *run, void *context, Stretch rows) {
    (void)run;
    Numbering *numbering = context;
    _Atomic Row *by_key = numbering->by_key;
    Code batch[CODE_BATCH];
    for (size_t first = rows.first; first < rows.end; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, rows.end - first);
        codes_read(&numbering->of_row, first, count, batch);
        for (size_t i = 0; i < count; i++)
            batch[i] = atomic_load_explicit(&by_key[batch[i]], memory_order_relaxed);
        codes_write(&numbering->of_row, first, count, batch);
    }
}

Groups number_keys(Run *run, const Keys *keys) {
    const size_t parts = parallel_parts(run, keys->rows);
    Numbering numbering = {keys, codes_create(run, keys->rows, (Code)(keys->count - 1)),
                           NEW_ARRAY(run, _Atomic Row, keys->count), NEW_ARRAY(run, Rows, parts)};
    parallel_stretches(run, keys->rows, parts, claim_keys, &numbering);
    Rows firsts = numbering.claims[0]; /* which no other part can have beaten */
    for (size_t part = 1; part < parts; part++) {
        FOR_EACH(const Row, row, numbering.claims[part])
            if (numbering.by_key[codes_at(&numbering.of_row, *row)] == ~*row)
                PUSH(run, firsts, *row);
        run_release(run, numbering.claims[part].items);
    }
    bool keys_are_groups = true;
    for (Code group = 0; group < firsts.count; group++) {
        const Code key = codes_at(&numbering.of_row, firsts.items[group]);
        atomic_store_explicit(&numbering.by_key[key], group, memory_order_relaxed);
        keys_are_groups &= key == group;
    }
    if (!keys_are_groups)
        parallel_stretches(run, keys->rows, parts, replace_keys, &numbering);
    run_release(run, numbering.claims);
    run_release(run, (Row *)numbering.by_key);
    return (Groups){numbering.of_row, firsts};
}

typedef struct {
    const Keys *keys;
    size_t words;   /* for each part */
    uint64_t *seen; /* a bit for each part and key */
    atomic_bool repeats;
} Sightings;

static void mark_keys(Run *run, void *context, Stretch rows) {
    (void)run;
    Sightings *sightings = context;
    uint64_t *seen = sightings->seen + rows.part * sightings->words, again = 0;
    touch_pages(seen, sightings->words * sizeof *seen);
    Code batch[CODE_BATCH];
    for (size_t first = rows.first; first < rows.end && !sightings->repeats; first += CODE_BATCH) {
        const size_t count = size_min(CODE_BATCH, rows.end - first);
        read_keys(sightings->keys, first, count, batch);
        /* Neighbours share a word, and would each wait for the one before. */
        for (size_t lane = 0; lane < 64; lane++) {
            for (size_t i = lane; i < count; i += 64) {
                const uint64_t bit = UINT64_C(1) << batch[i] % 64;
                again |= seen[batch[i] / 64] & bit;
                seen[batch[i] / 64] |= bit;
            }
        }
        if (again)
            sightings->repeats = true;
    }
}

bool keys_repeat(Run *run, const Keys *keys) {
    /* Where few of the keys occur, a set of bits for each core would outweigh the rows. */
    const size_t words = keys->count / 64 + 1,
                 parts = size_min(parallel_parts(run, keys->rows), keys->rows / words + 1);
    Sightings sightings = {keys, words, NEW_ARRAY(run, uint64_t, parts * words), false};
    parallel_stretches(run, keys->rows, parts, mark_keys, &sightings);
    uint64_t again = sightings.repeats, *seen = sightings.seen;
    for (size_t part = 1; part < parts && !again; part++) {
        for (size_t i = 0; i < words; i++) {
            again |= seen[i] & seen[part * words + i];
            seen[i] |= seen[part * words + i];
        }
    }
    run_release(run, seen);
    return again != 0;
}

typedef struct {
    uint64_t key;
    Code group; /* plus one; 0 in an empty slot */
} KeySlot;

typedef struct {
    KeySlot *slots;
    unsigned bits;
    Groups groups;
} HashTable;

static KeySlot *find_slot(KeySlot *slots, unsigned bits, uint64_t key) {
    size_t at = hash_slot(key, bits);
    while (slots[at].group && slots[at].key != key)
        at = (at + 1) & (((size_t)1 << bits) - 1);
    return &slots[at];
}

static void grow_slots(Run *run, HashTable *table) {
    enum { FIRST_BITS = 8 };
    const unsigned bits = table->slots ? table->bits + 1 : FIRST_BITS;
    KeySlot *slots = NEW_ARRAY(run, KeySlot, (size_t)1 << bits);
    touch_pages(slots, sizeof *slots << bits);
    for (size_t i = 0; table->slots && i < (size_t)1 << table->bits; i++)
        if (table->slots[i].group)
            *find_slot(slots, bits, table->slots[i].key) = table->slots[i];
    run_release(run, table->slots);
    table->slots = slots;
    table->bits = bits;
}

/* `plain` gives the keys; or if it is NULL, the two lists of codes do. */
static Groups number_by_hash(Run *run, const Column *plain, const Codes *one, const Codes *other) {
    HashTable table = {0};
    Rows *firsts = &table.groups.first_rows;
    const size_t rows = plain ? plain->numbers.count : one->count;
    Code batch[CODE_BATCH];
    for (size_t row = 0; row < rows; row++) {
        const uint64_t key = plain ? column_key(plain, row)
                                   : (uint64_t)codes_at(one, row) << 32 | codes_at(other, row);
        if (!table.slots || 2 * firsts->count >= (size_t)1 << table.bits)
            grow_slots(run, &table);
        KeySlot *slot = find_slot(table.slots, table.bits, key);
        if (!slot->group) {
            PUSH(run, *firsts, (Row)row);
            *slot = (KeySlot){key, (Code)firsts->count};
        }
        batch[row % CODE_BATCH] = slot->group - 1;
        if ((row + 1) % CODE_BATCH == 0 || row + 1 == rows)
            codes_append(run, &table.groups.of_row, batch, row % CODE_BATCH + 1,
                         (Code)firsts->count - 1);
    }
    run_release(run, table.slots);
    return table.groups;
}

Groups number_values(Run *run, const Column *plain) {
    return number_by_hash(run, plain, NULL, NULL);
}

Groups number_pairs(Run *run, const Codes *one, const Codes *other) {
    return number_by_hash(run, NULL, one, other);
}
