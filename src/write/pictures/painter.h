/* Paints a scene with cairo, on any surface whose unit is the point. It uses only the OVER
 * operator, since any other can turn a PDF or an SVG into a raster in silence. */
#pragma once

#include "scene/scene.h"
#include "write/pictures/fonts.h"

#include <cairo.h>

typedef struct {
    Run *run;
    Fonts *fonts;
    cairo_surface_t *surface;
    cairo_t *cairo;
    bool outlines_text, omits_text;
    double pixels_per_point; /* 0 for a vector surface */
    double image_density;    /* the most pixels to the point that an image keeps; 0 for all */
} Painter;

/* Release it with run_release. */
Painter *painter_create(Run *run, Fonts *fonts);

/* Takes over `surface`, paints on it and checks cairo's status. */
void painter_paint(Painter *painter, cairo_surface_t *surface, const Scene *scene);

void painter_check(const Painter *painter, cairo_status_t status);

/* Adds outlines, markers and hatching to cairo's current path. */
void shape_outline(cairo_t *cairo, const Points *points, bool closed);

/* All markers have about the visual weight of a circle of diameter `size`. */
void shape_marker(cairo_t *cairo, Marker marker, Point centre, double size);

void shape_hatching(cairo_t *cairo, Dash hatch, Rect bounds, double pitch);

typedef ARRAY(Slice) Slices;

/* One zlib stream of unfiltered rows, in pieces. `image` holds cairo's premultiplied pixels. */
Slices png_compress_pixels(Run *run, const Image *image, bool with_alpha);

/* For an element's content or an attribute's value. */
void svg_add_escaped(Run *run, Buffer *svg, const char *text);

/* A <text> element for each of the scene's texts, at its measured place. */
void svg_add_texts(Run *run, Buffer *svg, const Fonts *fonts, const Scene *scene);
