/* The distinct spellings of a column, numbered in order of first appearance. */
#pragma once

#include "base/bytes.h"
#include "base/hash.h"
#include "table/cell.h"
#include "table/codes.h"

#include <float.h>

typedef struct {
    const char *text; /* the word that ends with it may be read, however short it is */
    size_t length;
    Cell cell;
} Spelling;

/* Unlike its code, this does not depend on the order of the rows. */
static inline uint64_t spelling_hash(const Spelling *spelling) {
    return hash_combine(spelling->length, hash_bytes(spelling->text, spelling->length));
}

/* An id of more digits than a double holds must keep its spelling. */
static inline bool spelling_is_long_id(const Spelling *spelling) {
    return spelling->length > DBL_DIG && fabs(spelling->cell.number) >= 0x1p53 &&
           !memchr(spelling->text, '.', spelling->length);
}

typedef struct {
    uint64_t hash;
    uint32_t size; /* the text's length plus one; 0 in an empty slot */
    Code code;
} DictionarySlot;

typedef struct {
    ARRAY(Spelling) spellings;
    DictionarySlot *slots; /* 2^bits of them */
    unsigned bits;
    char *pool; /* unused room for more text */
    size_t pool_left;
} Dictionary;

Dictionary *dictionary_create(Run *run);

/* Gives back all but its texts, which last as long as the run. */
void dictionary_release(Run *run, Dictionary *dictionary);

/* The same texts, with cells of its own to change. No text may be added to it. */
Dictionary *dictionary_view(Run *run, const Dictionary *dictionary);

/* Adds a text that the dictionary lacks. */
Code dictionary_add(Run *run, Dictionary *dictionary, Slice text, Cell cell);

/* Whether two texts of that length start and end with the same `bytes`. */
static inline bool ends_equal(const char *a, const char *b, size_t length, size_t bytes) {
    return memcmp(a, b, bytes) == 0 && memcmp(a + length - bytes, b + length - bytes, bytes) == 0;
}

/* Most cells are short enough to compare without a call. */
static inline bool bytes_equal(const char *a, const char *b, size_t length) {
    const size_t half = WORD_BYTES / 2, pair = 2 * WORD_BYTES;
    if (length < half)
        return !length || (a[length / 2] == b[length / 2] && ends_equal(a, b, length, 1));
    if (length <= WORD_BYTES)
        return ends_equal(a, b, length, half);
    if (length <= pair)
        return ends_equal(a, b, length, WORD_BYTES);
    for (size_t at = 0; at + pair < length; at += pair)
        if (memcmp(a + at, b + at, pair) != 0)
            return false;
    return memcmp(a + length - pair, b + length - pair, pair) == 0;
}

static inline bool spelling_is(const Spelling *spelling, Slice text) {
    return spelling->length == text.length && bytes_equal(spelling->text, text.start, text.length);
}

/* The text's code, or NO_CODE. Threads may search at once while none adds. */
static inline Code dictionary_find(const Dictionary *dictionary, Slice text) {
    const uint64_t hash = hash_bytes(text.start, text.length);
    const size_t mask = ((size_t)1 << dictionary->bits) - 1;
    for (size_t at = hash_slot(hash, dictionary->bits);; at = (at + 1) & mask) {
        const DictionarySlot *slot = &dictionary->slots[at];
        if (slot->hash == hash && slot->size == text.length + 1 &&
            (text.length <= sizeof hash ||
             spelling_is(&dictionary->spellings.items[slot->code], text)))
            return slot->code;
        if (slot->size == 0)
            return NO_CODE;
    }
}

/* Where a search for the text starts, so that it can be fetched from memory ahead. */
static inline const DictionarySlot *dictionary_slot(const Dictionary *dictionary, Slice text) {
    return &dictionary->slots[hash_slot(hash_bytes(text.start, text.length), dictionary->bits)];
}

/* The text's code, which is the old count of spellings if the text had to be added. */
static inline Code dictionary_intern(Run *run, Dictionary *dictionary, Slice text) {
    const Code known = dictionary_find(dictionary, text);
    return known != NO_CODE ? known : dictionary_add(run, dictionary, text, (Cell){0});
}
