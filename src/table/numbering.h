/* Numbers the rows' keys in order of first appearance. table/groups.h says which rows share one. */
#pragma once

#include "table/column.h"

typedef struct {
    Codes of_row;
    Rows first_rows; /* one per group */
} Groups;

/* One digit of a row's key, in a mixed radix: layer 3 of 32 in model 1 is the key 3 + 32 × 1. */
typedef struct {
    const Codes *codes;
    uint64_t radix;
} Digit;

typedef struct {
    ARRAY(Digit) digits;
    uint64_t count; /* of all keys that they can spell; at most 2^32 */
    size_t rows;
} Keys;

/* Takes four bytes for each possible key, and all cores. */
Groups number_keys(Run *run, const Keys *keys);

/* Takes a bit for each possible key, and all cores. */
bool keys_repeat(Run *run, const Keys *keys);

/* By a hash table, for the keys that are too many to list. */
Groups number_values(Run *run, const Column *plain);
Groups number_pairs(Run *run, const Codes *one, const Codes *other);
