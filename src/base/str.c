#include "base/str.h"

#include <glib.h>
#include <stdio.h>

void buffer_add_text(Run *run, Buffer *buffer, const char *text) {
    buffer_add(run, buffer, text, strlen(text));
}

void buffer_format(Run *run, Buffer *buffer, const char *format, ...) {
    FORMAT_ARGUMENTS(run, text, format);
    buffer_add_text(run, buffer, text);
    run_release(run, text);
}

void buffer_truncate(Buffer *buffer, size_t length) {
    buffer->count = length;
    if (buffer->items)
        buffer->items[length] = '\0';
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->items ? buffer->items : "";
}

Slice slice_of(const char *text) {
    return (Slice){text, strlen(text)};
}

/* Spreadsheets leave these. */
static bool is_no_break_space(const char *two_bytes) {
    return two_bytes[0] == '\xc2' && two_bytes[1] == '\xa0';
}

Slice slice_trim(Slice text) {
    while (text.length) {
        if (is_space(text.start[0]))
            text = slice_from(text, 1);
        else if (is_space(text.start[text.length - 1]))
            text.length--;
        else if (text.length >= 2 && is_no_break_space(text.start))
            text = slice_from(text, 2);
        else if (text.length >= 2 && is_no_break_space(text.start + text.length - 2))
            text.length -= 2;
        else
            break;
    }
    return text;
}

bool slice_equal(Slice a, Slice b) {
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

bool slice_is(Slice slice, const char *text) {
    return slice_equal(slice, slice_of(text));
}

char *str_copy(Run *run, const char *start, size_t length) {
    char *copy = NEW_ARRAY(run, char, length + 1);
    if (length)
        memcpy(copy, start, length);
    return copy;
}

char *str_vformat(Run *run, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        fail_memory(run);
    char *text = NEW_ARRAY(run, char, (size_t)length + 1);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *str_format(Run *run, const char *format, ...) {
    FORMAT_ARGUMENTS(run, text, format);
    return text;
}

char *str_trim(Run *run, const char *text) {
    const Slice trimmed = slice_trim(slice_of(text));
    return str_copy(run, trimmed.start, trimmed.length);
}

bool str_equal(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool str_equal_folded(const char *a, const char *b) {
    return g_ascii_strcasecmp(a, b) == 0;
}

bool str_starts(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool str_ends(const char *text, const char *suffix) {
    return g_str_has_suffix(text, suffix);
}

size_t word_place(Slice word, const char *list) {
    for (size_t place = 1;; list++, place++) {
        size_t same = 0;
        while (same < word.length && list[same] && list[same] != '|' &&
               to_lower(list[same]) == to_lower(word.start[same]))
            same++;
        list += same;
        if (same == word.length && (!*list || *list == '|'))
            return place;
        while (*list && *list != '|')
            list++;
        if (!*list)
            return 0;
    }
}

size_t strings_find(const Strings *strings, const char *text) {
    size_t at = 0;
    while (at < strings->count && !str_equal(strings->items[at], text))
        at++;
    return at;
}

bool strings_any_repeat(const Strings *strings) {
    for (size_t i = 0; i < strings->count; i++)
        if (strings_repeat_at(strings, i))
            return true;
    return false;
}

const char *strings_join(Run *run, const Strings *strings, const char *separator) {
    Buffer joined = {0};
    for (size_t i = 0; i < strings->count; i++) {
        buffer_add_text(run, &joined, i ? separator : "");
        buffer_add_text(run, &joined, strings->items[i]);
    }
    return buffer_text(&joined);
}

Strings str_split(Run *run, const char *text, char separator) {
    Strings items = {0};
    Buffer item = {0};
    for (const char *at = text;; at++) {
        const bool is_escaped = at[0] == '\\' && at[1] == separator;
        at += is_escaped;
        if (*at && (*at != separator || is_escaped)) {
            buffer_add_char(run, &item, *at);
            continue;
        }
        PUSH(run, items, buffer_text(&item));
        item = (Buffer){0};
        if (!*at)
            return items;
    }
}

Strings list_split(Run *run, const char *text) {
    const Strings items = str_split(run, text, ',');
    FOR_EACH(const char *, item, items) {
        const char *trimmed = str_trim(run, *item);
        *item = trimmed + str_starts(trimmed, "\\ ");
    }
    return items;
}

const char *list_join(Run *run, const Strings *items) {
    Buffer list = {0};
    for (size_t i = 0; i < items->count; i++) {
        /* The space, which list_split trims, keeps a final backslash from escaping the comma. */
        if (i)
            buffer_add_text(run, &list, str_ends(items->items[i - 1], "\\") ? " ," : ",");
        for (const char *at = items->items[i]; *at; at++) {
            if (*at == ',' || (*at == ' ' && at == items->items[i]))
                buffer_add_char(run, &list, '\\');
            buffer_add_char(run, &list, *at);
        }
    }
    return buffer_text(&list);
}

int str_compare_naturally(const char *a, const char *b) {
    for (; *a && (*a == *b || (is_digit(*a) && is_digit(*b))); a++, b++) {
        const size_t a_digits = strspn(a, "0123456789"), b_digits = strspn(b, "0123456789");
        if (a_digits != b_digits)
            return a_digits < b_digits ? -1 : 1;
        if (*a != *b)
            break;
    }
    return (unsigned char)*a - (unsigned char)*b;
}

/* Counts of one byte each let the compiler compare and add a whole vector at a time. */
size_t slice_count(Slice text, char c) {
    enum { PIECE = 240 };
    size_t count = 0;
    for (size_t first = 0; first < text.length; first += PIECE) {
        unsigned char some = 0;
        for (size_t at = first, end = size_min(first + PIECE, text.length); at < end; at++)
            some = (unsigned char)(some + (text.start[at] == c));
        count += some;
    }
    return count;
}

Slice take_line(Slice *text) {
    const char *end = memchr(text->start, '\n', text->length);
    const Slice line = {text->start, end ? (size_t)(end - text->start) + 1 : text->length};
    *text = slice_from(*text, line.length);
    return line;
}

void buffer_drop(Buffer *buffer, size_t count) {
    if (count)
        memmove(buffer->items, buffer->items + count, buffer->count - count);
    buffer_truncate(buffer, buffer->count - count);
}
