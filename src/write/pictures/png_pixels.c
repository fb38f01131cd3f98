/* Strips of rows are deflated on their own and joined, as pigz does. Their size is fixed, so the
 * bytes do not depend on the number of threads. */
#include "write/pictures/painter.h"

#include "base/parallel.h"

#include <zlib.h>

/* Flat colour compresses well without row filters, and in a fraction of the time. */
enum { LEVEL = 3, STRIP_BYTES = 1 << 18, RAW_DEFLATE = -15, MEMORY_LEVEL = 8, FLUSH_BYTES = 16 };

typedef struct {
    const Image *image;
    bool with_alpha;
    size_t row_bytes, strip_rows;
    Slice *strips;
    uLong *checksums;
} Compression;

static void convert_row(const uint32_t *pixels, size_t count, bool with_alpha, Bytef *bytes) {
    *bytes++ = 0; /* no filter */
    for (size_t i = 0; i < count; i++) {
        const uint32_t alpha = pixels[i] >> 24;
        for (int shift = 16; shift >= 0; shift -= 8) {
            const uint32_t channel = pixels[i] >> shift & 0xFF;
            *bytes++ = (Bytef)(with_alpha && alpha ? (channel * 255 + alpha / 2) / alpha : channel);
        }
        if (with_alpha)
            *bytes++ = (Bytef)alpha;
    }
}

static size_t rows_in_strip(const Compression *job, size_t strip) {
    return size_min(job->strip_rows, job->image->rows - strip * job->strip_rows);
}

static void compress_strip(Run *run, void *context, size_t strip) {
    const Compression *job = context;
    const Image *image = job->image;
    const size_t first = strip * job->strip_rows, rows = rows_in_strip(job, strip);
    const uInt length = (uInt)(rows * job->row_bytes),
               room = (uInt)compressBound(length) + FLUSH_BYTES;
    Bytef *plain = NEW_ARRAY(run, Bytef, (size_t)length + room), *packed = plain + length;
    for (size_t row = 0; row < rows; row++)
        convert_row(image->pixels + (first + row) * image->columns, image->columns, job->with_alpha,
                    plain + row * job->row_bytes);
    z_stream stream = {.next_in = plain, .avail_in = length, .next_out = packed, .avail_out = room};
    if (deflateInit2(&stream, LEVEL, Z_DEFLATED, RAW_DEFLATE, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        fail_memory(run);
    deflate(&stream, first + rows == image->rows ? Z_FINISH : Z_SYNC_FLUSH);
    deflateEnd(&stream);
    job->checksums[strip] = adler32(1, plain, length);
    job->strips[strip] = (Slice){str_copy(run, (const char *)packed, room - stream.avail_out),
                                 room - stream.avail_out};
    run_release(run, plain);
}

Slices png_compress_pixels(Run *run, const Image *image, bool with_alpha) {
    Compression job = {image, with_alpha, .row_bytes = 1 + image->columns * (with_alpha ? 4 : 3)};
    job.strip_rows = STRIP_BYTES / job.row_bytes + 1;
    const size_t count = (image->rows + job.strip_rows - 1) / job.strip_rows;
    const Slices pieces = {NEW_ARRAY(run, Slice, count + 2), count + 2, count + 2};
    job.strips = pieces.items + 1;
    job.checksums = NEW_ARRAY(run, uLong, count);
    parallel_for(run, "compressing", count, compress_strip, &job);
    uLong checksum = 1;
    for (size_t i = 0; i < count; i++)
        checksum = adler32_combine(checksum, job.checksums[i],
                                   (z_off_t)(rows_in_strip(&job, i) * job.row_bytes));
    const char trailer[] = {(char)(checksum >> 24), (char)(checksum >> 16), (char)(checksum >> 8),
                            (char)checksum};
    pieces.items[0] = slice_of("\x78\x5e"); /* zlib's header for deflate at a fast level */
    pieces.items[count + 1] = (Slice){str_copy(run, trailer, sizeof trailer), sizeof trailer};
    return pieces;
}
