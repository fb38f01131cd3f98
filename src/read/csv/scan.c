#include "read/csv/scan.h"

static void scan_bytes(Slice text, size_t from, char delimiter, Scan *scan) {
    for (size_t at = from; at < text.length; at++) {
        const char c = text.start[at];
        if (c == delimiter || c == '\n')
            scan->ends[scan->count++] = (uint32_t)at;
        scan->newlines += c == '\n';
        scan->returns += c == '\r';
        scan->needs_parser |= c == '"' || c == '\0';
    }
}

#ifdef __x86_64__
#include <immintrin.h>

enum { STRIDE = 64 };

/* One bit for each of STRIDE bytes. */
typedef struct {
    uint64_t delimiters, newlines, returns, awkward;
} Masks;

static inline void record_masks(Masks masks, size_t at, Scan *scan) {
    uint64_t bits = masks.delimiters | masks.newlines;
    uint32_t *end = scan->ends + scan->count;
    scan->count += (size_t)__builtin_popcountll(bits);
    /* Writing a fixed number, some of them junk, is faster than a loop of unpredictable length. */
    do {
        for (int i = 0; i < SCAN_SLACK; i++, bits &= bits - 1)
            *end++ = (uint32_t)at + (uint32_t)__builtin_ctzll(bits | UINT64_C(1) << 63);
    } while (bits);
    scan->newlines += (size_t)__builtin_popcountll(masks.newlines);
    scan->returns += (size_t)__builtin_popcountll(masks.returns);
    scan->needs_parser |= masks.awkward != 0;
}

static inline uint64_t match_sse2(const char *bytes, char c) {
    uint64_t mask = 0;
    for (int at = 0; at < STRIDE; at += 16) {
        const __m128i part = _mm_loadu_si128((const void *)(bytes + at));
        mask |= (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(part, _mm_set1_epi8(c))) << at;
    }
    return mask;
}

__attribute__((target("avx2"))) static inline uint64_t match_avx2(const char *bytes, char c) {
    const __m256i wanted = _mm256_set1_epi8(c);
    const __m256i low = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)bytes), wanted);
    const __m256i high = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)(bytes + 32)), wanted);
    return (uint64_t)(uint32_t)_mm256_movemask_epi8(high) << 32 |
           (uint32_t)_mm256_movemask_epi8(low);
}

/* Inlined into each caller below, where `match` becomes that instruction set's own code. */
__attribute__((always_inline)) static inline size_t
scan_strides(Slice text, char delimiter, Scan *result, uint64_t (*match)(const char *, char)) {
    Scan scan = *result;
    size_t at = 0;
    for (; at + STRIDE <= text.length; at += STRIDE) {
        const char *bytes = text.start + at;
        record_masks((Masks){match(bytes, delimiter), match(bytes, '\n'), match(bytes, '\r'),
                             match(bytes, '"') | match(bytes, '\0')},
                     at, &scan);
    }
    *result = scan;
    return at;
}

__attribute__((target("avx2,bmi,popcnt"))) static size_t scan_avx2(Slice text, char delimiter,
                                                                   Scan *scan) {
    return scan_strides(text, delimiter, scan, match_avx2);
}

static size_t scan_vectors(Scanner scanner, Slice text, char delimiter, Scan *scan) {
    return scanner == SCANNER_AVX2 ? scan_avx2(text, delimiter, scan)
                                   : scan_strides(text, delimiter, scan, match_sse2);
}

Scanner scanner_best(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") ? SCANNER_AVX2
                                                                           : SCANNER_SSE2;
}
#else
Scanner scanner_best(void) {
    return SCANNER_PORTABLE;
}
#endif

void scan_fields(Scanner scanner, Slice text, char delimiter, Scan *scan) {
    size_t done = 0;
    *scan = (Scan){.ends = scan->ends};
#ifdef __x86_64__
    if (scanner != SCANNER_PORTABLE)
        done = scan_vectors(scanner, text, delimiter, scan);
#else
    (void)scanner;
#endif
    scan_bytes(text, done, delimiter, scan);
}
