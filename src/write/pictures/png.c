/* cairo's own PNG writer records no resolution and is slow, so libpng does the writing. */
#include "write/pictures/formats.h"

#include "base/bounds.h"
#include "base/wording.h"

#include <math.h>
#include <png.h>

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

static Slice write_chunks(Run *run, const Image *image, bool with_alpha, double dpi) {
    const Slices pieces = png_compress_pixels(run, image, with_alpha);
    Sink *sink = sink_create(run);
    Writer *writer = NEW_RESOURCE(run, Writer, close_writer);
    writer->run = run;
    writer->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, writer, on_error, on_warning);
    writer->info = writer->png ? png_create_info_struct(writer->png) : NULL;
    if (!writer->info)
        fail_memory(run);
    const png_uint_32 per_metre = (png_uint_32)lround(dpi / METRES_PER_INCH);
    png_set_write_fn(writer->png, sink, on_write, on_flush);
    png_set_IHDR(writer->png, writer->info, (png_uint_32)image->columns, (png_uint_32)image->rows,
                 8, with_alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(writer->png, writer->info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_write_info(writer->png, writer->info);
    size_t length = 0;
    for (size_t i = 0; i < pieces.count; i++)
        length += pieces.items[i].length;
    png_write_chunk_start(writer->png, (png_const_bytep) "IDAT", (png_uint_32)length);
    for (size_t i = 0; i < pieces.count; i++)
        png_write_chunk_data(writer->png, (png_const_bytep)pieces.items[i].start,
                             pieces.items[i].length);
    png_write_chunk_end(writer->png);
    png_write_chunk(writer->png, (png_const_bytep) "IEND", NULL, 0);
    run_release(run, writer);
    return (Slice){sink->bytes, sink->length};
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
