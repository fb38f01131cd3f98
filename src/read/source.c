#include "read/source.h"

#include "base/bounds.h"
#include "base/decoder.h"
#include "base/message.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { PEEK_BYTES = 4, CHUNK_BYTES = 1 << 16, GZIP_WINDOW = 15 + 16 };

/* Bytes that were read to tell the format, and are still to be handed on. */
typedef struct {
    char bytes[PEEK_BYTES];
    size_t next, count;
} Peeked;

struct Source {
    const char *name;
    int descriptor;
    bool owns_descriptor, gzipped, between_members;
    size_t size, bytes_read, bytes_inflated;
    Peeked raw, plain;
    z_stream gzip;
    char *compressed;
    Decoder *utf16; /* or NULL */
    char units[4096];
    size_t unfinished; /* bytes at the start of `units`, of a character that a read cut in two */
    bool keeps, replays;
    Buffer kept;
    size_t replayed;
};

static void close_source(void *block) {
    Source *source = block;
    if (source->gzipped)
        inflateEnd(&source->gzip);
    if (source->owns_descriptor)
        close(source->descriptor);
}

static size_t take_peeked(Peeked *peeked, char *bytes, size_t count) {
    const size_t taken = size_min(count, peeked->count - peeked->next);
    memmove(bytes, peeked->bytes + peeked->next, taken);
    peeked->next += taken;
    return taken;
}

static size_t read_raw(Run *run, Source *source, char *bytes, size_t count) {
    size_t filled = take_peeked(&source->raw, bytes, count);
    while (filled < count) {
        const ssize_t got = read(source->descriptor, bytes + filled, count - filled);
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            fail_data(run, source->name, NULL, "cannot read: %s", strerror(errno));
        filled += got > 0 ? (size_t)got : 0;
        source->bytes_read += got > 0 ? (size_t)got : 0;
    }
    return filled;
}

static bool refill_gzip(Run *run, Source *source) {
    z_stream *gzip = &source->gzip;
    if (gzip->avail_in == 0) {
        gzip->next_in = (Bytef *)source->compressed;
        gzip->avail_in = (uInt)read_raw(run, source, source->compressed, CHUNK_BYTES);
    }
    if (gzip->avail_in == 0 && !source->between_members)
        fail_data(run, source->name, NULL, "the gzip data ends early: the file is truncated");
    return gzip->avail_in > 0;
}

bool expands_too_far(size_t packed, size_t unpacked) {
    return unpacked > MIB(GZIP_FREE_MIB) && unpacked / MAX_GZIP_RATIO > packed;
}

static size_t read_gzip(Run *run, Source *source, char *bytes, size_t count) {
    z_stream *gzip = &source->gzip;
    gzip->next_out = (Bytef *)bytes;
    gzip->avail_out = (uInt)count;
    while (gzip->avail_out > 0 && refill_gzip(run, source)) {
        /* Tapes and block devices pad a file with zeros, which gzip itself passes over. */
        if (source->between_members && *gzip->next_in == 0) {
            gzip->next_in++;
            gzip->avail_in--;
            continue;
        }
        const int result = inflate(gzip, Z_NO_FLUSH);
        if (result == Z_MEM_ERROR)
            fail_memory(run);
        if (result != Z_OK && result != Z_STREAM_END)
            fail_data(run, source->name, NULL, "damaged gzip data: %s",
                      gzip->msg ? gzip->msg : "it cannot be inflated");
        /* `cat a.gz b.gz` is a valid gzip file. */
        source->between_members = result == Z_STREAM_END;
        if (source->between_members)
            inflateReset(gzip);
    }
    source->bytes_inflated += count - gzip->avail_out;
    if (expands_too_far(source->bytes_read, source->bytes_inflated))
        fail_data(run, source->name, "if the file is sound, pipe it through zcat",
                  "the gzip data expands past the limit of %d times its size", MAX_GZIP_RATIO);
    return count - gzip->avail_out;
}

static size_t read_plain(Run *run, Source *source, char *bytes, size_t count) {
    const size_t filled = take_peeked(&source->plain, bytes, count);
    return filled +
           (source->gzipped ? read_gzip : read_raw)(run, source, bytes + filled, count - filled);
}

