/* Other encodings to UTF-8, through iconv. */
#pragma once

#include "base/str.h"

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

typedef struct Decoder Decoder;

/* `unit` is the bytes in one of the encoding's code units. Close it with run_release. */
Decoder *decoder_open(Run *run, const char *encoding, size_t unit);

/* Appends `bytes` to `text`, with U+FFFD for a unit that stands for no character.
 * Returns how many bytes at the end are only the start of one. */
size_t decoder_convert(Run *run, const Decoder *decoder, Slice bytes, Buffer *text);
