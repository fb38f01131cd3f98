#include "base/utf8.h"

#include <errno.h>
#include <glib.h>

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

size_t utf8_decode(Slice text, Codepoint *character) {
    const gunichar decoded = g_utf8_get_char_validated(text.start, (gssize)text.length);
    const bool is_valid = g_unichar_validate(decoded);
    *character = is_valid ? decoded : (unsigned char)text.start[0];
    return is_valid ? (size_t)(g_utf8_next_char(text.start) - text.start) : 0;
}

bool utf8_valid(Slice text) {
    return g_utf8_validate(text.start, (gssize)text.length, NULL);
}

bool utf8_is_ascii(const char *text) {
    return g_str_is_ascii(text);
}

int utf8_length(const char *text) {
    return (int)g_utf8_strlen(text, -1);
}

bool utf8_matches_glob(const char *text, const char *glob) {
    return g_pattern_match_simple(glob, text);
}

static void free_glib_text(void *block) {
    g_free(*(char **)block);
}

void utf8_add_composed(Run *run, Buffer *buffer, const char *text) {
    char **composed = run_resource(run, sizeof *composed, free_glib_text);
    *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    buffer_add_text(run, buffer, *composed);
    run_release(run, composed);
}

bool utf8_equivalent(const char *a, const char *b) {
    if (g_str_is_ascii(a) || g_str_is_ascii(b))
        return str_equal(a, b);
    char *one = g_utf8_normalize(a, -1, G_NORMALIZE_NFC),
         *other = g_utf8_normalize(b, -1, G_NORMALIZE_NFC);
    const bool equal = one && str_equal(one, other);
    g_free(one);
    g_free(other);
    return equal;
}

const char *utf8_fold(Run *run, const char *text) {
    char **folded = run_resource(run, sizeof *folded, free_glib_text);
    *folded = g_utf8_casefold(text, -1);
    return *folded;
}

/* Through GLib, which knows whether iconv is in the C library or, as in conda, in its own. */
void utf8_add_decoded(Run *run, Buffer *text, Slice bytes, const char *encoding, size_t unit) {
    size_t room = 3 * bytes.length; /* the most that UTF-8 takes for one byte */
    char *from = (char *)bytes.start, *to = RESERVE(run, *text, room + 1);
    to += text->count;
    GIConv decoder = g_iconv_open("UTF-8", encoding);
    if ((intptr_t)decoder == -1) {
        const char *why = str_format(run, "iconv cannot read %s: %s", encoding, strerror(errno));
        fail_with(run, STATUS_DATA, (Message){.kind = MESSAGE_ERROR, .text = why});
    }
    while (g_iconv(decoder, &from, &bytes.length, &to, &room) == (size_t)-1 && errno == EILSEQ) {
        to = stpcpy(to, REPLACEMENT_CHARACTER);
        room -= strlen(REPLACEMENT_CHARACTER);
        from += unit;
        bytes.length -= unit;
    }
    g_iconv_close(decoder);
    buffer_truncate(text, (size_t)(to - text->items));
}

char *utf8_repair(Run *run, Slice text) {
    if (utf8_valid(text))
        return str_copy(run, text.start, text.length);
    Buffer repaired = {0};
    utf8_add_decoded(run, &repaired, text, "WINDOWS-1252", 1);
    return repaired.items;
}

/* Controls, and the characters that break a line or override the direction of what follows. */
static bool is_control(Codepoint c) {
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E);
}

/* cairo 1.16 refuses these, and XML forbids two of them. */
static bool is_noncharacter(Codepoint c) {
    return (c & 0xFFFE) == 0xFFFE || (c >= 0xFDD0 && c <= 0xFDEF);
}

const char *utf8_printable(Run *run, const char *text, NewlinePolicy newlines) {
    Buffer safe = {0};
    for (Slice rest = slice_of(text); rest.length;) {
        Codepoint c;
        const size_t length = utf8_decode(rest, &c);
        if (c == '\n')
            buffer_add_text(run, &safe, newlines == KEEP_NEWLINES ? "\n" : "\\n");
        else if (c == '\t' || c == '\r')
            buffer_add_text(run, &safe, c == '\t' ? "\\t" : "\\r");
        else if (!length || (c < 0x80 && is_control(c)))
            buffer_format(run, &safe, "\\x%02x", (unsigned)c);
        else if (is_control(c))
            buffer_format(run, &safe, "\\u%04x", (unsigned)c);
        else if (is_noncharacter(c))
            buffer_add_text(run, &safe, REPLACEMENT_CHARACTER);
        else
            buffer_add(run, &safe, rest.start, length);
        rest = slice_from(rest, size_max(length, 1));
    }
    return buffer_text(&safe);
}
