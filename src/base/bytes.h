/* Eight bytes of text at a time, as one word with the first byte lowest. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

enum { WORD_BYTES = 8 };

static inline uint64_t load_word(const char *at) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* With all but that many of its last bytes cleared. */
static inline uint64_t last_bytes(uint64_t word, size_t count) {
    static const uint64_t masks[WORD_BYTES + 1] = {0,
                                                   UINT64_MAX << 56,
                                                   UINT64_MAX << 48,
                                                   UINT64_MAX << 40,
                                                   UINT64_MAX << 32,
                                                   UINT64_MAX << 24,
                                                   UINT64_MAX << 16,
                                                   UINT64_MAX << 8,
                                                   UINT64_MAX};
    return word & masks[count];
}

/* With each digit as its value. */
static inline uint64_t load_digits(const char *at) {
    return load_word(at) ^ EACH_BYTE('0');
}

/* These two flag the first such byte, and perhaps wrongly some after it. */
static inline uint64_t find_non_digits(uint64_t digits) {
    return ((digits + EACH_BYTE(0x76)) | digits) & EACH_BYTE(0x80);
}

static inline uint64_t find_bytes_below(uint64_t word, uint8_t limit) {
    return (word - EACH_BYTE(limit)) & ~word & EACH_BYTE(0x80);
}

/* The place of the first byte that is not 0. */
static inline size_t first_flagged(uint64_t flags) {
    return (size_t)__builtin_ctzll(flags) / 8;
}
