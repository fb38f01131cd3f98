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

/* Writes `at` plus the place of each set bit, and then up to SCAN_SLACK of junk. */
typedef void (*ListBits)(uint64_t bits, uint32_t at, uint32_t *places);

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
ALWAYS_INLINE void list_bits(uint64_t bits, uint32_t at, uint32_t *places) {
    while (bits)
        for (int i = 0; i < 4; i++, bits &= bits - 1)
            *places++ = at + (uint32_t)__builtin_ctzll(bits | LAST_BIT);
}

/* Inlined into each caller below, where `match` and `list` become that instruction set's own code.
 */
ALWAYS_INLINE size_t scan_strides(Slice text, char delimiter, Scan *result, Match match,
                                  ListBits list) {
    Scan scan = *result;
    uint64_t quoted_newlines = 0;
    size_t at = 0;
    for (; at + STRIDE <= text.length; at += STRIDE) {
        const char *bytes = text.start + at;
        __builtin_prefetch(text.start + size_min(at + PREFETCH_BYTES, text.length));
        const uint64_t newlines = match(bytes, '\n', '\n', '\n'),
                       ends = match(bytes, '\n', delimiter, delimiter),
                       outside = outside_quotes(bytes, &scan, match);
        list(ends & outside, (uint32_t)at, scan.ends + scan.count);
        scan.count += (size_t)__builtin_popcountll(ends & outside);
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
    return scan_strides(text, delimiter, scan, match_avx2, list_bits);
}

#define AVX512 __attribute__((target("avx512bw,avx512vbmi2,popcnt")))

AVX512 ALWAYS_INLINE uint64_t match_avx512(const char *bytes, char a, char b, char c) {
    const __m512i all = _mm512_loadu_si512(bytes);
    return _mm512_cmpeq_epi8_mask(all, _mm512_set1_epi8(a)) |
           _mm512_cmpeq_epi8_mask(all, _mm512_set1_epi8(b)) |
           _mm512_cmpeq_epi8_mask(all, _mm512_set1_epi8(c));
}

/* One instruction keeps, of the bytes 0 to 63, those whose bits are set. */
AVX512 ALWAYS_INLINE void list_bits_avx512(uint64_t bits, uint32_t at, uint32_t *places) {
    const __m512i counting = _mm512_set_epi64(
        0x3F3E3D3C3B3A3938, 0x3736353433323130, 0x2F2E2D2C2B2A2928, 0x2726252423222120,
        0x1F1E1D1C1B1A1918, 0x1716151413121110, 0x0F0E0D0C0B0A0908, 0x0706050403020100);
    __m512i kept = _mm512_maskz_compress_epi8(bits, counting);
    for (int done = 0; !done || done < __builtin_popcountll(bits); done += SCAN_SLACK) {
        _mm512_storeu_si512(places + done,
                            _mm512_add_epi32(_mm512_cvtepu8_epi32(_mm512_castsi512_si128(kept)),
                                             _mm512_set1_epi32((int)at)));
        kept = _mm512_alignr_epi32(kept, kept, SCAN_SLACK / 4);
    }
}

AVX512 static size_t scan_avx512(Slice text, char delimiter, Scan *scan) {
    return scan_strides(text, delimiter, scan, match_avx512, list_bits_avx512);
}

static size_t scan_vectors(Scanner scanner, Slice text, char delimiter, Scan *scan) {
    if (scanner == SCANNER_AVX512)
        return scan_avx512(text, delimiter, scan);
    return scanner == SCANNER_AVX2 ? scan_avx2(text, delimiter, scan)
                                   : scan_strides(text, delimiter, scan, match_sse2, list_bits);
}

Scanner scanner_best(void) {
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2"))
        return SCANNER_AVX512;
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
    return scan_strides(text, delimiter, scan, match_neon, list_bits);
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
