#include "read/json/values.h"

#include "base/number.h"

#include <glib.h>

static inline const char *skip_missing(const char *at) {
    return str_starts(at, "null") ? at + 4 : str_starts(at, "NaN") ? at + 3 : NULL;
}

static const char *skip_space(ValueReader *reader, const char *at) {
    for (; *at == ' ' || *at == '\n' || *at == '\t' || *at == '\r'; at++)
        reader->newlines += *at == '\n';
    return at;
}

/* Past the closing quote; NULL if the line ends first. */
static inline const char *skip_string(const char *at, const char *limit, bool *has_escapes) {
    for (at++;; at += 2) {
        for (uint64_t stops = 0; !stops && limit - at >= WORD_BYTES;) {
            const uint64_t word = load_word(at);
            stops = find_bytes_below(word, ' ') | find_bytes_below(word ^ EACH_BYTE('"'), 1) |
                    find_bytes_below(word ^ EACH_BYTE('\\'), 1);
            at += stops ? first_flagged(stops) : WORD_BYTES;
        }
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

static inline bool is_in_block(const ValueReader *reader, const char *at) {
    return at && at <= reader->end;
}

static char *place_in_copy(const ValueReader *reader, const char *at) {
    return block_writable(reader->run, reader->block) + (at - reader->block->source.start);
}

static inline const char *take_string(ValueReader *reader, const char *at, Bounds *bounds) {
    bool has_escapes = false;
    const char *end = skip_string(at, reader->end, &has_escapes);
    if (!is_in_block(reader, end) || (at[1] == *LONG_NUMBER && str_starts(at + 1, LONG_NUMBER)))
        return NULL;
    Slice field = {at + 1, (size_t)(end - at) - 2};
    if (has_escapes) {
        char *const start = place_in_copy(reader, field.start), *out = start;
        end = write_string(at, &out) ? end : NULL;
        field.length = (size_t)(out - start);
    }
    return set_field(reader->block, bounds, field, end);
}

/* ["a","b"] is the cell [a, b]. `at` is at the first item. */
static const char *take_strings(ValueReader *reader, const char *open, const char *at,
                                Bounds *bounds) {
    char *const start = place_in_copy(reader, open), *out = start + 1;
    for (bool has_escapes;; at = skip_space(reader, at + 1)) {
        const char *end = *at == '"' && !str_starts(at + 1, LONG_NUMBER)
                              ? skip_string(at, reader->end, &has_escapes)
                              : NULL;
        if (!is_in_block(reader, end) || !write_string(at, &out))
            return NULL;
        at = skip_space(reader, end);
        if (*at != ',')
            break;
        *out++ = ',';
        *out++ = ' ';
    }
    *out++ = ']';
    return set_field(reader->block, bounds, (Slice){open, (size_t)(out - start)},
                     *at == ']' ? at + 1 : NULL);
}

/* For --mink, and where it is not read, a list of numbers is its own text. */
static const char *take_list(ValueReader *reader, const char *open, Bounds *bounds) {
    const char *at = skip_space(reader, open + 1);
    if (*at == '"' && is_in_block(reader, at))
        return take_strings(reader, open, at, bounds);
    for (; reader->keeps_lists || reader->column->is_unread; at = skip_space(reader, at + 1)) {
        const char *unused,
            *end = is_letter(*at) ? skip_missing(at) : skip_number(at, reader->end, &unused);
        at = end ? skip_space(reader, end) : "";
        if (*at == ']')
            return set_field(reader->block, bounds, (Slice){open, (size_t)(at - open) + 1}, at + 1);
        if (*at != ',')
            break;
    }
    return NULL;
}

static const char *take_word(const Block *block, const char *at, Bounds *bounds) {
    const size_t length = str_starts(at, "true")    ? strlen("true")
                          : str_starts(at, "false") ? strlen("false")
                                                    : 0;
    return set_field(block, bounds, (Slice){at, length}, length ? at + length : skip_missing(at));
}

const char *json_take_other(ValueReader *reader, const char *at, Bounds *bounds) {
    if (*at == '"')
        return take_string(reader, at, bounds);
    return *at == '[' ? take_list(reader, at, bounds) : take_word(reader->block, at, bounds);
}

bool json_field_is_number(Slice field, double *value) {
    const char *digits = field.start + (*field.start == '-'), *end = skip_digits(digits);
    const bool is_long_id = end == field.start + field.length && end - digits > DBL_DIG;
    return field.start[-1] != '"' && !is_long_id && number_parse(field, value);
}

const char *json_skip_string(const char *at) {
    return skip_string(at, at, &(bool){false});
}

const char *json_find_outside_strings(const char *at, const char *bytes) {
    while (!strchr(bytes, *at))
        at = *at == '"' ? json_skip_string(at) : at + 1;
    return at;
}
