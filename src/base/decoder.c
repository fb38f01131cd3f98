#include "base/decoder.h"

#include <errno.h>
#include <glib.h>
#include <stdint.h>

/* Through GLib, which knows whether iconv is in the C library or, as in conda, in its own. */
struct Decoder {
    GIConv handle;
    size_t unit; /* 0 until it is open */
};

static void close_decoder(void *block) {
    const Decoder *decoder = block;
    if (decoder->unit)
        g_iconv_close(decoder->handle);
}

Decoder *decoder_open(Run *run, const char *encoding, size_t unit) {
    Decoder *decoder = NEW_RESOURCE(run, Decoder, close_decoder);
    decoder->handle = g_iconv_open("UTF-8", encoding);
    if ((intptr_t)decoder->handle == -1) {
        const char *text = str_format(run, "iconv cannot read %s: %s", encoding, strerror(errno));
        fail_with(run, STATUS_DATA, (Message){.kind = MESSAGE_ERROR, .text = text});
    }
    decoder->unit = unit;
    return decoder;
}

size_t decoder_convert(Run *run, const Decoder *decoder, Slice bytes, Buffer *text) {
    size_t room = 3 * bytes.length; /* the most that UTF-8 takes for one byte */
    char *from = (char *)bytes.start, *to = RESERVE(run, *text, room + 1);
    to += text->count;
    while (g_iconv(decoder->handle, &from, &bytes.length, &to, &room) == (size_t)-1 &&
           errno == EILSEQ) {
        to = stpcpy(to, REPLACEMENT_CHARACTER);
        room -= strlen(REPLACEMENT_CHARACTER);
        from += decoder->unit;
        bytes.length -= decoder->unit;
    }
    buffer_truncate(text, (size_t)(to - text->items));
    return bytes.length;
}
