#include "read/csv/dialect.h"

static bool is_rule(Slice line) {
    size_t strokes = 0;
    for (size_t i = 0; i < line.length; i++) {
        if (!is_space(line.start[i]) && line.start[i] != '-' && line.start[i] != '=')
            return false;
        strokes += i > 0 && !is_space(line.start[i]) && line.start[i] == line.start[i - 1];
    }
    return strokes > 0;
}

static bool has_sign_at(const char *at, const char *end) {
    return end - at >= 2 && memcmp(at, "±", 2) == 0;
}

/* A comment may name the columns, and people put commas between those names. */
static void separate_fields(char *start, const char *end, size_t gap, bool is_comment) {
    bool in_quotes = false;
    for (char *at = start; at < end;) {
        size_t length = 0;
        while (!in_quotes && at + length < end &&
               (is_space(at[length]) || (is_comment && at[length] == ',')))
            length++;
        if (!length) {
            in_quotes ^=
                *at == '"' && (in_quotes || at == start || is_space(at[-1]) || at[-1] == '"');
            at++;
            continue;
        }
        const bool is_inside = at > start && at + length < end;
        const bool separates = is_inside && (length >= gap || *at != ' ') &&
                               !has_sign_at(at + length, end) &&
                               !(at - start >= 2 && has_sign_at(at - 2, end));
        memset(at, ' ', length);
        *at = separates ? '\t' : ' ';
        at += length;
    }
}

void aligned_to_tabs(char *text, size_t length, Alignment alignment) {
    /* A table that was copied from a web page is lined up with no-break spaces. */
    for (char *at = text; (at = memmem(at, length - (size_t)(at - text), "\u00a0", 2));)
        memset(at, ' ', 2);
    for (char *line = text, *end; line < text + length; line = end + 1) {
        end = memchr(line, '\n', (size_t)(text + length - line));
        end = end ? end : text + length;
        const Slice trimmed = slice_trim((Slice){line, (size_t)(end - line)});
        const bool is_comment =
            trimmed.length > 1 && trimmed.start[0] == '#' && is_space(trimmed.start[1]);
        if (is_rule(trimmed) || (is_comment && alignment.drops_comments))
            memset(line, ' ', (size_t)(end - line));
        else
            separate_fields(is_comment ? line + (trimmed.start - line) + 1 : line, end,
                            alignment.gap, is_comment);
    }
}
