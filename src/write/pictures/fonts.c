#include "write/pictures/fonts.h"

#include "base/parallel.h"
#include "base/utf8.h"
#include "base/wording.h"
#include "table/dictionary.h"
#include "write/pictures/font_map.h"

/* Static outline fonts come first: cairo 1.16 embeds a variable font at the wrong weight. */
static const struct {
    const char *description, *families, *fallbacks;
} TYPEFACES[] = {
    [TYPEFACE_HELVETICA] = {"Helvetica-like",
                            "Liberation Sans,Arial,Helvetica,Nimbus Sans,TeX Gyre Heros,Arimo",
                            "DejaVu Sans"},
    [TYPEFACE_TIMES] = {"Times-like",
                        "Liberation Serif,Times New Roman,Times,Nimbus Roman,TeX Gyre Termes,Tinos",
                        "DejaVu Serif,DejaVu Sans"},
    [TYPEFACE_PALATINO] =
        {"Palatino-like or Times-like",
         "TeX Gyre Pagella,P052,URW Palladio L,Palatino Linotype,Palatino,Liberation Serif,"
         "Times New Roman,Times,Nimbus Roman,TeX Gyre Termes,Tinos",
         "DejaVu Serif,DejaVu Sans"},
};

/* fontconfig would rank the alias monospace below the families that follow it. */
static const char MONOSPACED[] = "Liberation Mono,DejaVu Sans Mono,Courier New,Menlo";

enum { DRAWING_ROOM = 32 << 20 };

static const char PACKAGE_HINT[] =
    "install the package fonts-liberation (liberation-fonts with dnf, font-liberation with brew)";

/* Unhinted text scales exactly. Shaping it all at one size spares fontconfig a search per size. */
static const double SHAPED_SIZE = 64;

typedef struct {
    PangoLayout *layout;
    Extent extent; /* in ems */
} Shaped;

struct Fonts {
    const char *asked; /* by --font, or NULL */
    Typeface typeface;
    const char *candidates; /* families, in order of preference */
    Background *loading;
    char *room;

    PangoContext *built_in; /* NULL unless the program holds the first of the candidates */
    PangoContext *complete; /* loaded when it is first needed */
    char *found;            /* the family that Pango gives for `candidates` */
    char *families;

    Heap *heap;        /* for what follows, which outlasts the heap of a page */
    Dictionary *index; /* a face and a text, to their place in `shaped` */
    ARRAY(Shaped) shaped;
    Buffer key;
    Strings missing;
};

static void close_fonts(void *block) {
    Fonts *fonts = block;
    FOR_EACH(const Shaped, shaped, fonts->shaped)
        g_object_unref(shaped->layout);
    g_clear_object(&fonts->built_in);
    g_clear_object(&fonts->complete);
    g_free(fonts->found);
    g_free(fonts->families);
}

