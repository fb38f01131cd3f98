/* Adds outlines, markers and hatching to cairo's current path. */
#pragma once

#include "scene/scene.h"

#include <cairo.h>

void shape_outline(cairo_t *cairo, const Points *points, bool closed);

/* All markers have about the visual weight of a circle of diameter `size`. */
void shape_marker(cairo_t *cairo, Marker marker, Point centre, double size);

void shape_hatching(cairo_t *cairo, Dash hatch, Rect bounds, double pitch);
