#include "write/pictures/painter.h"

#include <math.h>

void shape_outline(cairo_t *cairo, const Points *points, bool closed) {
    cairo_new_sub_path(cairo);
    for (size_t i = 0; i < points->count; i++)
        cairo_line_to(cairo, points->items[i].x, points->items[i].y);
    if (closed)
        cairo_close_path(cairo);
}

static void add_corner(cairo_t *cairo, Point centre, double radius, double degrees,
                       double squeeze) {
    const double angle = degrees * M_PI / 180;
    cairo_line_to(cairo, centre.x + radius * sin(angle) * squeeze, centre.y - radius * cos(angle));
}

void shape_marker(cairo_t *cairo, Marker marker, Point centre, double size) {
    /* Radii are in half sizes. A tip with a `spread` is two corners; `inner` makes a star. */
    static const struct {
        int tips;
        double radius, inner, turn, spread, squeeze;
    } shapes[MARKER_COUNT] = {
        [MARKER_SQUARE] = {4, 1.27, 0, 45, 0, 1},
        [MARKER_TRIANGLE] = {3, 1.4, 0, 0, 0, 1},
        [MARKER_DIAMOND] = {4, 1.35, 0, 0, 0, 0.75},
        [MARKER_TRIANGLE_DOWN] = {3, 1.4, 0, 180, 0, 1},
        [MARKER_PLUS] = {4, 1.35, 0.52, 0, 16, 1},
        [MARKER_CROSS] = {4, 1.35, 0.52, 45, 16, 1},
        [MARKER_STAR] = {5, 1.55, 0.66, 0, 0, 1},
    };
    cairo_new_sub_path(cairo);
    if (marker == MARKER_CIRCLE)
        cairo_arc(cairo, centre.x, centre.y, size / 2, 0, 2 * M_PI);
    for (int tip = 0; tip < shapes[marker].tips; tip++) {
        const double step = 360.0 / shapes[marker].tips, angle = shapes[marker].turn + tip * step;
        const double radius = shapes[marker].radius * size / 2, spread = shapes[marker].spread;
        add_corner(cairo, centre, radius, angle - spread, shapes[marker].squeeze);
        if (spread > 0)
            add_corner(cairo, centre, radius, angle + spread, 1);
        if (shapes[marker].inner > 0)
            add_corner(cairo, centre, shapes[marker].inner * size / 2, angle + step / 2, 1);
    }
    cairo_close_path(cairo);
}

/* Parallel lines that rise by `slope` for each point to the right. */
static void add_lines(cairo_t *cairo, Rect bounds, double slope, double pitch) {
    const double rise = slope * rect_width(bounds), step = pitch * hypot(1, slope);
    const double first = bounds.top + fmin(rise, 0), last = bounds.bottom + fmax(rise, 0);
    for (int i = 0; first + i * step < last; i++) {
        cairo_move_to(cairo, bounds.left, first + (i + 0.5) * step);
        cairo_rel_line_to(cairo, rect_width(bounds), -rise);
    }
}

void shape_hatching(cairo_t *cairo, Dash hatch, Rect bounds, double pitch) {
    if (hatch == DASH_DASHED || hatch == DASH_DASHDOT)
        add_lines(cairo, bounds, 1, pitch);
    if (hatch == DASH_DOTTED || hatch == DASH_DASHDOT)
        add_lines(cairo, bounds, -1, pitch);
    if (hatch == DASH_DASHDOTDOT)
        add_lines(cairo, bounds, 0, pitch);
}
