#include "read/csv/scan.h"

#define ALWAYS_INLINE __attribute__((always_inline)) static inline

#define LAST_BIT (UINT64_C(1) << 63)

enum { STRIDE = 64, PREFETCH_BYTES = 1024 };

static void scan_bytes(Slice text, size_t from, char delimiter, Scan *scan) {
    for (size_t at = from; at < text.length; at++) {
        const char c = text.start[at];
        scan->quotes += c == '"';
        scan->has_nul |= c == '\0';
        if (scan->quotes % 2) {
            scan->has_quoted_newline |= c == '\n';
            continue;
        }
        if (c == delimiter || c == '\n')
            scan->ends[scan->count++] = (uint32_t)at;
        scan->newlines += c == '\n';
        scan->returns += c == '\r';
    }
}

/* One bit for each of STRIDE bytes, set where it is one of the three. */
typedef uint64_t (*Match)(const char *bytes, char a, char b, char c);

/* Each bit becomes the parity of the bits up to it: 01000100 gives 00111100. */
ALWAYS_INLINE uint64_t running_parity(uint64_t bits) {
    for (unsigned shift = 1; shift < STRIDE; shift *= 2)
        bits ^= bits << shift;
    return bits;
}

/* Counts the rarer bytes, and returns the bits of those that stand outside quotes. */
ALWAYS_INLINE uint64_t outside_quotes(const char *bytes, Scan *scan, Match match) {
    if (!match(bytes, '"', '\r', '\0'))
        return scan->quotes % 2 - 1;
    const uint64_t quotes = match(bytes, '"', '"', '"'),
                   outside = running_parity(quotes) ^ (scan->quotes % 2 - 1);
    scan->quotes += (size_t)__builtin_popcountll(quotes);
    if (match(bytes, '\r', '\0', '\0')) {
        scan->returns += (size_t)__builtin_popcountll(match(bytes, '\r', '\r', '\r') & outside);
        scan->has_nul |= match(bytes, '\0', '\0', '\0') != 0;
    }
    return outside;
}

/* Writing a fixed number, some of them junk, is faster than a loop of unpredictable length. The
 * last bit spares a test for zero, which the compiler would make a branch. */
ALWAYS_INLINE void record_ends(uint64_t bits, size_t at, Scan *scan) {
    uint32_t *end = scan->ends + scan->count;
    scan->count += (size_t)__builtin_popcountll(bits);
    while (bits)
        for (int i = 0; i < SCAN_SLACK; i++, bits &= bits - 1)
            *end++ = (uint32_t)at + (uint32_t)__builtin_ctzll(bits | LAST_BIT);
}

/* Inlined into each caller below, where `match` becomes that instruction set's own code. */
ALWAYS_INLINE size_t scan_strides(Slice text, char delimiter, Scan *result, Match match) {
    Scan scan = *result;
    uint64_t quoted_newlines = 0;
    size_t at = 0;
    for (; at + STRIDE <= text.length; at += STRIDE) {
        const char *bytes = text.start + at;
        __builtin_prefetch(text.start + size_min(at + PREFETCH_BYTES, text.length));
        const uint64_t newlines = match(bytes, '\n', '\n', '\n'),
                       ends = match(bytes, '\n', delimiter, delimiter),
                       outside = outside_quotes(bytes, &scan, match);
        record_ends(ends & outside, at, &scan);
        scan.newlines += (size_t)__builtin_popcountll(newlines & outside);
        quoted_newlines |= newlines & ~outside;
    }
    scan.has_quoted_newline = quoted_newlines != 0;
    *result = scan;
    return at;
}

#if defined(__x86_64__)
#include <immintrin.h>

ALWAYS_INLINE uint64_t match_sse2(const char *bytes, char a, char b, char c) {
    uint64_t mask = 0;
    for (int at = 0; at < STRIDE; at += 16) {
        const __m128i part = _mm_loadu_si128((const void *)(bytes + at)),
                      found = _mm_cmpeq_epi8(part, _mm_set1_epi8(a)) |
                              _mm_cmpeq_epi8(part, _mm_set1_epi8(b)) |
                              _mm_cmpeq_epi8(part, _mm_set1_epi8(c));
        mask |= (uint64_t)_mm_movemask_epi8(found) << at;
    }
    return mask;
}

__attribute__((target("avx2"))) ALWAYS_INLINE uint64_t match_avx2(const char *bytes, char a, char b,
                                                                  char c) {
    uint64_t mask = 0;
    for (int at = 0; at < STRIDE; at += 32) {
        const __m256i part = _mm256_loadu_si256((const void *)(bytes + at)),
                      found = _mm256_cmpeq_epi8(part, _mm256_set1_epi8(a)) |
                              _mm256_cmpeq_epi8(part, _mm256_set1_epi8(b)) |
                              _mm256_cmpeq_epi8(part, _mm256_set1_epi8(c));
        mask |= (uint64_t)(uint32_t)_mm256_movemask_epi8(found) << at;
    }
    return mask;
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
#elif defined(__aarch64__) && defined(__AARCH64EL__)
#include <arm_neon.h>

/* NEON cannot gather a bit from each byte. So each byte keeps the bit of its place among eight,
 * and three rounds of adding neighbours fold eight bytes into one. */
ALWAYS_INLINE uint64_t match_neon(const char *bytes, char a, char b, char c) {
    const uint8x16_t places = vreinterpretq_u8_u64(vdupq_n_u64(UINT64_C(0x8040201008040201)));
    uint8x16_t found[STRIDE / 16];
    for (size_t i = 0; i < COUNT_OF(found); i++) {
        const uint8x16_t part = vld1q_u8((const uint8_t *)bytes + 16 * i);
        found[i] = places & (vceqq_u8(part, vdupq_n_u8((uint8_t)a)) |
                             vceqq_u8(part, vdupq_n_u8((uint8_t)b)) |
                             vceqq_u8(part, vdupq_n_u8((uint8_t)c)));
    }
    const uint8x16_t fours =
        vpaddq_u8(vpaddq_u8(found[0], found[1]), vpaddq_u8(found[2], found[3]));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)), 0);
}

static size_t scan_vectors(Scanner scanner, Slice text, char delimiter, Scan *scan) {
    (void)scanner;
    return scan_strides(text, delimiter, scan, match_neon);
}

Scanner scanner_best(void) {
    return SCANNER_NEON;
}
#else
static size_t scan_vectors(Scanner scanner, Slice text, char delimiter, Scan *scan) {
    (void)scanner, (void)text, (void)delimiter, (void)scan;
    return 0;
}

Scanner scanner_best(void) {
    return SCANNER_PORTABLE;
}
#endif

void scan_fields(Scanner scanner, Slice text, char delimiter, Scan *scan) {
    *scan = (Scan){.ends = scan->ends};
    const size_t done =
        scanner == SCANNER_PORTABLE ? 0 : scan_vectors(scanner, text, delimiter, scan);
    scan_bytes(text, done, delimiter, scan);
}
