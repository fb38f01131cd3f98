#include "read/json/values.h"

#include "base/number.h"

#include <float.h>
#include <glib.h>
#include <string.h>

/* cJSON refuses longer ones. */
enum { LONGEST_NUMBER = 60 };

static inline const char *skip_digits(const char *at) {
    while (is_digit(*at))
        at++;
    return at;
}

/* Leaves out exponents that may overflow. */
static inline const char *skip_number(const char *start) {
    const char *first = start + (*start == '-'), *at = skip_digits(first);
    if (at == first || (*first == '0' && at > first + 1))
        return NULL;
    if (*at == '.' && is_digit(at[1]))
        at = skip_digits(at + 1);
    if (to_lower(*at) == 'e') {
        const char *digits = at + 1 + (at[1] == '-' || at[1] == '+'), *end = skip_digits(digits);
        at = end > digits && (at[1] == '-' || end - digits < 3) ? end : NULL;
    }
    return at && at - start <= LONGEST_NUMBER ? at : NULL;
}

static inline const char *skip_missing(const char *at) {
    return str_starts(at, "null") ? at + 4 : str_starts(at, "NaN") ? at + 3 : NULL;
}

/* 0.50 and 2.0 are the cells 0.5 and 2, which the dictionary then finds without more ado. */
static inline const char *without_last_zeros(const char *start, const char *end) {
    const Slice number = {start, (size_t)(end - start)};
    if (end[-1] != '0' || number.length > DBL_DIG || !slice_has(number, '.') ||
        slice_has(number, 'e') || slice_has(number, 'E'))
        return end;
    while (end[-1] == '0')
        end--;
    return end - (end[-1] == '.');
}

static const char *skip_space(ValueReader *reader, const char *at) {
    for (; *at == ' ' || *at == '\n' || *at == '\t' || *at == '\r'; at++)
        reader->newlines += *at == '\n';
    return at;
}

/* Past the closing quote; NULL if the line ends first. */
static inline const char *skip_string(const char *at, bool *has_escapes) {
    for (at++;; at += 2) {
        while (*at != '"' && *at != '\\' && *at != '\n' && *at)
            at++;
        if (*at != '\\' || !at[1] || at[1] == '\n')
            return *at == '"' ? at + 1 : NULL;
        *has_escapes = true;
    }
}

long json_escaped_unit(const char *at) {
    long unit = at[0] == '\\' && at[1] == 'u' ? 0 : -1;
    for (int i = 2; i < 6 && unit >= 0; i++)
        unit = g_ascii_isxdigit(at[i]) ? unit * 16 + g_ascii_xdigit_value(at[i]) : -1;
    return unit;
}

/* Returns the escape's end; NULL for \u0000, a lone surrogate and U+FFFF, which text.c mends. */
static const char *undo_escape(const char *at, char **out) {
    static const char written[] = "\"\\/bfnrt", meant[] = "\"\\/\b\f\n\r\t";
    const char *simple = strchr(written, at[1]);
    if (simple) {
        *(*out)++ = meant[simple - written];
        return at + 2;
    }
    long point = json_escaped_unit(at);
    if ((point & ~0x3FFL) == 0xD800 && (json_escaped_unit(at + 6) & ~0x3FFL) == 0xDC00)
        point = 0x10000 + ((point & 0x3FF) << 10 | (json_escaped_unit(at += 6) & 0x3FF));
    if (point <= 0 || (point & ~0x7FFL) == 0xD800 || point == 0xFFFF)
        return NULL;
    *out += g_unichar_to_utf8((gunichar)point, *out);
    return at + 6;
}

/* Writes the string that opens at `at`, which is never longer than its spelling. */
static bool write_string(const char *at, char **out) {
    for (at++; at && *at != '"';) {
        if (*at == '\\')
            at = undo_escape(at, out);
        else
            *(*out)++ = *at++;
    }
    return at != NULL;
}

