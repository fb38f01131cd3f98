/* cairo's own PNG writer records no resolution and is slow, so libpng does the writing. */
#include "write/formats.h"

#include "base/bounds.h"

#include <math.h>
#include <png.h>

/* Flat colour compresses well without row filters, and in a fraction of the time. */
enum { COMPRESSION_LEVEL = 3 };

static const double METRES_PER_INCH = 0.0254;

typedef struct {
    png_structp png;
    png_infop info;
    Run *run;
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
    if (!sink_add(png_get_io_ptr(png), bytes, length))
        png_error(png, "out of memory");
}

static void on_flush(png_structp png) {
    (void)png;
}

/* cairo's pixels are native words, with the colour multiplied by the alpha. */
static void convert_row(const uint32_t *pixels, size_t count, bool with_alpha, png_bytep bytes) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t alpha = pixels[i] >> 24;
        for (int shift = 16; shift >= 0; shift -= 8) {
            const uint32_t channel = pixels[i] >> shift & 0xFF;
            *bytes++ =
                (png_byte)(with_alpha && alpha ? (channel * 255 + alpha / 2) / alpha : channel);
        }
        if (with_alpha)
            *bytes++ = (png_byte)alpha;
    }
}

static Slice compress_image(Run *run, cairo_surface_t *image, bool with_alpha, double dpi) {
    const size_t width = (size_t)cairo_image_surface_get_width(image),
                 height = (size_t)cairo_image_surface_get_height(image);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(image);
    Sink *sink = sink_create(run);
    png_bytep row = NEW_ARRAY(run, png_byte, 4 * width);
    Writer *writer = NEW_RESOURCE(run, Writer, close_writer);
    writer->run = run;
    writer->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, writer, on_error, on_warning);
    writer->info = writer->png ? png_create_info_struct(writer->png) : NULL;
    if (!writer->info)
        fail_memory(run);
    const png_uint_32 per_metre = (png_uint_32)lround(dpi / METRES_PER_INCH);
    png_set_write_fn(writer->png, sink, on_write, on_flush);
    png_set_IHDR(writer->png, writer->info, (png_uint_32)width, (png_uint_32)height, 8,
                 with_alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(writer->png, writer->info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_set_filter(writer->png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(writer->png, COMPRESSION_LEVEL);
    png_write_info(writer->png, writer->info);
    for (size_t y = 0; y < height; y++) {
        convert_row(pixels + y * width, width, with_alpha, row);
        png_write_row(writer->png, row);
    }
    png_write_end(writer->png, NULL);
    run_release(run, writer);
    return (Slice){sink->bytes, sink->length};
}

Slice encode_png(Run *run, Fonts *fonts, const Scene *scene, const Settings *settings) {
    const double scale = settings->dpi / POINTS_PER_INCH;
    const double width = fmax(round(scene->width * scale), 1),
                 height = fmax(round(scene->height * scale), 1);
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE || width * height > MAX_MEGAPIXELS * 1e6)
        fail_usage(run, "lower --dpi, or write a PDF",
                   "%.0f by %.0f pixels are over the limit of %d a side and %d million in all",
                   width, height, MAX_IMAGE_SIDE, MAX_MEGAPIXELS);
    Painter *painter = painter_create(run, fonts);
    painter->pixels_per_point = scale;
    painter->outlines_text = true; /* cairo 1.16 snaps glyphs, but not outlines, to whole pixels */
    cairo_surface_t *image = cairo_image_surface_create(
        scene->transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, (int)width, (int)height);
    painter_paint(painter, image, scene);
    cairo_surface_flush(image);
    const Slice bytes = compress_image(run, image, scene->transparent, settings->dpi);
    run_release(run, painter);
    return bytes;
}
