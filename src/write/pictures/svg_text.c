#include "write/pictures/painter.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <math.h>

void svg_add_escaped(Run *run, Buffer *svg, const char *text) {
    for (const char *at = utf8_printable(run, text, ESCAPE_NEWLINES); *at; at++) {
        if (strchr("&<>\"", *at))
            buffer_add_text(run, svg,
                            *at == '&'   ? "&amp;"
                            : *at == '<' ? "&lt;"
                            : *at == '>' ? "&gt;"
                                         : "&quot;");
        else
            buffer_add_char(run, svg, *at);
    }
}

static void add_face(Run *run, Buffer *svg, Face face) {
    buffer_format(run, svg, " font-size=\"%.6g\"%s%s>", face.size,
                  face.bold ? " font-weight=\"bold\"" : "",
                  face.italic ? " font-style=\"italic\"" : "");
}

/* A plain line hangs from its centre or its end if it was placed by that, and so stays there when
 * it is edited or set in another font. Maths and wrapped text have a <tspan> for each run. */
static void add_text(Run *run, Buffer *svg, const Item *item) {
    const TextRun *runs = item->text.runs.items;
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
    for (size_t i = 0; i < item->text.runs.count; i++) {
        buffer_format(run, svg, "%s x=\"%.3f\" y=\"%.3f\"",
                      is_plain ? ""
                      : i      ? "<tspan"
                               : "><tspan",
                      corner.x + runs[i].x + anchor * item->text.width, corner.y + runs[i].y);
        add_face(run, svg, runs[i].face);
        svg_add_escaped(run, svg, runs[i].text);
        buffer_add_text(run, svg, is_plain ? "" : "</tspan>");
    }
    buffer_add_text(run, svg, "</text>\n");
}

void svg_add_texts(Run *run, Buffer *svg, const Fonts *fonts, const Scene *scene) {
    const Strings families = fonts_families(run, fonts);
    buffer_add_text(run, svg, "<g font-family=\"");
    /* CSS takes the last, a generic family, without quotes. */
    for (size_t i = 0; i + 1 < families.count; i++)
        if (!strpbrk(families.items[i], "'\\"))
            svg_add_escaped(run, svg, str_format(run, "'%s', ", families.items[i]));
    buffer_format(run, svg, "%s\">\n", families.items[families.count - 1]);
    for (size_t i = 0; i < scene->items.count; i++)
        if (scene->items.items[i].kind == ITEM_TEXT)
            add_text(run, svg, &scene->items.items[i]);
    buffer_add_text(run, svg, "</g>\n");
}