static bool read_utf16(Run *run, Source *source, Buffer *buffer, size_t count) {
    bool more = true;
    for (const size_t goal = buffer->count + count; more && buffer->count < goal;) {
        const size_t kept = source->unfinished;
        const size_t size =
            kept + read_plain(run, source, source->units + kept, sizeof source->units - kept);
        source->unfinished =
            decoder_convert(run, source->utf16, (Slice){source->units, size}, buffer);
        memmove(source->units, source->units + size - source->unfinished, source->unfinished);
        more = size == sizeof source->units;
    }
    if (!more && source->unfinished % 2)
        fail_data(run, source->name, NULL, "the UTF-16 text ends within a character");
    return more;
}

static bool read_text(Run *run, Source *source, Buffer *buffer, size_t count) {
    if (source->utf16)
        return read_utf16(run, source, buffer, count);
    const size_t got = read_plain(run, source, buffer->items + buffer->count, count);
    buffer_truncate(buffer, buffer->count + got);
    return got == count;
}

bool source_read(Run *run, Source *source, Buffer *buffer, size_t count) {
    const size_t from = buffer->count;
    RESERVE(run, *buffer, count + 1);
    buffer_truncate(buffer, from);
    if (source->replays) {
        const size_t got = size_min(count, source->kept.count - source->replayed);
        buffer_add(run, buffer, source->kept.items + source->replayed, got);
        source->replayed += got;
        return got == count;
    }
    const bool more = read_text(run, source, buffer, count);
    if (source->keeps)
        buffer_add(run, &source->kept, buffer->items + from, buffer->count - from);
    return more;
}

void source_read_all(Run *run, Source *source, Buffer *buffer, int most_mib, const char *what) {
    for (bool more = true; more; source_report_progress(run, source)) {
        more = source_read(run, source, buffer, MIB(1));
        if (buffer->count > MIB(most_mib))
            fail_data(run, source->name, NULL, "%s is over the limit of %d MiB", what, most_mib);
    }
}

void source_keep(Run *run, Source *source, Slice so_far) {
    buffer_add(run, &source->kept, so_far.start, so_far.length);
    source->keeps = true;
}

void source_rewind(Source *source) {
    source->replays = true;
    source->replayed = 0;
}

static bool starts_with(const Peeked *peeked, const char *magic) {
    return peeked->count >= strlen(magic) && memcmp(peeked->bytes, magic, strlen(magic)) == 0;
}

static void detect_encoding(Run *run, Source *source) {
    Peeked *head = &source->plain;
    const bool whole = head->count == PEEK_BYTES;
    const char *bytes = head->bytes;
    if (starts_with(head, "\xff\xfe") || (whole && bytes[0] && !bytes[1] && !bytes[3]))
        source->utf16 = decoder_open(run, "UTF-16LE", 2);
    else if (starts_with(head, "\xfe\xff") || (whole && !bytes[0] && bytes[1] && !bytes[2]))
        source->utf16 = decoder_open(run, "UTF-16BE", 2);
    if (starts_with(head, "\xef\xbb\xbf"))
        head->next = 3;
    else if (starts_with(head, "\xff\xfe") || starts_with(head, "\xfe\xff"))
        head->next = 2;
}

Source *source_open(Run *run, const char *path) {
    Source *source = NEW_RESOURCE(run, Source, close_source);
    const bool is_standard = str_equal(path, "-");
    source->name = is_standard ? "stdin" : path;
    source->descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (source->descriptor < 0)
        fail_data(run, path, NULL, "cannot read: %s", strerror(errno));
    source->owns_descriptor = !is_standard;
    struct stat status;
    if (fstat(source->descriptor, &status) == 0 && S_ISREG(status.st_mode))
        source->size = (size_t)status.st_size;
    source->raw.count = read_raw(run, source, source->raw.bytes, PEEK_BYTES);
    if (starts_with(&source->raw, "\x1f\x8b")) {
        source->compressed = NEW_ARRAY(run, char, CHUNK_BYTES);
        if (inflateInit2(&source->gzip, GZIP_WINDOW) != Z_OK)
            fail_memory(run);
        source->gzipped = true;
    }
    source->plain.count = read_plain(run, source, source->plain.bytes, PEEK_BYTES);

    detect_encoding(run, source);
    return source;
}

void source_close(Run *run, Source *source) {
    run_release(run, source->kept.items);
    run_release(run, source->compressed);
    run_release(run, source->utf16);
    run_release(run, source);
}

const char *source_name(const Source *source) {
    return source->name;
}

void source_report_progress(const Run *run, const Source *source) {
    run_progress(run, "reading",
                 source->size ? (double)source->bytes_read / (double)source->size : -1);
}
