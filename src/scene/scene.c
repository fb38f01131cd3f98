#include "scene/scene.h"

/* Markers closer than this to the last one cannot be told from it. */
static const double SAME_SPOT = 0.2;

static const double STRIPE = 5; /* in line widths */

static void add_item(const Canvas *canvas, Item item) {
    item.panel = canvas->panel;
    item.series = canvas->series;
    item.clipped = canvas->clipped && item.kind != ITEM_MARKERS && item.kind != ITEM_TEXT;
    item.clip = canvas->clip;
    PUSH(canvas->run, canvas->scene->items, item);
}

/* Wide enough that a stroke's cut end stays out of sight. */
static Rect cutting_bounds(const Canvas *canvas, Pen pen) {
    return canvas->clipped ? rect_grown(canvas->clip, 2 * pen.width + 1)
                           : (Rect){-INFINITY, -INFINITY, INFINITY, INFINITY};
}

void draw_line(const Canvas *canvas, Role role, const Point *points, size_t count, Pen pen) {
    const Polylines pieces = clip_polyline(canvas->run, points, count, cutting_bounds(canvas, pen));
    FOR_EACH(const Points, piece, pieces)
        add_item(canvas, (Item){ITEM_LINE, role, .paint = {.pen = pen}, .points = *piece});
    run_release(canvas->run, pieces.items);
}

void draw_segment(const Canvas *canvas, Role role, Point from, Point to, Pen pen) {
    draw_line(canvas, role, (Point[]){from, to}, 2, pen);
}

void draw_polygon(const Canvas *canvas, Role role, const Point *points, size_t count, Paint paint) {
    const Points cut = clip_polygon(canvas->run, points, count, cutting_bounds(canvas, paint.pen));
    if (cut.count > 2)
        add_item(canvas, (Item){ITEM_POLYGON, role, .paint = paint, .points = cut});
}

void draw_rect(const Canvas *canvas, Role role, Rect rect, Paint paint) {
    const Point corners[] = {{rect.left, rect.top},
                             {rect.right, rect.top},
                             {rect.right, rect.bottom},
                             {rect.left, rect.bottom}};
    draw_polygon(canvas, role, corners, COUNT_OF(corners), paint);
}

void draw_markers(const Canvas *canvas, Role role, const Point *centres, size_t count,
                  Marker marker, double size, Paint paint) {
    Points shown = {0};
    for (size_t i = 0; i < count; i++) {
        const Point *last = shown.count ? &shown.items[shown.count - 1] : NULL;
        const bool is_inside =
            !canvas->clipped || rect_holds(rect_grown(canvas->clip, 1e-6), centres[i]);
        if (is_inside &&
            (!last || fabs(last->x - centres[i].x) + fabs(last->y - centres[i].y) >= SAME_SPOT))
            PUSH(canvas->run, shown, centres[i]);
    }
    if (shown.count && marker != MARKER_NONE)
        add_item(canvas, (Item){ITEM_MARKERS, role, .paint = paint, .points = shown,
                                .marker = marker, .size = size});
}

void draw_dots(const Canvas *canvas, Role role, const Point *centres, size_t count, Marker marker,
               double size, Color color) {
    const Points points = {NEW_ARRAY(canvas->run, Point, count), count, count};
    memcpy(points.items, centres, count * sizeof *centres);
    add_item(canvas, (Item){ITEM_MARKERS, role, .paint = {.fill = color}, .points = points,
                            .marker = marker, .is_cloud = true, .size = size});
}

void draw_image(const Canvas *canvas, Role role, Rect bounds, Image image) {
    add_item(canvas, (Item){ITEM_IMAGE, role, .image = image, .bounds = bounds});
}

void draw_text(const Canvas *canvas, Role role, const TextBlock *text, Anchor anchor, Color color) {
    if (!text->runs.count)
        return;
    const double across = anchor.across * text->width, down = anchor.down * text->height;
    const double cosine = cos(anchor.angle), sine = sin(anchor.angle);
    Points corner = {0};
    PUSH(canvas->run, corner,
         (Point){anchor.at.x - across * cosine - down * sine,
                 anchor.at.y + across * sine - down * cosine});
    add_item(canvas, (Item){ITEM_TEXT, role, .paint = {.fill = color}, .points = corner,
                            .angle = anchor.angle, .text = *text, .anchor = anchor.across});
}

size_t dash_lengths(Pen pen, double lengths[MOST_DASH_LENGTHS]) {
    /* In line widths. */
    static const double patterns[DASH_COUNT][MOST_DASH_LENGTHS] = {
        [DASH_DASHED] = {3.4, 1.5},
        [DASH_DOTTED] = {1, 1.3},
        [DASH_DASHDOT] = {4.6, 1.3, 1, 1.3},
        [DASH_DASHDOTDOT] = {3.6, 1.1, 1, 1.1, 1, 1.1},
    };
    if (pen.stripes.turns) {
        lengths[0] = STRIPE * pen.width;
        lengths[1] = (pen.stripes.turns - 1) * lengths[0];
        return 2;
    }
    size_t count = 0;
    for (; count < MOST_DASH_LENGTHS && patterns[pen.dash][count] > 0; count++)
        lengths[count] = patterns[pen.dash][count] * fmax(pen.width, 0.8);
    return count;
}
