/* Points and rectangles on the page, in points from its top left corner. */
#pragma once

#include "base/run.h"

#include <math.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double left, top, right, bottom;
} Rect;

typedef ARRAY(Point) Points;
typedef ARRAY(Points) Polylines;

Rect rect_between(Point a, Point b);
Rect rect_grown(Rect rect, double margin);

/* The part of `rect` inside `bounds`. Its width or height is negative if there is none. */
Rect rect_within(Rect rect, Rect bounds);
bool rect_holds(Rect rect, Point point);
bool rect_encloses(Rect outer, Rect inner);
bool rects_overlap(Rect a, Rect b);

static inline double point_distance(Point from, Point to) {
    return hypot(to.x - from.x, to.y - from.y);
}

static inline double rect_width(Rect rect) {
    return rect.right - rect.left;
}

static inline double rect_height(Rect rect) {
    return rect.bottom - rect.top;
}

/* The point at those shares of the width and height. */
static inline Point rect_at(Rect rect, double across, double down) {
    return (Point){rect.left + across * rect_width(rect), rect.top + down * rect_height(rect)};
}

/* Makes `edge` the outline of the shape between it and `other`, which runs the same way. This
 * releases `other`. */
Points outline_between(Run *run, Points edge, Points other);

/* cairo draws far-off coordinates wrongly and slowly, so shapes are cut in doubles first.
 * Clamping the points instead would change slopes. */
Polylines clip_polyline(Run *run, const Point *points, size_t count, Rect bounds);
Points clip_polygon(Run *run, const Point *points, size_t count, Rect bounds);

/* Thins a long line that advances along x (or y) to what can be seen: in each sliver of the
 * axis, its first, lowest, highest and last point. Works in place; returns the new count. */
size_t thin_polyline(Point *points, size_t count, bool along_y);
