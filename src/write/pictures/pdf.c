#include "write/pictures/formats.h"

#include "base/number.h"
#include "base/utf8.h"
#include "base/wording.h"

#include <cairo-pdf.h>
#include <stdlib.h>
#include <time.h>

/* The last second of the year 9999. */
static const double LATEST_EPOCH = 253402300799;

/* cairo would write the clock's time, and ignores SOURCE_DATE_EPOCH. "" leaves the date out. */
static const char *creation_date(Run *run) {
    const char *text = getenv("SOURCE_DATE_EPOCH");
    double seconds;
    if (!text || !*text)
        return "";
    if (!number_parse(slice_of(text), &seconds) || !number_is_whole(seconds) || seconds < 0 ||
        seconds > LATEST_EPOCH)
        fail_usage(run, NULL, "SOURCE_DATE_EPOCH must be a whole number of seconds, not %s",
                   quoted(run, text));
    const time_t moment = (time_t)seconds;
    struct tm parts;
    gmtime_r(&moment, &parts);
    return str_format(run, "%04d-%02d-%02dT%02d:%02d:%02dZ", parts.tm_year + 1900, parts.tm_mon + 1,
                      parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec);
}

/* pdflatex warns when two figures on a page each have a page group, and cairo cannot leave it out.
 * Spaces take its place, so that every offset in the file holds. */
static void blank_page_group(char *bytes, size_t length) {
    static const char start[] = "\n   /Group <<\n";
    char *group = memmem(bytes, length, start, strlen(start));
    const char *close = group ? memmem(group, (size_t)(bytes + length - group), ">>", 2) : NULL;
    if (close)
        memset(group, ' ', (size_t)(close + 2 - group));
}

Slice encode_pdf(Run *run, Fonts *fonts, const Scene *scene, const RenderOptions *options) {
    const char *date = creation_date(run),
               *title = utf8_printable(run, scene->title, ESCAPE_NEWLINES);
    Sink *sink = sink_create(run);
    Painter *painter = painter_create(run, fonts);
    painter->outlines_text = options->outline_text == SWITCH_ON;
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(sink_write_for_cairo, sink,
                                                                   scene->width, scene->height);
    /* From 1.5 on, newer cairo compresses the page's dictionary, with its group. */
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "layerplot");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    painter_paint(painter, surface, scene);
    cairo_surface_finish(surface);
    painter_check(painter, sink->failed ? CAIRO_STATUS_WRITE_ERROR : cairo_surface_status(surface));
    run_release(run, painter);
    blank_page_group(sink->bytes, sink->length);
    return (Slice){sink->bytes, sink->length};
}
