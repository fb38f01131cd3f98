/* Reads the digits of a number such as 12.375 all at once, where the processor can. No branch
 * depends on where its point is, so a column of ragged numbers is as quick as an even one. */
#pragma once

#include "base/str.h"

/* The bytes before a number's end that must be readable, whatever its length. */
enum { DIGITS_ROOM = 33 };

typedef struct {
    uint64_t digits;  /* 12375 */
    ptrdiff_t places; /* 3 */
} Digits;

#ifdef __x86_64__
#include <emmintrin.h>

enum { LANES = 16 };

static inline __m128i lanes_before(const char *end) {
    return _mm_loadu_si128((const void *)(end - LANES));
}

/* A mask of the last `count` lanes, for a count from -LANES to 2 × LANES. */
static inline __m128i last_lanes(ptrdiff_t count) {
    static const int64_t ramp[] = {0, 0, 0, 0, -1, -1, -1, -1};
    return lanes_before((const char *)ramp + 2 * LANES + count);
}

/* A bit for each of the bytes before `end` that is no digit. The last byte has the highest. */
static inline uint32_t non_digits_before(const char *end) {
    const __m128i values = lanes_before(end) ^ _mm_set1_epi8('0');
    return (uint32_t)_mm_movemask_epi8(_mm_adds_epu8(values, _mm_set1_epi8(0x80 - 10)));
}

/* The last sixteen of `count` digits, of which all but `kept` move up to close the point's gap. */
static inline uint64_t sixteen_digits(const char *end, ptrdiff_t count, ptrdiff_t kept) {
    const __m128i stays = last_lanes(kept),
                  text = (lanes_before(end) & stays) | (lanes_before(end - 1) & ~stays),
                  ones = text & last_lanes(count) & _mm_set1_epi8(0x0F),
                  twos = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(10 << 8 | 1)), 8),
                  fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100)),
                  eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours),
                                          _mm_set1_epi32(1 << 16 | 10000));
    const uint64_t halves = (uint64_t)_mm_cvtsi128_si64(eights);
    return (halves & UINT32_MAX) * 100000000 + (halves >> 32);
}

/* False unless the text is digits with at most one point, of which 19 or fewer count. */
static inline bool digits_read(Slice text, Digits *read) {
    const char *end = text.start + text.length;
    const ptrdiff_t length = (ptrdiff_t)text.length;
    if (length < 1 || length > 2 * LANES)
        return false;
    uint32_t others = non_digits_before(end) << LANES;
    if (length > LANES)
        others |= non_digits_before(end - LANES);
    others >>= 2 * LANES - length;
    const ptrdiff_t point = others ? __builtin_ctz(others) : -1, kept = length - 1 - point,
                    count = length - (others != 0);
    if (others && (others & (others - 1) || text.start[point] != '.' || !count))
        return false;
    *read = (Digits){sixteen_digits(end, count, kept), others ? kept : 0};
    if (length <= LANES)
        return true;
    const uint64_t high = sixteen_digits(end - LANES, count - LANES, kept - LANES);
    read->digits += high * UINT64_C(10000000000000000);
    return high < 1000;
}
#else
static inline bool digits_read(Slice text, Digits *read) {
    (void)text, (void)read;
    return false;
}
#endif
