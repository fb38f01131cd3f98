/* UTF-8: decoding, repair, and making text safe to show. */
#pragma once

#include "base/str.h"

typedef uint32_t Codepoint;
typedef enum { ESCAPE_NEWLINES, KEEP_NEWLINES } NewlinePolicy;

/* The length of the character that `text` starts with, or 0 if it is not valid UTF-8. */
size_t utf8_decode(Slice text, Codepoint *character);
bool utf8_valid(Slice text);
bool utf8_is_ascii(const char *text);
/* The characters in valid text. */
int utf8_length(const char *text);

/* Appends valid text in Unicode's composed form, in which labels that look alike are alike. */
void utf8_add_composed(Run *run, Buffer *buffer, const char *text);
bool utf8_equivalent(const char *a, const char *b);

/* Whether it fits a pattern in which * is any text and ? any character. */
bool utf8_matches_glob(const char *text, const char *glob);

/* Valid text without its letter case, in any script. */
const char *utf8_fold(Run *run, const char *text);

/* A copy of `text`, read as Windows-1252 if it is not UTF-8. */
char *utf8_repair(Run *run, Slice text);

/* Valid text that a terminal, cairo and XML all accept: controls are written as \n or \x1b. */
const char *utf8_printable(Run *run, const char *text, NewlinePolicy newlines);

static inline bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Appends text in another encoding, whose code units have `unit` bytes. One that stands for no
 * character becomes U+FFFD. */
void utf8_add_decoded(Run *run, Buffer *text, Slice bytes, const char *encoding, size_t unit);
