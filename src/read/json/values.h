/* Reads one JSON value in a block as the text of its cell, without a tree. */
#pragma once

#include "read/blocks/block.h"
#include "read/json/number.h"

#define JSON_SPACE " \t\r\n"

/* Marks a string that stands for a number. It is U+FFFF, which is no character. */
#define LONG_NUMBER "\xef\xbf\xbf"

typedef enum {
    VALUE_NUMBER = 1,
    VALUE_NULL = 2,
    VALUE_STRING = 4,
    VALUE_BOOL = 8,
    VALUE_LIST = 16,
    VALUE_ANY = 31, /* but an object */
} ValueKind;

typedef unsigned ValueKinds;

/* By its first byte alone. */
static inline ValueKinds json_value_kind(const char *at) {
    static const uint8_t kinds[256] = {
        ['-'] = VALUE_NUMBER, ['0'] = VALUE_NUMBER, VALUE_NUMBER,       VALUE_NUMBER,
        VALUE_NUMBER,         VALUE_NUMBER,         VALUE_NUMBER,       VALUE_NUMBER,
        VALUE_NUMBER,         VALUE_NUMBER,         VALUE_NUMBER,       ['n'] = VALUE_NULL,
        ['N'] = VALUE_NULL,   ['"'] = VALUE_STRING, ['t'] = VALUE_BOOL, ['f'] = VALUE_BOOL,
        ['['] = VALUE_LIST};
    return kinds[(unsigned char)*at];
}

typedef struct {
    Run *run;
    Block *block;
    const char *end; /* of its source */
    bool keeps_lists;
    const Column *column; /* of the value, if it may be a list */
    size_t newlines;      /* that lists have held */
} ValueReader;

static inline const char *set_field(const Block *block, Bounds *bounds, Slice field,
                                    const char *end) {
    const uint32_t start = (uint32_t)(field.start - block->source.start);
    *bounds = (Bounds){start - 1, start + (uint32_t)field.length};
    return end;
}

/* As json_take_value, for all but numbers. */
const char *json_take_other(ValueReader *reader, const char *at, Bounds *bounds);

/* Reads the value at `at`, in text that a NUL ends at or after the block's end. Returns the value's
 * end, and its cell in `bounds`; or NULL for whatever is better left to cJSON, which includes all
 * that is not valid. */
static inline const char *json_take_value(ValueReader *reader, const char *at, Bounds *bounds) {
    if (json_value_kind(at) != VALUE_NUMBER)
        return json_take_other(reader, at, bounds);
    const char *cell_end, *end = skip_number(at, reader->end, &cell_end);
    return end ? set_field(reader->block, bounds, (Slice){at, (size_t)(cell_end - at)}, end) : NULL;
}

/* Whether such a field was a number, and no id whose digits a double would lose. */
bool json_field_is_number(Slice field, double *value);

/* The value of a \uXXXX escape, or -1. */
long json_escaped_unit(const char *at);

/* For valid JSON: past the string that opens at `at`; and the next of `bytes` in no string. */
const char *json_skip_string(const char *at);
const char *json_find_outside_strings(const char *at, const char *bytes);
