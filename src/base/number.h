/* Plain decimal numbers, to and from text. table/cell.h reads the looser spellings of data. */
#pragma once

#include "base/str.h"

#include <math.h>

typedef struct {
    char text[32];
} NumberText;

/* Reads all of `text` as [sign]digits[.digits][e[sign]digits], correctly rounded.
 * An exponent too large gives an infinity. */
bool number_parse(Slice text, double *value);

/* The same for a finite number that the user typed, perhaps with spaces or a true minus. */
bool number_parse_typed(const char *text, double *value);

/* Reads those fields into the same places of `values`. Returns the first that is no finite number,
 * or `end`. */
size_t numbers_parse(Fields fields, size_t first, size_t end, double *values);

/* The fewest digits that read back as the same double. */
NumberText number_format(double value);

/* What arithmetic would have given without its rounding errors, for telling whether two numbers
 * are one: 0.3 for 0.1 + 0.2, 0.1 for a 32-bit 0.1, and 0 for 0.1 + 0.2 - 0.3. */
double number_without_noise(double value);

bool number_is_whole(double value);
double number_clamp(double value, double low, double high);

static inline size_t count_missing(const double *values, size_t count) {
    size_t missing = 0;
    for (size_t i = 0; i < count; i++)
        missing += isnan(values[i]) ? 1U : 0U;
    return missing;
}

/* The seconds since 1970 of 2025-01, 2025-01-05, 2025-01-05 12:30 or 2025-01-05T12:30:00+01:00.
 * NaN for any other text. */
double date_seconds(const char *text);
