#include "base/utf8.h"

#include "base/decoder.h"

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
    if (utf8_valid(text))
        return str_copy(run, text.start, text.length);
    Buffer repaired = {0};
    Decoder *decoder = decoder_open(run, "WINDOWS-1252", 1);
    decoder_convert(run, decoder, text, &repaired);
    run_release(run, decoder);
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
            buffer_add_text(run, &safe, REPLACEMENT_CHARACTER);
        else
            buffer_add(run, &safe, rest.start, length);
        rest = (Slice){rest.start + taken, rest.length - taken};
    }
    return buffer_text(&safe);
}
