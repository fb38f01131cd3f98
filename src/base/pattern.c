#include "base/pattern.h"

#include "base/utf8.h"
#include "base/wording.h"

static void flush_text(Run *run, Pattern *pattern, Buffer *text) {
    if (text->count)
        PUSH(run, *pattern, (Piece){PIECE_TEXT, text->items});
    *text = (Buffer){0};
}

Pattern pattern_parse(Run *run, const char *text, StarRule stars) {
    Pattern pattern = {0};
    Buffer literal = {0};
    size_t holes = 0;
    for (const char *at = text; *at; at++) {
        const size_t name = *at == '{' ? strcspn(at + 1, "{}") : 0;
        if ((*at == '{' || *at == '}') && at[1] == *at) {
            buffer_add_char(run, &literal, *at++);
        } else if (name && at[name + 1] == '}') {
            flush_text(run, &pattern, &literal);
            PUSH(run, pattern, (Piece){PIECE_NAME, str_copy(run, at + 1, name)});
            at += name + 1;
            holes++;
        } else if (*at == '*' && stars == STAR_MATCHES_ANYTHING) {
            flush_text(run, &pattern, &literal);
            PUSH(run, pattern, (Piece){PIECE_STAR, "*"});
            holes++;
        } else {
            buffer_add_char(run, &literal, *at);
        }
    }
    flush_text(run, &pattern, &literal);
    if (holes > MAX_CAPTURES)
        fail_usage(run, NULL, "%s has more than the limit of %d names and stars", quoted(run, text),
                   MAX_CAPTURES);
    return pattern;
}

Strings pattern_names(Run *run, const Pattern *pattern) {
    Strings names = {0};
    FOR_EACH(const Piece, piece, *pattern)
        if (piece->kind == PIECE_NAME)
            PUSH(run, names, piece->text);
    return names;
}

bool pattern_is_literal(const Pattern *pattern) {
    return pattern->count == 0 || (pattern->count == 1 && pattern->items[0].kind == PIECE_TEXT);
}

/* `is_inside` marks the offsets at which no piece may start or end; or is NULL. */
static bool fits_at(const Piece *piece, Slice text, size_t start, size_t length,
                    const bool *is_inside) {
    if (is_inside && (is_inside[start] || (piece->kind == PIECE_TEXT && is_inside[start + length])))
        return false;
    return piece->kind != PIECE_TEXT || memcmp(text.start + start, piece->text, length) == 0;
}

/* For each piece, the last offset from which it and all after it can match: one backward sweep
 * in place of backtracking, which many holes would make exponential. */
static bool place_pieces(const Pattern *pattern, Slice text, const bool *is_inside,
                         size_t *starts) {
    size_t limit = text.length;
    starts[pattern->count] = limit;
    for (size_t i = pattern->count; i-- > 0;) {
        const Piece *piece = &pattern->items[i];
        const size_t length =
            piece->kind == PIECE_TEXT ? strlen(piece->text) : piece->kind == PIECE_NAME;
        if (length > limit)
            return false;
        const bool must_end_text = i + 1 == pattern->count && piece->kind == PIECE_TEXT;
        size_t start = i == 0 && !must_end_text ? 0 : limit - length;
        while (!fits_at(piece, text, start, length, is_inside)) {
            if (start == 0 || must_end_text)
                return false;
            start--;
        }
        starts[i] = limit = start;
    }
    return limit == 0;
}

static Slice *match(Run *run, const Pattern *pattern, const char *text, const bool *is_inside) {
    size_t starts[2 * MAX_CAPTURES + 2] = {0};
    if (!place_pieces(pattern, slice_of(text), is_inside, starts))
        return NULL;
    Slice *taken = NEW_ARRAY(run, Slice, pattern->count);
    for (size_t i = 0, at = 0; i < pattern->count; i++) {
        const Piece *piece = &pattern->items[i];
        const size_t length = piece->kind == PIECE_TEXT ? strlen(piece->text) : starts[i + 1] - at;
        taken[i] = (Slice){text + at, length};
        at += length;
    }
    return taken;
}

Slice *pattern_match(Run *run, const Pattern *pattern, const char *text) {
    return match(run, pattern, text, NULL);
}

/* Of 12, 0.25 or 1e-4 at the start of the text; else 0. */
static size_t number_length(const char *text) {
    static const char digits[] = "0123456789";
    size_t end = strspn(text, digits);
    if (end && text[end] == '.' && is_digit(text[end + 1]))
        end += 1 + strspn(text + end + 1, digits);
    if (end && text[end] == 'e' && text[end + 1] == '-' && is_digit(text[end + 2]))
        end += 2 + strspn(text + end + 2, digits);
    return end;
}

Slice *pattern_match_label(Run *run, const Pattern *pattern, const char *text) {
    bool *is_inside = NEW_ARRAY(run, bool, strlen(text) + 1);
    for (size_t at = 0, end = 0; text[at]; at++) {
        is_inside[at] = at < end || utf8_is_continuation(text[at]);
        end = at < end ? end : at + number_length(text + at);
    }
    Slice *taken = match(run, pattern, text, is_inside);
    run_release(run, is_inside);
    return taken ? taken : pattern_match(run, pattern, text);
}

const char *pattern_escape(Run *run, const char *text) {
    Buffer escaped = {0};
    for (const char *at = text; *at; at++) {
        if (*at == '{' || *at == '}')
            buffer_add_char(run, &escaped, *at);
        buffer_add_char(run, &escaped, *at);
    }
    return buffer_text(&escaped);
}
