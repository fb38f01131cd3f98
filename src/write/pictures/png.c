/* cairo's own PNG writer records no resolution and is slow, so libpng does the writing. */
#include "write/pictures/formats.h"

#include "base/bounds.h"
#include "base/parallel.h"
#include "base/wording.h"

#include <png.h>
#include <zlib.h>

static const double METRES_PER_INCH = 0.0254;

/* Flat colour compresses well without row filters, and in a fraction of the time. */
enum { LEVEL = 3, STRIP_BYTES = 1 << 18, RAW_DEFLATE = -15, MEMORY_LEVEL = 8, FLUSH_BYTES = 16 };

typedef struct {
    const Image *image;
    bool with_alpha;
    size_t row_bytes, strip_rows;
    Buffer *strips;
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
    buffer_add(run, &job->strips[strip], (const char *)packed, room - stream.avail_out);
    run_release(run, plain);
}

/* One zlib stream of unfiltered rows, from cairo's premultiplied pixels. Strips are deflated on
 * their own and joined, as pigz does. Their size is fixed, so the bytes do not depend on the
 * threads. */
static Buffer compress_pixels(Run *run, const Image *image, bool with_alpha) {
    Compression job = {image, with_alpha, .row_bytes = 1 + image->columns * (with_alpha ? 4 : 3)};
    job.strip_rows = STRIP_BYTES / job.row_bytes + 1;
    const size_t count = (image->rows + job.strip_rows - 1) / job.strip_rows;
    job.strips = NEW_ARRAY(run, Buffer, count);
    job.checksums = NEW_ARRAY(run, uLong, count);
    parallel_for(run, "compressing", count, compress_strip, &job);
    Buffer stream = {0};
    buffer_add_text(run, &stream, "\x78\x5e"); /* zlib's header for deflate at a fast level */
    uLong checksum = 1;
    for (size_t i = 0; i < count; i++) {
        buffer_add(run, &stream, job.strips[i].items, job.strips[i].count);
        run_release(run, job.strips[i].items);
        checksum = adler32_combine(checksum, job.checksums[i],
                                   (z_off_t)(rows_in_strip(&job, i) * job.row_bytes));
    }
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_add_char(run, &stream, (char)(checksum >> shift));
    return stream;
}

typedef struct {
    png_structp png;
    png_infop info;
    Run *run;
    Buffer file;
} Writer;

static void close_writer(void *block) {
    Writer *writer = block;
    png_destroy_write_struct(&writer->png, &writer->info);
}

/* libpng expects its error handler to jump away. Writing to memory, only memory can run out. */
static void on_error(png_structp png, png_const_charp message) {
    (void)message;
    fail_memory(((Writer *)png_get_error_ptr(png))->run);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void on_write(png_structp png, png_bytep bytes, size_t length) {
    Writer *writer = png_get_io_ptr(png);
    buffer_add(writer->run, &writer->file, (const char *)bytes, length);
}

static void on_flush(png_structp png) {
    (void)png;
}

static Slice write_chunks(Run *run, const Image *image, bool with_alpha, double dpi) {
    const Buffer pixels = compress_pixels(run, image, with_alpha);
    Writer *writer = NEW_RESOURCE(run, Writer, close_writer);
    writer->run = run;
    writer->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, writer, on_error, on_warning);
    writer->info = writer->png ? png_create_info_struct(writer->png) : NULL;
    if (!writer->info)
        fail_memory(run);
    const png_uint_32 per_metre = (png_uint_32)lround(dpi / METRES_PER_INCH);
    png_set_write_fn(writer->png, writer, on_write, on_flush);
    png_set_IHDR(writer->png, writer->info, (png_uint_32)image->columns, (png_uint_32)image->rows,
                 8, with_alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(writer->png, writer->info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_write_info(writer->png, writer->info);
    png_write_chunk(writer->png, (png_const_bytep) "IDAT", (png_const_bytep)pixels.items,
                    pixels.count);
    png_write_chunk(writer->png, (png_const_bytep) "IEND", NULL, 0);
    const Slice file = buffer_slice(&writer->file);
    run_release(run, writer);
    run_release(run, pixels.items);
    return file;
}

Slice encode_png(Run *run, Fonts *fonts, const Scene *scene, const RenderOptions *options) {
    const double scale = options->dpi / POINTS_PER_INCH;
    const double width = fmax(round(scene->width * scale), 1),
                 height = fmax(round(scene->height * scale), 1);
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE || width * height > MAX_MEGAPIXELS * 1e6)
        fail_usage(run, "lower --dpi, or write a PDF",
                   "%.0f by %.0f pixels are over the limit of %d a side and %d million in all",
                   width, height, MAX_IMAGE_SIDE, MAX_MEGAPIXELS);
    const Image image = {(size_t)width, (size_t)height,
                         NEW_ARRAY(run, uint32_t, (size_t)(width * height))};
    Painter *painter = painter_create(run, fonts);
    painter->pixels_per_point = painter->image_density = scale;
    painter->outlines_text = true; /* cairo 1.16 snaps glyphs, but not outlines, to whole pixels */
    const cairo_format_t format = scene->transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24;
    painter_paint(painter,
                  cairo_image_surface_create_for_data((unsigned char *)image.pixels, format,
                                                      (int)width, (int)height, 4 * (int)width),
                  scene);
    run_release(run, painter);
    const Slice bytes = write_chunks(run, &image, scene->transparent, options->dpi);
    run_release(run, image.pixels);
    return bytes;
}
