#include "base/number.h"

#include "base/bytes.h"
#include "base/digits.h"
#include "base/hash.h"

#include <float.h>
#include <glib.h>
#include <stdio.h>

enum { EXACT_POWERS = 22, SAFE_DIGITS = 19, LONGEST_NUMBER = 400, HUGE_EXPONENT = 100000 };

/* Adding 0.1 a thousand times spoils the fourteenth. */
enum { TRUSTED_DIGITS = 13 };

static const double POWERS_OF_TEN[EXACT_POWERS + 1] = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* Signs are as good as random, so a branch on them would be mispredicted. */
static const double SIGNS[] = {1, -1};

static inline const char *read_digits(const char *at, const char *end, uint64_t *digits) {
    uint64_t value = *digits;
    for (unsigned digit; at < end && (digit = (unsigned char)*at - (unsigned)'0') <= 9; at++)
        value = value * 10 + digit;
    *digits = value;
    return at;
}

/* Adds up neighbours three times, so that no step of the sum waits for seven others. */
static inline bool add_eight_digits(uint64_t word, uint64_t scale, uint64_t *digits) {
    if (find_non_digits(word))
        return false;
    word = (word * 10 + (word >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    word = (word * 100 + (word >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    *digits = *digits * scale + (uint32_t)(word * 10000 + (word >> 32));
    return true;
}

/* The digits after a point mostly run to the text's end, so its last eight bytes hold the rest. */
static inline const char *read_fraction(Slice text, const char *at, uint64_t *digits) {
    static const uint32_t scales[] = {1,      10,      100,      1000,     10000,
                                      100000, 1000000, 10000000, 100000000};
    const char *end = text.start + text.length;
    while (end - at > 8 && add_eight_digits(load_digits(at), scales[8], digits))
        at += 8;
    const ptrdiff_t left = end - at;
    if (text.length >= 8 && left > 0 && left <= 8 &&
        add_eight_digits(last_bytes(load_digits(end - 8), (size_t)left), scales[left], digits))
        return end;
    return read_digits(at, end, digits);
}

static bool read_exponent(const char *at, const char *end, ptrdiff_t *places) {
    if (to_lower(*at++) != 'e' || at == end)
        return false;
    const bool negative = *at == '-';
    at += negative || *at == '+';
    const char *first = at;
    ptrdiff_t value = 0;
    for (; at < end && is_digit(*at); at++)
        if (value < HUGE_EXPONENT)
            value = value * 10 + (*at - '0');
    *places -= negative ? -value : value;
    return at == end && at > first;
}

static bool parse_with_library(Slice text, double *value) {
    char copy[LONGEST_NUMBER + 1];
    if (text.length > LONGEST_NUMBER)
        return false;
    memcpy(copy, text.start, text.length);
    copy[text.length] = '\0';
    *value = strtod(copy, NULL);
    return true;
}

static inline double power_of_two(int exponent) {
    return double_of_bits((uint64_t)(exponent + DBL_MAX_EXP - 1) << (DBL_MANT_DIG - 1));
}

/* Python writes 16 or 17 digits, which no double holds. A quotient of whole numbers, with a last
 * bit that says whether anything remains, still rounds correctly. NaN where that cannot be had. */
static inline double long_quotient(uint64_t digits, double power) {
#ifdef __SIZEOF_INT128__
    __extension__ typedef unsigned __int128 Wide;
    const int twos = (int)(double_bits(power) >> (DBL_MANT_DIG - 1)) - DBL_MAX_EXP + 2;
    const uint64_t divisor = (uint64_t)(int64_t)(power * power_of_two(53 - twos));
    const int shift = __builtin_clzll(digits) + 51; /* for 62 or 63 bits of quotient */
    const Wide dividend = (Wide)digits << shift, quotient = dividend / divisor;
    const int64_t bits = (int64_t)quotient | (quotient * divisor != dividend);
    return (double)bits * power_of_two(53 - twos - shift);
#else
    (void)digits, (void)power;
    return NAN;
#endif
}

/* Where both operands are exact doubles, one operation rounds correctly (Clinger's fast path). NaN
 * for what is left to the library. */
static inline double value_of(Digits read) {
    if (labs(read.places) > EXACT_POWERS)
        return NAN;
    const bool is_exact = read.digits <= UINT64_C(1) << DBL_MANT_DIG;
    const double whole = (double)(int64_t)read.digits;
    if (read.places < 0)
        return is_exact ? whole * POWERS_OF_TEN[-read.places] : (double)NAN;
    const double power = POWERS_OF_TEN[read.places];
    return is_exact ? whole / power : long_quotient(read.digits, power);
}

bool number_parse(Slice text, double *value) {
    if (!text.length)
        return false;
    const char *end = text.start + text.length;
    const bool negative = text.start[0] == '-';
    const char *first = text.start + (negative | (text.start[0] == '+'));
    Digits read = {0};
    const char *at = read_digits(first, end, &read.digits);
    ptrdiff_t count = at - first;
    if (at < end && *at == '.') {
        const char *fraction = ++at;
        at = read_fraction(text, at, &read.digits);
        read.places = at - fraction;
        count += read.places;
    }
    if (count == 0 || (at < end && !read_exponent(at, end, &read.places)))
        return false;
    for (; count > SAFE_DIGITS && (*first == '0' || *first == '.'); first++)
        count -= *first == '0';
    const double number = count <= SAFE_DIGITS ? value_of(read) : (double)NAN;
    if (isnan(number))
        return parse_with_library(text, value);
    *value = number * SIGNS[negative];
    return true;
}

/* As numbers_parse, for as long as digits_read can read all but a sign and a usual exponent. */
__attribute__((noinline)) static size_t parse_usual_numbers(Fields fields, size_t first, size_t end,
                                                            double *restrict values) {
    const size_t exponent_bytes = strlen("e-05");
    for (Digits read; first < end; first++) {
        const Slice field = field_at(fields, first);
        if (fields.after[first * fields.stride] < DIGITS_ROOM + exponent_bytes || !field.length)
            break;
        const bool negative = *field.start == '-';
        Slice digits = slice_from(field, negative);
        const char *field_end = field.start + field.length, *exponent = field_end - exponent_bytes;
        ptrdiff_t more_places = 0;
        if (*exponent == 'e' && digits.length > exponent_bytes &&
            read_exponent(exponent, field_end, &more_places))
            digits.length -= exponent_bytes;
        if (!digits_read(digits, &read))
            break;
        read.places += more_places;
        values[first] = value_of(read) * SIGNS[negative];
        if (isnan(values[first]))
            break;
    }
    return first;
}

size_t numbers_parse(Fields fields, size_t first, size_t end, double *restrict values) {
    while ((first = parse_usual_numbers(fields, first, end, values)) < end &&
           number_parse(field_at(fields, first), &values[first]) && isfinite(values[first]))
        first++;
    return first;
}

bool number_parse_typed(const char *text, double *value) {
    Slice rest = slice_trim(slice_of(text));
    const bool true_minus = str_starts(rest.start, "−");
    if (true_minus)
        rest = slice_from(rest, strlen("−"));
    if (!number_parse(rest, value) || !isfinite(*value))
        return false;
    *value = true_minus ? -*value : *value;
    return true;
}

/* Several times faster than printf, for the layers and ids that fill JSON files. */
static NumberText format_whole(double value) {
    NumberText number = {{0}};
    size_t length = value < 0;
    number.text[0] = '-';
    uint64_t rest = (uint64_t)fabs(value);
    for (uint64_t left = rest; left >= 10; left /= 10)
        length++;
    do {
        number.text[length--] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    return number;
}

static NumberText format_millionths(double millionths) {
    const double whole = trunc(fabs(millionths) / 1e6);
    NumberText number = {"-"};
    char *at = stpcpy(number.text + (millionths < 0), format_whole(whole).text);
    /* The leading 1 keeps the zeros after the point, and makes way for it. */
    char *end = stpcpy(at, format_whole(1e6 + fabs(millionths) - whole * 1e6).text);
    *at = '.';
    while (*--end == '0')
        *end = '\0';
    return number;
}

NumberText number_format(double value) {
    if (number_is_whole(value))
        return format_whole(value);
    /* Most saved numbers have a few decimals, which need no search. */
    const double millionths = round(value * 1e6);
    if (fabs(value) >= 1e-4 && fabs(value) < 1e8 && millionths / 1e6 == value)
        return format_millionths(millionths);
    NumberText number;
    for (int digits = 15; digits <= 17; digits++) {
        (void)snprintf(number.text, sizeof number.text, "%.*g", digits, value);
        double back;
        if (number_parse(slice_of(number.text), &back) && back == value)
            break;
    }
    return number;
}

static double round_to_digits(double value, int digits) {
    const int places = digits - 1 - (int)floor(log10(fabs(value)));
    const double scale = abs(places) <= EXACT_POWERS ? POWERS_OF_TEN[abs(places)] : pow(10, places);
    return places < 0 ? round(value / scale) * scale : round(value * scale) / scale;
}

double number_without_noise(double value) {
    const double size = fabs(value);
    /* What is left when numbers near 1 cancel has few bits; a p-value as small has many. */
    if (size < 1e-14 && number_is_whole(value * 0x1p60))
        return 0;
    /* Large numbers may be clocks, whose last digits count. */
    if (!(size >= 1e-30 && size < 1e7) || round(value * 1e6) / 1e6 == value)
        return value;
    const double rounded = round_to_digits(value, TRUSTED_DIGITS);
    if (rounded == value || (double)(float)value != value)
        return rounded;
    const double single = round_to_digits(value, FLT_DIG);
    return (float)single == (float)value ? single : rounded;
}

bool number_is_whole(double value) {
    return fabs(value) < 0x1p53 && value == (double)(int64_t)value;
}

double number_clamp(double value, double low, double high) {
    if (value < low)
        return low;
    return value > high ? high : value;
}

double date_seconds(const char *text) {
    /* GLib wants every field, so this supplies those that the text lacks. */
    char whole[] = "0000-01-01T00:00:00";
    const size_t length = strlen(text);
    if (length < strlen("2025-01") || text[4] != '-')
        return NAN;
    memcpy(whole, text, size_min(length, strlen(whole)));
    GTimeZone *utc = g_time_zone_new_utc();
    GDateTime *date = g_date_time_new_from_iso8601(length < strlen(whole) ? whole : text, utc);
    g_time_zone_unref(utc);
    if (!date)
        return NAN;
    const double seconds =
        (double)g_date_time_to_unix(date) + g_date_time_get_microsecond(date) / 1e6;
    g_date_time_unref(date);
    return seconds;
}
