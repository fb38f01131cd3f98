/* Reads one JSON value in a block as the text of its cell, without a tree. */
#ifndef READ_JSON_VALUES_H
#define READ_JSON_VALUES_H

#include "read/blocks/block.h"

/* Marks a string that stands for a number. It is U+FFFF, which is no character. */
#define LONG_NUMBER "\xef\xbf\xbf"

typedef struct {
    Run *run;
    Block *block;
    bool keeps_lists;
    size_t newlines; /* that lists have held */
} ValueReader;

/* Reads the value at `at`, in text that a NUL ends at or after the block's end. Returns the value's
 * end, with the cell's bounds in the block's field of that index; or NULL for whatever is better
 * left to cJSON, which includes all that is not valid. */
const char *json_take_value(ValueReader *reader, const char *at, size_t index);

/* Whether such a field was a number, and no id whose digits a double would lose. */
bool json_field_is_number(Slice field, double *value);

/* The value of a \uXXXX escape, or -1. */
long json_escaped_unit(const char *at);

/* For valid JSON: past the string that opens at `at`; and the next of `bytes` in no string. */
const char *json_skip_string(const char *at);
const char *json_find_outside_strings(const char *at, const char *bytes);

#endif
