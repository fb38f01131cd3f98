#include "write/pictures/formats.h"

#include "base/number.h"
#include "base/utf8.h"
#include "base/wording.h"

#include <cairo-pdf.h>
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
    char date[32];
    return str_copy(run, date,
                    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&moment, &parts)));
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
    Painter *painter = painter_create(run, fonts);
    painter->outlines_text = options->outline_text == SWITCH_ON;
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(painter_collect, painter, scene->width, scene->height);
    /* From 1.5 on, newer cairo compresses the page's dictionary, with its group. */
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "layerplot");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    const Buffer pdf = painter_write(painter, surface, scene);
    blank_page_group(pdf.items, pdf.count);
    return buffer_slice(&pdf);
}
