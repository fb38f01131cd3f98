/* How a plain column stores what is no number: in the payload of a NaN. */
#pragma once

#include "table/dictionary.h"

#define QUIET_NAN UINT64_C(0x7FF8000000000000)
#define HASH_FLAG (UINT64_C(1) << 50)

static inline double boxed(Code code) {
    return double_of_bits(QUIET_NAN | ((uint64_t)code + 1));
}

/* Free text, of which only a hash is kept. */
static inline double boxed_hash(Slice text) {
    const uint64_t hash = hash_combine(text.length, hash_bytes(text.start, text.length));
    return double_of_bits(QUIET_NAN | HASH_FLAG | (hash & (HASH_FLAG - 1)));
}

static inline bool is_boxed_hash(double value) {
    return isnan(value) && double_bits(value) & HASH_FLAG;
}

/* NO_CODE for a number, a hash or a bare NaN. */
static inline Code unboxed(double value) {
    return isnan(value) && !is_boxed_hash(value) ? (Code)double_bits(value) - 1 : NO_CODE;
}