/* Takes the map, which may be NULL. */
static PangoContext *new_context(PangoFontMap *map) {
    if (!map)
        return NULL;
    PangoContext *context = pango_font_map_create_context(map);
    g_object_unref(map);
    /* Any hinting or rounding would make widths depend on the back end. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string("und"));
    return context;
}

static PangoLayout *lay_out(PangoContext *context, const char *families, const char *text,
                            Face face) {
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family(description, families);
    pango_font_description_set_absolute_size(description, SHAPED_SIZE * PANGO_SCALE);
    pango_font_description_set_weight(description,
                                      face.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(description,
                                     face.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_line_readonly(layout, 0);
    return layout;
}

/* The system's fonts are read only for a text that the built-in ones cannot draw. */
static PangoLayout *new_layout(Fonts *fonts, const char *text, Face face) {
    /* Pango may start threads of its own, which must not catch a signal that is held back while
     * files are replaced. */
    const sigset_t before = signals_hold_all();
    PangoLayout *layout =
        fonts->built_in ? lay_out(fonts->built_in, fonts->families, text, face) : NULL;
    if (!layout || pango_layout_get_unknown_glyphs_count(layout) > 0) {
        g_clear_object(&layout);
        if (!fonts->complete)
            fonts->complete = new_context(font_map_complete());
        layout = lay_out(fonts->complete, fonts->families, text, face);
    }
    signals_restore(&before);
    return layout;
}

/* Looks for the families in the first `length` bytes of the candidates. */
static void find_family(Fonts *fonts, size_t length) {
    g_free(fonts->families);
    g_clear_pointer(&fonts->found, g_free);
    fonts->families = g_strdup_printf("%.*s,%s", (int)length, fonts->candidates,
                                      TYPEFACES[fonts->typeface].fallbacks);
    PangoLayout *layout = new_layout(fonts, "0", (Face){0});
    const GSList *runs = pango_layout_get_line_readonly(layout, 0)->runs;
    PangoFont *font = runs ? ((const PangoGlyphItem *)runs->data)->item->analysis.font : NULL;
    if (font && pango_layout_get_unknown_glyphs_count(layout) == 0) {
        PangoFontDescription *actual = pango_font_describe(font);
        fonts->found = g_strdup(pango_font_description_get_family(actual));
        pango_font_description_free(actual);
    }
    g_object_unref(layout);
}

/* fontconfig's search takes longer for each family, and the first is usually there. */
static bool find_first_family(Fonts *fonts) {
    const size_t first = strcspn(fonts->candidates, ",");
    find_family(fonts, first);
    return fonts->found && word_listed((Slice){fonts->candidates, first}, fonts->found);
}

static void load_fonts(void *context) {
    Fonts *fonts = context;
    fonts->built_in = new_context(font_map_built_in());
    if (fonts->built_in && find_first_family(fonts))
        return;
    g_clear_object(&fonts->built_in);
    fonts->complete = new_context(font_map_complete());
    if (fonts->complete && !find_first_family(fonts))
        find_family(fonts, strlen(fonts->candidates));
}

Fonts *fonts_open(Run *run, const RenderOptions *options) {
    /* Names that stand for a kind of font, and those that the Liberation fonts stand in for. */
    const Slice name = slice_of(options->font ? options->font : "");
    Fonts *fonts = NEW_RESOURCE(run, Fonts, close_fonts);
    fonts->typeface = word_listed(name, "serif|times|times new roman")       ? TYPEFACE_TIMES
                      : word_listed(name, "sans|sans-serif|helvetica|arial") ? TYPEFACE_HELVETICA
                                                                             : options->typeface;
    const char *usual = TYPEFACES[fonts->typeface].families;
    fonts->asked = word_listed(name, "|serif|sans|sans-serif") ? NULL
                   : word_listed(name, "mono|monospace")       ? MONOSPACED
                                                               : options->font;
    fonts->candidates =
        fonts->asked
            ? str_format(run, "%s,%s", utf8_printable(run, fonts->asked, ESCAPE_NEWLINES), usual)
            : usual;
    fonts->heap = run->heap;
    fonts->index = dictionary_create(run);
    if (!memory_is_limited()) {
        fonts->loading = background_start(run, load_fonts, fonts);
        return fonts;
    }
    /* GLib aborts when memory runs out. Under a limit, fonts therefore load before the data,
     * and room for drawing is set aside, so that the allocation that fails is one of ours. */
    run_release(run, NEW_ARRAY(run, char, DRAWING_ROOM));
    load_fonts(fonts);
    fonts->room = NEW_ARRAY(run, char, DRAWING_ROOM);
    return fonts;
}

static void note_missing_glyphs(Run *run, Fonts *fonts, const char *text, Face face) {
    Codepoint code;
    for (size_t length; *text && (length = utf8_decode(slice_of(text), &code)) > 0;
         text += length) {
        const char *character = str_copy(run, text, length);
        const char *entry = str_format(run, "%s (U+%04X)", character, (unsigned)code);
        PangoLayout *layout = new_layout(fonts, character, face);
        const bool is_missing = pango_layout_get_unknown_glyphs_count(layout) > 0;
        g_object_unref(layout);
        if (is_missing && !strings_contain(&fonts->missing, entry))
            PUSH(run, fonts->missing, entry);
    }
}

static Shaped find_or_shape(Run *run, Fonts *fonts, const char *text, Face face) {
    buffer_truncate(&fonts->key, 0);
    buffer_add_char(run, &fonts->key, (char)('0' + face.bold + 2 * face.italic));
    buffer_add_text(run, &fonts->key, text);
    const Slice key = buffer_slice(&fonts->key);
    const Code known = dictionary_find(fonts->index, key);
    if (known != NO_CODE)
        return fonts->shaped.items[known];
    dictionary_add(run, fonts->index, key, (Cell){0});
    RESERVE(run, fonts->shaped, 1);
    PangoLayout *layout = new_layout(fonts, text, face);
    PangoRectangle ink, logical;
    pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, 0), &ink, &logical);
    const double unit = 1 / (SHAPED_SIZE * PANGO_SCALE);
    const Shaped shaped = {layout,
                           {logical.width * unit, ink.x * unit, (ink.x + ink.width) * unit,
                            -ink.y * unit, (ink.y + ink.height) * unit}};
    fonts->shaped.items[fonts->shaped.count++] = shaped;
    if (pango_layout_get_unknown_glyphs_count(layout) > 0)
        note_missing_glyphs(run, fonts, text, face);
    return shaped;
}