static inline bool is_in_block(const Block *block, const char *end) {
    return end && end <= block->source.start + block->source.length;
}

static inline const char *set_field(Block *block, size_t index, Slice field, const char *end) {
    block->befores.items[index] = (uint32_t)(field.start - block->source.start) - 1;
    block->afters.items[index] = (uint32_t)(field.start + field.length - block->source.start);
    return end;
}

static char *place_in_copy(const ValueReader *reader, const char *at) {
    return block_writable(reader->run, reader->block) + (at - reader->block->source.start);
}

static inline const char *take_string(ValueReader *reader, const char *at, size_t index) {
    bool has_escapes = false;
    const char *end = skip_string(at, &has_escapes);
    if (!is_in_block(reader->block, end) ||
        (at[1] == *LONG_NUMBER && str_starts(at + 1, LONG_NUMBER)))
        return NULL;
    Slice field = {at + 1, (size_t)(end - at) - 2};
    if (has_escapes) {
        char *const start = place_in_copy(reader, field.start), *out = start;
        end = write_string(at, &out) ? end : NULL;
        field.length = (size_t)(out - start);
    }
    return set_field(reader->block, index, field, end);
}

/* ["a","b"] is the cell [a, b]. `at` is at the first item. */
static const char *take_strings(ValueReader *reader, const char *open, const char *at,
                                size_t index) {
    char *const start = place_in_copy(reader, open), *out = start + 1;
    for (bool has_escapes;; at = skip_space(reader, at + 1)) {
        const char *end =
            *at == '"' && !str_starts(at + 1, LONG_NUMBER) ? skip_string(at, &has_escapes) : NULL;
        if (!is_in_block(reader->block, end) || !write_string(at, &out))
            return NULL;
        at = skip_space(reader, end);
        if (*at != ',')
            break;
        *out++ = ',';
        *out++ = ' ';
    }
    *out++ = ']';
    return set_field(reader->block, index, (Slice){open, (size_t)(out - start)},
                     *at == ']' ? at + 1 : NULL);
}

/* For --mink, a list of numbers is its own text. */
static const char *take_list(ValueReader *reader, const char *open, size_t index) {
    const char *at = skip_space(reader, open + 1);
    if (*at == '"' && is_in_block(reader->block, at))
        return take_strings(reader, open, at, index);
    for (; reader->keeps_lists; at = skip_space(reader, at + 1)) {
        const char *end = is_letter(*at) ? skip_missing(at) : skip_number(at);
        at = end ? skip_space(reader, end) : "";
        if (*at == ']')
            return set_field(reader->block, index, (Slice){open, (size_t)(at - open) + 1}, at + 1);
        if (*at != ',')
            break;
    }
    return NULL;
}

const char *json_take_value(ValueReader *reader, const char *at, size_t index) {
    if (*at == '"')
        return take_string(reader, at, index);
    if (*at == '[')
        return take_list(reader, at, index);
    const char *end = skip_number(at);
    size_t length = end ? (size_t)(without_last_zeros(at, end) - at) : 0;
    if (!end) {
        length = str_starts(at, "true")    ? strlen("true")
                 : str_starts(at, "false") ? strlen("false")
                                           : 0;
        end = length ? at + length : skip_missing(at);
    }
    return set_field(reader->block, index, (Slice){at, length}, end);
}

bool json_field_is_number(Slice field, double *value) {
    const char *digits = field.start + (*field.start == '-');
    const bool is_long_id =
        skip_digits(digits) == field.start + field.length && skip_digits(digits) - digits > DBL_DIG;
    return field.start[-1] != '"' && !is_long_id && number_parse(field, value);
}

const char *json_skip_string(const char *at) {
    return skip_string(at, &(bool){false});
}

const char *json_find_outside_strings(const char *at, const char *bytes) {
    while (!strchr(bytes, *at))
        at = *at == '"' ? json_skip_string(at) : at + 1;
    return at;
}
