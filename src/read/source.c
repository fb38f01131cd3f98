#include "read/source.h"

#include "base/bounds.h"
#include "base/utf8.h"
#include "base/wording.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { MARK_BYTES = 3, PACKED_BYTES = 1 << 16, PIPE_BYTES = 1 << 20 };

struct Source {
    const char *name;
    gzFile file; /* which passes on what is not gzipped as it is */
    size_t size, position;
    Buffer peeked; /* to look for a byte-order mark, and still to be handed on */
    bool is_standard, returns_end_lines, keeps, replays;
    Buffer kept;
    size_t replayed;
};

static void close_source(void *block) {
    const Source *source = block;
    if (source->file)
        gzclose(source->file);
}

bool expands_too_far(size_t packed, size_t unpacked) {
    return unpacked > MIB(GZIP_FREE_MIB) && unpacked / MAX_GZIP_RATIO > packed;
}

static void check_file(Run *run, const Source *source) {
    int error;
    const char *message = gzerror(source->file, &error); /* as "<fd:3>: invalid block type" */
    if (error == Z_MEM_ERROR)
        fail_memory(run);
    if (error == Z_BUF_ERROR)
        fail_data(run, source->name, NULL, "the gzip data ends early: the file is truncated");
    if (error != Z_OK)
        fail_data(run, source->name, NULL, "%s%s",
                  error == Z_ERRNO ? "cannot read" : "damaged gzip data", strstr(message, ": "));
    if (source->size && expands_too_far((size_t)gzoffset(source->file), source->position))
        fail_data(run, source->name, "if the file is sound, pipe it through zcat",
                  "the gzip data expands past the limit of %d times its size", MAX_GZIP_RATIO);
}

static size_t read_plain(Run *run, Source *source, char *bytes, size_t count) {
    size_t filled = size_min(count, source->peeked.count);
    if (filled) {
        memcpy(bytes, source->peeked.items, filled);
        buffer_drop(&source->peeked, filled);
    }
    filled += gzfread(bytes + filled, 1, count - filled, source->file);
    source->position += filled;
    check_file(run, source);
    return filled;
}

static size_t replay(Source *source, char *bytes, size_t count) {
    const size_t got = size_min(count, source->kept.count - source->replayed);
    if (got)
        memcpy(bytes, source->kept.items + source->replayed, got);
    source->replayed += got;
    return got;
}

static void convert_returns(char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (bytes[i] == '\r')
            bytes[i] = '\n';
}

bool source_read(Run *run, Source *source, Buffer *buffer, size_t count) {
    RESERVE(run, *buffer, count + 1);
    char *bytes = buffer->items + buffer->count;
    const size_t got =
        source->replays ? replay(source, bytes, count) : read_plain(run, source, bytes, count);
    buffer_truncate(buffer, buffer->count + got);
    if (source->returns_end_lines)
        convert_returns(bytes, got);
    if (source->keeps && !source->replays)
        buffer_add(run, &source->kept, bytes, got);
    return got == count;
}

void source_settle_line_ends(Source *source, Buffer *head) {
    const Slice first_line = {head->items, strcspn(head->items, "\r\n")};
    const char *end = head->items + first_line.length, *after = end + strspn(end, "\r");
    const bool is_bare = *end == '\r' && *after != '\n' && first_line.length + 1 < head->count;
    const bool may_be_quoted = slice_has(first_line, '"') && slice_has(buffer_slice(head), '\n');
    if (!is_bare || may_be_quoted || slice_has(buffer_slice(head), '\0'))
        return;
    source->returns_end_lines = true;
    convert_returns(head->items, head->count);
}

void source_read_all(Run *run, Source *source, Buffer *buffer, int most_mib, const char *what) {
    for (bool more = true; more; source_report_progress(run, source)) {
        more = source_read(run, source, buffer, MIB(1));
        if (buffer->count > MIB(most_mib))
            fail_data(run, source->name, NULL, "%s is over the limit of %d MiB", what, most_mib);
    }
}

void source_keep(Run *run, Source *source, Slice so_far) {
    if (!source->replays)
        buffer_add(run, &source->kept, so_far.start, so_far.length);
    source->keeps = true;
}

void source_rewind(Source *source) {
    source->replays = true;
    source->replayed = 0;
}

static void read_byte_order_mark(Run *run, Source *source) {
    char head[MARK_BYTES + 1] = "";
    const size_t length = read_plain(run, source, head, MARK_BYTES);
    if (!str_equal(head, "\xef\xbb\xbf"))
        buffer_add(run, &source->peeked, head, length);
    if (!str_starts(head, "\xff\xfe") && !str_starts(head, "\xfe\xff"))
        return;
    Buffer units = {0};
    source_read_all(run, source, &units, MAX_UTF16_MIB, "UTF-16 text");
    if (units.count % 2)
        fail_data(run, source->name, NULL, "the UTF-16 text ends within a character");
    utf8_add_decoded(run, &source->kept, slice_from(buffer_slice(&units), 2),
                     *head == '\xff' ? "UTF-16LE" : "UTF-16BE", 2);
    run_release(run, units.items);
    source_rewind(source);
}

Source *source_open(Run *run, const char *path) {
    Source *source = NEW_RESOURCE(run, Source, close_source);
    source->is_standard = str_equal(path, "-");
    source->name = source->is_standard ? "stdin" : path;
    const int descriptor = source->is_standard ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                               : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        fail_data(run, source->name, NULL, "cannot read: %s", strerror(errno));
    source->file = gzdopen(descriptor, "rb");
    if (!source->file) {
        close(descriptor);
        fail_memory(run);
    }
    gzbuffer(source->file, PACKED_BYTES);
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode))
        source->size = (size_t)status.st_size;
#ifdef F_SETPIPE_SZ
    /* A pipe's usual 64 KiB would keep its writer waiting while a chunk is parsed. */
    (void)fcntl(descriptor, F_SETPIPE_SZ, PIPE_BYTES);
#endif
    read_byte_order_mark(run, source);
    return source;
}

void source_close(Run *run, Source *source) {
    run_release(run, source->kept.items);
    run_release(run, source);
}

size_t source_position(const Source *source) {
    return source->replays ? source->replayed : source->position;
}

const char *source_name(const Source *source) {
    return source->name;
}

bool source_is_standard(const Source *source) {
    return source->is_standard;
}

bool source_is_gzipped(const Source *source) {
    return !gzdirect(source->file);
}

void source_report_progress(const Run *run, const Source *source) {
    if (run->progress.report)
        run_progress(run, "reading",
                     source->size ? (double)gzoffset(source->file) / (double)source->size : -1);
}
