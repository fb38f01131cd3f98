#include "base/utf8.h"

size_t utf8_decode(Slice text, Codepoint *character) {
    static const Codepoint smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned lead = text.length ? (unsigned char)text.start[0] : 0xFF;
    *character = lead;
    if (lead < 0x80)
        return 1;
    const size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || length > text.length)
        return 0;
    Codepoint value = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!utf8_is_continuation(text.start[i]))
            return 0;
        value = value << 6 | ((unsigned char)text.start[i] & 0x3FU);
    }
    if (value < smallest[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return length;
}

void utf8_encode(Run *run, Buffer *buffer, Codepoint character) {
    static const unsigned lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = character < 0x80      ? 1
                          : character < 0x800   ? 2
                          : character < 0x10000 ? 3
                                                : 4;
    char bytes[4];
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead[length] | character);
    buffer_add(run, buffer, bytes, length);
}

bool utf8_valid(Slice text) {
    Codepoint character;
    for (size_t at = 0, length; at < text.length; at += length) {
        length = utf8_decode((Slice){text.start + at, text.length - at}, &character);
        if (!length)
            return false;
    }
    return true;
}

char *utf8_repair(Run *run, Slice text) {
    /* Windows-1252 differs from Latin-1 only from 0x80 to 0x9F. */
    static const uint16_t windows[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    if (utf8_valid(text))
        return str_copy(run, text.start, text.length);
    Buffer repaired = {0};
    for (size_t i = 0; i < text.length; i++) {
        const unsigned byte = (unsigned char)text.start[i];
        utf8_encode(run, &repaired, byte >= 0x80 && byte < 0xA0 ? windows[byte - 0x80] : byte);
    }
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
        const size_t length = utf8_decode(rest, &c), taken = size_max(length, 1);
        if (c == '\n')
            buffer_add_text(run, &safe, newlines == KEEP_NEWLINES ? "\n" : "\\n");
        else if (c == '\t' || c == '\r')
            buffer_add_text(run, &safe, c == '\t' ? "\\t" : "\\r");
        else if (!length || (c < 0x80 && is_control(c)))
            buffer_format(run, &safe, "\\x%02x", (unsigned)c);
        else if (is_control(c))
            buffer_format(run, &safe, "\\u%04x", (unsigned)c);
        else if (is_noncharacter(c))
            utf8_encode(run, &safe, REPLACEMENT_CHARACTER);
        else
            buffer_add(run, &safe, rest.start, length);
        rest = (Slice){rest.start + taken, rest.length - taken};
    }
    return buffer_text(&safe);
}
