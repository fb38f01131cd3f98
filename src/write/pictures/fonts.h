/* Text through Pango, measured and drawn with the same layouts, so that it has the same width in
 * every format. */
#pragma once

#include "scene/text/typeset.h"
#include "spec/settings.h"

#include <cairo.h>

typedef struct Fonts Fonts;

/* Starts loading the figure's font beside the caller. */
Fonts *fonts_open(Run *run, const RenderOptions *options);

/* Waits for the font. Warns if it is not the one asked for, and fails if there is none at all. */
Measurer fonts_measurer(Run *run, Fonts *fonts);

/* The families for a viewer to try, with the one that was measured first. */
Strings fonts_families(Run *run, const Fonts *fonts);

/* Draws a run at its offset from the current origin, as glyphs or as filled outlines. */
void fonts_draw(Run *run, Fonts *fonts, cairo_t *cairo, const TextRun *text, bool as_outlines);

/* One warning for all the characters that no installed font has. */
void fonts_warn_of_missing(Run *run, const Fonts *fonts);
