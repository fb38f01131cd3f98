/* cairo writes the drawing; this adds a title and a description, and makes the ids its own. */
#include "write/pictures/formats.h"

#include "base/utf8.h"
#include "base/wording.h"
#include "table/dictionary.h"

#include <cairo-svg.h>
#include <inttypes.h>

/* For an element's content or an attribute's value. */
static void add_escaped(Run *run, Buffer *svg, const char *text) {
    static const char specials[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    for (const char *at = utf8_printable(run, text, ESCAPE_NEWLINES); *at; at++) {
        const char *special = strchr(specials, *at);
        if (special)
            buffer_add_text(run, svg, entities[special - specials]);
        else
            buffer_add_char(run, svg, *at);
    }
}

/* A plain line hangs from its centre or its end if it was placed by that, and so stays there when
 * it is edited or set in another font. Maths and wrapped text have a <tspan> for each run. */
static void add_text(Run *run, Buffer *svg, const Item *item) {
    const bool is_plain = item->text.runs.count == 1;
    const double anchor = is_plain ? round(2 * item->anchor) / 2 : 0;
    const Point corner = item->points.items[0];
    buffer_format(run, svg, "<text xml:space=\"preserve\" fill=\"#%06" PRIx32 "\"",
                  color_to_hex(item->paint.fill));
    if (item->angle != 0)
        buffer_format(run, svg, " transform=\"rotate(%.6g %.3f %.3f)\"", -item->angle * 180 / M_PI,
                      corner.x, corner.y);
    if (anchor > 0)
        buffer_format(run, svg, " text-anchor=\"%s\"", anchor < 1 ? "middle" : "end");
    buffer_add_text(run, svg, is_plain ? "" : ">");
    FOR_EACH(const TextRun, piece, item->text.runs) {
        buffer_format(run, svg, "%s x=\"%.3f\" y=\"%.3f\" font-size=\"%.6g\"%s%s>",
                      is_plain ? "" : "<tspan", corner.x + piece->x + anchor * item->text.width,
                      corner.y + piece->y, piece->face.size,
                      piece->face.bold ? " font-weight=\"bold\"" : "",
                      piece->face.italic ? " font-style=\"italic\"" : "");
        add_escaped(run, svg, piece->text);
        buffer_add_text(run, svg, is_plain ? "" : "</tspan>");
    }
    buffer_add_text(run, svg, "</text>\n");
}

static void add_texts(Run *run, Buffer *svg, const Fonts *fonts, const Scene *scene) {
    const Strings families = fonts_families(run, fonts);
    buffer_add_text(run, svg, "<g font-family=\"");
    /* CSS takes the last, a generic family, without quotes. */
    for (size_t i = 0; i + 1 < families.count; i++)
        if (!strpbrk(families.items[i], "'\\"))
            add_escaped(run, svg, str_format(run, "'%s', ", families.items[i]));
    buffer_format(run, svg, "%s\">\n", families.items[families.count - 1]);
    FOR_EACH(const Item, item, scene->items)
        if (item->kind == ITEM_TEXT)
            add_text(run, svg, item);
    buffer_add_text(run, svg, "</g>\n");
}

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
    Painter *painter = painter_create(run, fonts);
    painter->omits_text = options->editable_text;
    const bool is_dense = has_dense_image(scene);
    painter->image_density = is_dense ? options->dpi / POINTS_PER_INCH : 0;
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(painter_collect, painter, scene->width, scene->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    const char *drawing = painter_write(painter, surface, scene).items;

    const char *root = strstr(drawing, "<svg"), *root_end = root ? strchr(root, '>') : NULL;
    if (!root_end)
        fail_data(run, NULL, NULL, "cannot draw: cairo wrote no <svg> element");
    const char *prefix = content_prefix(run, root, scene);
    Buffer svg = {0};
    buffer_add(run, &svg, drawing, (size_t)(root_end - drawing));
    if (!is_dense && strstr(root_end, "<image"))
        buffer_add_text(run, &svg,
                        " image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\"");
    buffer_format(run, &svg,
                  " role=\"img\" aria-labelledby=\"%s-title\" "
                  "aria-describedby=\"%s-desc\">\n<title id=\"%s-title\">",
                  prefix, prefix, prefix);
    add_escaped(run, &svg, scene->title);
    buffer_format(run, &svg, "</title>\n<desc id=\"%s-desc\">", prefix);
    add_escaped(run, &svg, scene->description);
    buffer_add_text(run, &svg, "</desc>");
    buffer_add_text(run, &svg, with_own_ids(run, root_end + 1, prefix));
    if (options->editable_text) {
        buffer_truncate(&svg, (size_t)(strrchr(svg.items, '<') - svg.items));
        add_texts(run, &svg, fonts, scene);
        buffer_add_text(run, &svg, "</svg>\n");
    }
    return buffer_slice(&svg);
}
