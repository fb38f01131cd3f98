/* Strings and growing buffers, all owned by the run. Letter case means ASCII case. */
#pragma once

#include "base/run.h"

#include <stdarg.h>
#include <stdint.h>

/* Bytes that belong to someone else and need not end in NUL. */
typedef struct {
    const char *start;
    size_t length;
} Slice;

typedef ARRAY(char) Buffer; /* always followed by a NUL once anything was added */
typedef ARRAY(const char *) Strings;

/* Inline, as the readers call these for every field. */
static inline void buffer_add(Run *run, Buffer *buffer, const char *bytes, size_t length) {
    RESERVE(run, *buffer, length + 1);
    if (length)
        memcpy(buffer->items + buffer->count, bytes, length);
    buffer->count += length;
    buffer->items[buffer->count] = '\0';
}

static inline void buffer_add_char(Run *run, Buffer *buffer, char c) {
    buffer_add(run, buffer, &c, 1);
}

void buffer_add_text(Run *run, Buffer *buffer, const char *text);
void buffer_format(Run *run, Buffer *buffer, const char *format, ...) PRINTF_LIKE(3, 4);
void buffer_truncate(Buffer *buffer, size_t length);
void buffer_drop(Buffer *buffer, size_t count); /* the first `count` bytes */
const char *buffer_text(const Buffer *buffer);
static inline Slice buffer_slice(const Buffer *buffer) {
    return (Slice){buffer->items, buffer->count};
}

Slice slice_of(const char *text);
Slice slice_trim(Slice text);
bool slice_equal(Slice a, Slice b);
bool slice_is(Slice slice, const char *text);

static inline bool slice_has(Slice text, char c) {
    return memchr(text.start, c, text.length) != NULL;
}

char *str_copy(Run *run, const char *start, size_t length);
char *str_format(Run *run, const char *format, ...) PRINTF_LIKE(2, 3);
char *str_vformat(Run *run, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* In a function that ends with `format, ...`, declares `text` as what those spell. */
#define FORMAT_ARGUMENTS(run, text, format)                                                        \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    char *const text = str_vformat(run, format, arguments);                                        \
    va_end(arguments)
char *str_trim(Run *run, const char *text);

bool str_equal(const char *a, const char *b); /* NULL equals only NULL */
bool str_equal_folded(const char *a, const char *b);
bool str_starts(const char *text, const char *prefix);
bool str_ends(const char *text, const char *suffix);

/* As strcmp, but L2 comes before L10. */
int str_compare_naturally(const char *a, const char *b);

/* The place of `word`, from 1, in a list written "like|this|one", in any letter case; else 0. */
size_t word_place(Slice word, const char *list);

static inline bool word_listed(Slice word, const char *list) {
    return word_place(word, list) > 0;
}

/* The place of the first that equals `text`; their count if none does. */
size_t strings_find(const Strings *strings, const char *text);
static inline bool strings_contain(const Strings *strings, const char *text) {
    return strings_find(strings, text) < strings->count;
}
/* Whether the item at that place equals an earlier one. */
static inline bool strings_repeat_at(const Strings *strings, size_t index) {
    return strings_find(strings, strings->items[index]) < index;
}
bool strings_any_repeat(const Strings *strings);
const char *strings_join(Run *run, const Strings *strings, const char *separator);

/* Splits at each `separator` that has no backslash before it. */
Strings str_split(Run *run, const char *text, char separator);

/* A comma-separated list, with "\," for a comma inside an item. Items are trimmed, so the
 * token " the" is written "\ the". */
Strings list_split(Run *run, const char *text);
const char *list_join(Run *run, const Strings *items);

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static inline bool is_letter(char c) {
    return is_upper(c) || (c >= 'a' && c <= 'z');
}

static inline bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char to_lower(char c) {
    return (char)(is_upper(c) ? c - 'A' + 'a' : c);
}

static inline Slice slice_from(Slice text, size_t start) {
    return (Slice){text.start + start, text.length - start};
}

/* Slices of one text, such as a column's cells. Number i lies between the offsets at i × stride in
 * `before` and `after`, which it excludes. */
typedef struct {
    const char *text;
    const uint32_t *before, *after;
    size_t stride;
} Fields;

static inline Slice field_at(Fields fields, size_t index) {
    const uint32_t start = fields.before[index * fields.stride] + 1;
    return (Slice){fields.text + start, fields.after[index * fields.stride] - start};
}

size_t slice_count(Slice text, char c);

/* Takes the first line, with its ending, off `text`. */
Slice take_line(Slice *text);