static Shaped shape(Run *run, Fonts *fonts, const char *text, Face face) {
    Heap *own = run->heap;
    run->heap = fonts->heap;
    const Shaped shaped = find_or_shape(run, fonts, text, face);
    run->heap = own;
    return shaped;
}

static Extent measure(Run *run, void *context, const char *text, Face face) {
    const Extent ems = shape(run, context, text, face).extent;
    return (Extent){ems.advance * face.size, ems.left * face.size, ems.right * face.size,
                    ems.above * face.size, ems.below * face.size};
}

static bool lists_family(Run *run, const char *families, const char *family) {
    const Strings names = list_split(run, families);
    FOR_EACH(const char *const, name, names)
        if (str_equal_folded(*name, family))
            return true;
    return false;
}

Measurer fonts_measurer(Run *run, Fonts *fonts) {
    if (fonts->loading)
        background_wait(fonts->loading);
    run_release(run, fonts->room);
    fonts->room = NULL;
    if (!fonts->built_in && !fonts->complete)
        fail_data(run, NULL, NULL, "cannot draw text: Pango was built without fontconfig");
    if (!fonts->found)
        fail_data(run, NULL, PACKAGE_HINT, "no font is installed");
    const char *usual = TYPEFACES[fonts->typeface].families;
    const bool is_usual = lists_family(run, usual, fonts->found);
    const bool asks_usual = !fonts->asked || (lists_family(run, usual, fonts->asked) &&
                                              word_listed(slice_of(fonts->asked),
                                                          "times|times new roman|helvetica|arial"));
    if (asks_usual && !is_usual)
        run_warn(run, PACKAGE_HINT, "no %s font is installed; using %s",
                 TYPEFACES[fonts->typeface].description, fonts->found);
    else if (!asks_usual && !lists_family(run, fonts->asked, fonts->found))
        run_warn(run, "fc-list : family lists the installed fonts",
                 "the font %s is not installed; using %s", quoted(run, fonts->asked), fonts->found);
    return (Measurer){measure, fonts};
}

Strings fonts_families(Run *run, const Fonts *fonts) {
    const Strings usual = list_split(run, TYPEFACES[fonts->typeface].families);
    Strings families = {0};
    PUSH(run, families, fonts->found);
    for (size_t i = 0; i < usual.count; i++)
        if (!str_equal(usual.items[i], fonts->found))
            PUSH(run, families, usual.items[i]);
    PUSH(run, families, fonts->typeface == TYPEFACE_HELVETICA ? "sans-serif" : "serif");
    return families;
}

void fonts_draw(Run *run, Fonts *fonts, cairo_t *cairo, const TextRun *text, bool as_outlines) {
    PangoLayoutLine *line =
        pango_layout_get_line_readonly(shape(run, fonts, text->text, text->face).layout, 0);
    cairo_save(cairo);
    cairo_translate(cairo, text->x, text->y);
    cairo_scale(cairo, text->face.size / SHAPED_SIZE, text->face.size / SHAPED_SIZE);
    cairo_move_to(cairo, 0, 0);
    if (as_outlines) {
        pango_cairo_layout_line_path(cairo, line);
        cairo_fill(cairo);
    } else {
        pango_cairo_show_layout_line(cairo, line);
        cairo_new_path(cairo);
    }
    cairo_restore(cairo);
}

void fonts_warn_of_missing(Run *run, const Fonts *fonts) {
    if (fonts->missing.count)
        run_warn(run, "install a font that has it, such as fonts-noto-cjk or fonts-noto-core",
                 "no installed font has a glyph for %s", listed(run, &fonts->missing));
}
