/* --decode-tokens: the pieces of byte-level BPE, as GPT-2 spells them, and of SentencePiece. */
#include "scene/text/label.h"

#include "base/utf8.h"

enum { NO_BYTE = -1, FIRST_STAND_IN = 0x100, SOFT_HYPHEN = 0xAD, SPACE_MARK = 0x2581 };

/* A byte that prints stands for itself. The others take U+0100 and on, in order. */
static int byte_of(Codepoint character) {
    const Codepoint low = ' ' + 1, middle = 0xA0 - 0x7F + 1, place = character - FIRST_STAND_IN;
    if (character < FIRST_STAND_IN)
        return (int)character;
    return place < low             ? (int)place
           : place < low + middle  ? (int)(place - low + 0x7F)
           : place == low + middle ? SOFT_HYPHEN
                                   : NO_BYTE;
}

/* Either every character is read as a byte, or only the marks for white space are. NULL unless the
 * result is text. */
static const char *read_pieces(Run *run, const char *token, bool as_bytes) {
    Buffer text = {0};
    Codepoint character;
    for (size_t length; (length = utf8_decode(slice_of(token), &character)) && character;
         token += length) {
        const int byte = character == SPACE_MARK ? ' ' : byte_of(character);
        if (byte == ' ' || byte == '\n' || byte == '\t' || (as_bytes && byte > 0))
            buffer_add_char(run, &text, (char)byte);
        else if (as_bytes)
            return NULL;
        else
            buffer_format(run, &text, "%.*s", (int)length, token);
    }
    return utf8_valid(buffer_slice(&text)) ? buffer_text(&text) : NULL;
}

/* No tokenizer joins these to letters, so the c with a caron in a Czech word is no return. */
static bool joins_control_to_letter(const char *text) {
    bool has_control = false, has_letter = false;
    for (; *text; text++) {
        has_control |= (unsigned char)*text < ' ' && *text != '\t' && *text != '\n';
        has_letter |= is_letter(*text);
    }
    return has_control && has_letter;
}

/* SentencePiece keeps its letters, and the é of café is no first byte of one. */
static const char *text_of_pieces(Run *run, const char *token) {
    const char *text = strstr(token, "▁") ? NULL : read_pieces(run, token, true);
    text = text && !joins_control_to_letter(text) ? text : read_pieces(run, token, false);
    return text ? text : token;
}

const char *token_decoded(Run *run, const char *token) {
    if (!*token)
        return token;
    /* SentencePiece spells a line end <0x0A>. */
    const long byte = strlen(token) == 6 && str_starts(token, "<0x") && token[5] == '>'
                          ? strtol(token + 3, NULL, 16)
                          : 0;
    const char *text =
        byte > 0 && byte < 0x80 ? str_format(run, "%c", (int)byte) : text_of_pieces(run, token);
    Buffer shown = {0};
    for (; *text == ' '; text++)
        buffer_add_text(run, &shown, "␣");
    buffer_add_text(run, &shown, text);
    return buffer_text(&shown);
}
