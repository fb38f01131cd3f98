#include "base/pattern.h"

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
    for (size_t i = 0; i < pattern->count; i++)
        if (pattern->items[i].kind == PIECE_NAME)
            PUSH(run, names, pattern->items[i].text);
    return names;
}

bool pattern_is_literal(const Pattern *pattern) {
    return pattern->count == 0 || (pattern->count == 1 && pattern->items[0].kind == PIECE_TEXT);
}

/* For each piece, the last offset from which it and all after it can match: one backward sweep
 * in place of backtracking, which many holes would make exponential. */
static bool place_pieces(const Pattern *pattern, Slice text, size_t *starts) {
    size_t limit = text.length;
    starts[pattern->count] = limit;
    for (size_t i = pattern->count; i-- > 0;) {
        const Piece *piece = &pattern->items[i];
        const size_t length =
            piece->kind == PIECE_TEXT ? strlen(piece->text) : piece->kind == PIECE_NAME;
        if (length > limit)
            return false;
        const bool is_last = i + 1 == pattern->count;
        size_t start = i == 0 && !(is_last && piece->kind == PIECE_TEXT) ? 0 : limit - length;
        while (piece->kind == PIECE_TEXT && memcmp(text.start + start, piece->text, length) != 0) {
            if (start == 0 || is_last)
                return false;
            start--;
        }
        starts[i] = limit = start;
    }
    return limit == 0;
}

Slice *pattern_match(Run *run, const Pattern *pattern, const char *text) {
    size_t starts[2 * MAX_CAPTURES + 2] = {0};
    if (!place_pieces(pattern, slice_of(text), starts))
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

const char *pattern_escape(Run *run, const char *text) {
    Buffer escaped = {0};
    for (const char *at = text; *at; at++) {
        if (*at == '{' || *at == '}')
            buffer_add_char(run, &escaped, *at);
        buffer_add_char(run, &escaped, *at);
    }
    return buffer_text(&escaped);
}
