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

    /* What a vector surface has written. */
    Heap *heap;
    Buffer written;
    bool lacked_memory; /* cairo 1.16 can overlook a failed write */
} Painter;

/* Release it with run_release. */
Painter *painter_create(Run *run, Fonts *fonts);

/* Takes over `surface`, paints on it and checks cairo's status. */
void painter_paint(Painter *painter, cairo_surface_t *surface, const Scene *scene);

/* The write function of a vector surface, whose closure is the painter. */
cairo_status_t painter_collect(void *closure, const unsigned char *bytes, unsigned length);

/* Paints on such a surface, releases the painter, and returns the file. */
Buffer painter_write(Painter *painter, cairo_surface_t *surface, const Scene *scene);
