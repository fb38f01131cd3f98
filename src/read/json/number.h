/* Finds the end of a JSON number. Most values are numbers, so it is all inline. */
#pragma once

#include "base/bytes.h"
#include "base/str.h"

#include <float.h>

/* cJSON refuses longer ones. */
enum { LONGEST_JSON_NUMBER = 60 };

static inline const char *skip_digits(const char *at) {
    while (is_digit(*at))
        at++;
    return at;
}

/* Up to `limit`, a word at a time may be read. */
static inline const char *skip_decimals(const char *at, const char *limit) {
    for (; limit - at >= WORD_BYTES; at += WORD_BYTES)
        if (find_non_digits(load_digits(at)))
            return at + first_flagged(find_non_digits(load_digits(at)));
    return skip_digits(at);
}

/* Leaves out exponents that may overflow. */
static inline const char *skip_exponent(const char *at) {
    const char *digits = at + 1 + (at[1] == '-' || at[1] == '+'), *end = skip_digits(digits);
    return end > digits && (at[1] == '-' || end - digits < 3) ? end : NULL;
}

/* `cell_end` leaves out the last zeros of 0.50 and 2.0, so that the dictionary finds the cells 0.5
 * and 2. */
static inline const char *skip_number(const char *start, const char *limit, const char **cell_end) {
    const char *first = start + (*start == '-'), *point = skip_digits(first);
    if (point == first || (point > first + 1 && *first == '0'))
        return NULL;
    const char *end = *point == '.' && is_digit(point[1]) ? skip_decimals(point + 1, limit) : point;
    const char *kept = end;
    if (*end == 'e' || *end == 'E') {
        kept = end = skip_exponent(end);
    } else if (end > point && end - start <= DBL_DIG) {
        kept -= kept[-1] == '0'; /* one in ten has one, which no branch could foresee */
        while (kept[-1] == '0')
            kept--;
        kept -= kept[-1] == '.';
    }
    *cell_end = kept;
    return end && end - start <= LONGEST_JSON_NUMBER ? end : NULL;
}
