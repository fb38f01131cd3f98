#include "scene/geometry.h"

/* A pixel at 300 dpi. */
static const double SLIVER = 0.24;

Rect rect_between(Point a, Point b) {
    return (Rect){fmin(a.x, b.x), fmin(a.y, b.y), fmax(a.x, b.x), fmax(a.y, b.y)};
}

Rect rect_grown(Rect rect, double margin) {
    return (Rect){rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin};
}

Rect rect_within(Rect rect, Rect bounds) {
    return (Rect){fmax(rect.left, bounds.left), fmax(rect.top, bounds.top),
                  fmin(rect.right, bounds.right), fmin(rect.bottom, bounds.bottom)};
}

bool rect_holds(Rect rect, Point point) {
    return point.x >= rect.left && point.x <= rect.right && point.y >= rect.top &&
           point.y <= rect.bottom;
}

bool rect_encloses(Rect outer, Rect inner) {
    return rect_holds(outer, rect_at(inner, 0, 0)) &&
           rect_holds(outer, (Point){inner.right, inner.bottom});
}

bool rects_overlap(Rect a, Rect b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

Points outline_between(Run *run, Points edge, Points other) {
    for (size_t i = other.count; i-- > 0;)
        PUSH(run, edge, other.items[i]);
    run_release(run, other.items);
    return edge;
}

typedef enum { EDGE_LEFT, EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM, EDGE_COUNT } Edge;

/* How far inside the edge the point lies; negative outside. */
static double depth_inside(Rect bounds, Edge edge, Point point) {
    return edge == EDGE_LEFT    ? point.x - bounds.left
           : edge == EDGE_TOP   ? point.y - bounds.top
           : edge == EDGE_RIGHT ? bounds.right - point.x
                                : bounds.bottom - point.y;
}

/* Measured from the inner point, since the outer may be too far off for any precision. */
static Point crossing(Rect bounds, Edge edge, Point inner, Point outer) {
    const double depth = depth_inside(bounds, edge, inner);
    const double share = depth / (depth - depth_inside(bounds, edge, outer));
    Point point = {inner.x + (outer.x - inner.x) * share, inner.y + (outer.y - inner.y) * share};
    if (edge == EDGE_LEFT || edge == EDGE_RIGHT)
        point.x = edge == EDGE_LEFT ? bounds.left : bounds.right;
    else
        point.y = edge == EDGE_TOP ? bounds.top : bounds.bottom;
    return point;
}

static bool clip_segment(Rect bounds, Point *from, Point *to) {
    for (Edge edge = EDGE_LEFT; edge < EDGE_COUNT; edge++) {
        const bool from_in = depth_inside(bounds, edge, *from) >= 0,
                   to_in = depth_inside(bounds, edge, *to) >= 0;
        if (!from_in && !to_in)
            return false;
        if (!from_in)
            *from = crossing(bounds, edge, *to, *from);
        else if (!to_in)
            *to = crossing(bounds, edge, *from, *to);
    }
    return true;
}

Polylines clip_polyline(Run *run, const Point *points, size_t count, Rect bounds) {
    Polylines pieces = {0};
    for (size_t i = 1; i < count; i++) {
        Point from = points[i - 1], to = points[i];
        if (!clip_segment(bounds, &from, &to))
            continue;
        if (!pieces.count || !rect_holds(bounds, points[i - 1])) {
            PUSH(run, pieces, (Points){0});
            PUSH(run, pieces.items[pieces.count - 1], from);
        }
        PUSH(run, pieces.items[pieces.count - 1], to);
    }
    return pieces;
}

/* Sutherland and Hodgman: cut the polygon by one edge after another. */
Points clip_polygon(Run *run, const Point *points, size_t count, Rect bounds) {
    Points kept = {0};
    for (Edge edge = EDGE_LEFT; edge < EDGE_COUNT; edge++) {
        Points cut = {0};
        for (size_t i = 0; i < count; i++) {
            const Point from = points[(i + count - 1) % count], to = points[i];
            const bool from_in = depth_inside(bounds, edge, from) >= 0,
                       to_in = depth_inside(bounds, edge, to) >= 0;
            if (from_in != to_in)
                PUSH(run, cut, crossing(bounds, edge, from_in ? from : to, from_in ? to : from));
            if (to_in)
                PUSH(run, cut, to);
        }
        run_release(run, kept.items);
        kept = cut;
        points = kept.items;
        count = kept.count;
    }
    return kept;
}

static double coordinate(Point point, bool is_y) {
    return is_y ? point.y : point.x;
}

size_t thin_polyline(Point *points, size_t count, bool along_y) {
    size_t kept = 0;
    for (size_t first = 0, end; first < count; first = end) {
        const double start = coordinate(points[first], along_y);
        size_t low = first, high = first;
        for (end = first; end < count && fabs(coordinate(points[end], along_y) - start) < SLIVER;
             end++) {
            const double level = coordinate(points[end], !along_y);
            low = level < coordinate(points[low], !along_y) ? end : low;
            high = level > coordinate(points[high], !along_y) ? end : high;
        }
        const size_t chosen[] = {first, size_min(low, high), size_max(low, high), end - 1};
        for (size_t i = 0; i < COUNT_OF(chosen); i++)
            if (i == 0 || chosen[i] != chosen[i - 1])
                points[kept++] = points[chosen[i]];
    }
    return kept;
}
