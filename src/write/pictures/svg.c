/* cairo writes the drawing; this adds a title and a description, and makes the ids its own. */
#include "write/pictures/formats.h"

#include "base/wording.h"
#include "table/dictionary.h"

#include <cairo-svg.h>
#include <inttypes.h>

/* The length of what introduces an id or a reference to one at `at`, or 0. */
static size_t id_opening(const char *at) {
    static const char *const openings[] = {" id=\"", "href=\"#", "url(#"};
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (*at == openings[i][0] && str_starts(at, openings[i]))
            return strlen(openings[i]);
    return 0;
}

/* Ids are numbered afresh, because some of cairo's come from a counter of the whole process.
 * They get a prefix, because otherwise two figures in one web page would swap glyphs. */
static const char *with_own_ids(Run *run, const char *drawing, const char *prefix) {
    Dictionary *ids = dictionary_create(run);
    Buffer renamed = {0};
    const char *copied = drawing;
    for (const char *at = drawing; *at; at++) {
        const size_t opening = id_opening(at);
        if (!opening)
            continue;
        const Slice id = {at + opening, strcspn(at + opening, "\")")};
        const Code number = dictionary_intern(run, ids, id);
        buffer_add(run, &renamed, copied, (size_t)(id.start - copied));
        buffer_format(run, &renamed, "%s-%" PRIu32, prefix, number);
        copied = id.start + id.length;
        at = copied - 1;
    }
    buffer_add_text(run, &renamed, copied);
    return renamed.items;
}

static const char *content_prefix(Run *run, const char *drawing, const Scene *scene) {
    const char *const parts[] = {with_own_ids(run, drawing, ""), scene->title, scene->description};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = hash_combine(hash, hash_bytes(parts[i], strlen(parts[i])));
    return str_format(run, "lp%010" PRIx64, hash >> 24);
}

/* Viewers shrink a "pixelated" image by skipping pixels. So one whose cells are smaller than a
 * screen's is left for them to smooth, at a resolution that they can. */
static bool has_dense_image(const Scene *scene) {
    FOR_EACH(const Item, item, scene->items)
        if (item->kind == ITEM_IMAGE && ((double)item->image.columns > rect_width(item->bounds) ||
                                         (double)item->image.rows > rect_height(item->bounds)))
            return true;
    return false;
}

Slice encode_svg(Run *run, Fonts *fonts, const Scene *scene, const RenderOptions *options) {
    Sink *sink = sink_create(run);
    Painter *painter = painter_create(run, fonts);
    painter->omits_text = options->editable_text;
    const bool is_dense = has_dense_image(scene);
    painter->image_density = is_dense ? options->dpi / POINTS_PER_INCH : 0;
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(sink_write_for_cairo, sink,
                                                                   scene->width, scene->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    painter_paint(painter, surface, scene);
    cairo_surface_finish(surface);
    painter_check(painter, sink->failed ? CAIRO_STATUS_WRITE_ERROR : cairo_surface_status(surface));
    run_release(run, painter);

    const char *root = strstr(sink->bytes, "<svg"), *root_end = root ? strchr(root, '>') : NULL;
    if (!root_end)
        fail_data(run, NULL, NULL, "cannot draw: cairo wrote no <svg> element");
    const char *prefix = content_prefix(run, root, scene);
    Buffer svg = {0};
    buffer_add(run, &svg, sink->bytes, (size_t)(root_end - sink->bytes));
    if (!is_dense && strstr(root_end, "<image"))
        buffer_add_text(run, &svg,
                        " image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\"");
    buffer_format(run, &svg,
                  " role=\"img\" aria-labelledby=\"%s-title\" "
                  "aria-describedby=\"%s-desc\">\n<title id=\"%s-title\">",
                  prefix, prefix, prefix);
    svg_add_escaped(run, &svg, scene->title);
    buffer_format(run, &svg, "</title>\n<desc id=\"%s-desc\">", prefix);
    svg_add_escaped(run, &svg, scene->description);
    buffer_add_text(run, &svg, "</desc>");
    buffer_add_text(run, &svg, with_own_ids(run, root_end + 1, prefix));
    if (options->editable_text) {
        buffer_truncate(&svg, (size_t)(strrchr(svg.items, '<') - svg.items));
        svg_add_texts(run, &svg, fonts, scene);
        buffer_add_text(run, &svg, "</svg>\n");
    }
    return buffer_slice(&svg);
}
