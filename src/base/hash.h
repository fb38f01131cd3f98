/* Hashing and pseudo-random numbers. Neither is cryptographic. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define GOLDEN_RATIO_64 UINT64_C(0x9E3779B97F4A7C15)

/* The output function of SplitMix64 (Steele, Lea and Flood, 2014). */
static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}

static inline uint64_t hash_combine(uint64_t hash, uint64_t value) {
    return hash_mix(hash + GOLDEN_RATIO_64 + hash_mix(value));
}

static inline uint64_t double_bits(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline double double_of_bits(uint64_t bits) {
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Texts of one length up to eight bytes never collide: their bytes are the hash. */
static inline uint64_t hash_bytes(const char *bytes, size_t length) {
    uint64_t hash = 0, word;
    if (length > sizeof word) {
        for (size_t at = 0; at + sizeof word < length; at += sizeof word) {
            memcpy(&word, bytes + at, sizeof word);
            hash = (hash ^ word) * GOLDEN_RATIO_64;
            hash ^= hash >> 29;
        }
        memcpy(&word, bytes + length - sizeof word, sizeof word);
        return hash ^ word;
    }
    if (length >= 4) {
        uint32_t head, tail;
        memcpy(&head, bytes, sizeof head);
        memcpy(&tail, bytes + length - sizeof tail, sizeof tail);
        return (uint64_t)head << 32 | tail;
    }
    const unsigned char *few = (const unsigned char *)bytes;
    return length ? (uint64_t)few[0] << 16 | (uint64_t)few[length / 2] << 8 | few[length - 1] : 0;
}

/* A slot in a table of 2^bits. */
static inline size_t hash_slot(uint64_t hash, unsigned bits) {
    return (size_t)((hash ^ hash >> 32) * GOLDEN_RATIO_64 >> (64 - bits));
}

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    return hash_mix(random->state += GOLDEN_RATIO_64);
}

/* From 0 up to 1. */
static inline double random_share(Random *random) {
    return (double)(random_next(random) >> 11) / 0x1p53;
}
