#include "write/pictures/painter.h"

#include "base/wording.h"

/* In points. */
static const double HATCH_PITCH = 3, HATCH_WIDTH = 0.5, DOT_GRID = 1.0 / 16;

/* Some viewers smooth an image whatever it asks. Cells this many pixels to the point stay sharp. */
static const double VECTOR_DENSITY = 2;
enum { MOST_REPEATED_CELLS = 1 << 16, MOST_REPEATS = 8, LONGEST_REPEATED_SIDE = 4096 };

static void close_painter(void *block) {
    const Painter *painter = block;
    cairo_destroy(painter->cairo);
    cairo_surface_destroy(painter->surface);
}

Painter *painter_create(Run *run, Fonts *fonts) {
    Painter *painter = NEW_RESOURCE(run, Painter, close_painter);
    painter->run = run;
    painter->fonts = fonts;
    painter->heap = run->heap;
    return painter;
}

static void check(const Painter *painter, cairo_status_t status) {
    if (status == CAIRO_STATUS_NO_MEMORY || status == CAIRO_STATUS_WRITE_ERROR)
        fail_memory(painter->run); /* its streams write to memory only */
    if (status != CAIRO_STATUS_SUCCESS)
        fail_data(painter->run, NULL, NULL, "cannot draw: %s", cairo_status_to_string(status));
}

static void add_outline(cairo_t *cairo, const Points *points, bool closed) {
    cairo_new_sub_path(cairo);
    FOR_EACH(const Point, point, *points)
        cairo_line_to(cairo, point->x, point->y);
    if (closed)
        cairo_close_path(cairo);
}

static void add_corner(cairo_t *cairo, Point centre, double radius, double degrees,
                       double squeeze) {
    const double angle = degrees * M_PI / 180;
    cairo_line_to(cairo, centre.x + radius * sin(angle) * squeeze, centre.y - radius * cos(angle));
}

/* All markers have about the visual weight of a circle of diameter `size`. */
static void add_marker(cairo_t *cairo, Marker marker, Point centre, double size) {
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
static void add_lines(cairo_t *cairo, Rect bounds, double slope) {
    const double rise = slope * rect_width(bounds), step = HATCH_PITCH * hypot(1, slope);
    const double first = bounds.top + fmin(rise, 0), last = bounds.bottom + fmax(rise, 0);
    for (int i = 0; first + i * step < last; i++) {
        cairo_move_to(cairo, bounds.left, first + (i + 0.5) * step);
        cairo_rel_line_to(cairo, rect_width(bounds), -rise);
    }
}

static void add_hatching(cairo_t *cairo, Dash hatch, Rect bounds) {
    if (hatch == DASH_DASHED || hatch == DASH_DASHDOT)
        add_lines(cairo, bounds, 1);
    if (hatch == DASH_DOTTED || hatch == DASH_DASHDOT)
        add_lines(cairo, bounds, -1);
    if (hatch == DASH_DASHDOTDOT)
        add_lines(cairo, bounds, 0);
}

static void set_color(cairo_t *cairo, Color color) {
    cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha);
}

static void stroke(cairo_t *cairo, Pen pen) {
    double lengths[MOST_DASH_LENGTHS];
    if (pen.color.alpha > 0 && pen.width > 0) {
        set_color(cairo, pen.color);
        cairo_set_line_width(cairo, pen.width);
        const size_t count = dash_lengths(pen, lengths);
        cairo_set_dash(cairo, lengths, (int)count,
                       pen.stripes.turns ? (pen.stripes.turns - pen.stripes.turn) * lengths[0] : 0);
        cairo_set_line_join(cairo, pen.round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
        cairo_set_line_cap(cairo, pen.round && pen.dash == DASH_SOLID ? CAIRO_LINE_CAP_ROUND
                                                                      : CAIRO_LINE_CAP_BUTT);
        cairo_stroke(cairo);
    }
    cairo_new_path(cairo);
}

static void fill_and_stroke(cairo_t *cairo, Paint paint) {
    if (paint.fill.alpha > 0) {
        set_color(cairo, paint.fill);
        cairo_fill_preserve(cairo);
    }
    stroke(cairo, paint.pen);
}

static void paint_hatching(cairo_t *cairo, const Item *item) {
    const Color fill = item->paint.fill;
    const Color color = fill.alpha <= 0               ? color_from_hex(0xB4B4B4)
                        : color_lightness(fill) < 0.4 ? color_faded(COLOR_WHITE, 0.8)
                                                      : color_faded(COLOR_BLACK, 0.6);
    Rect bounds;
    cairo_save(cairo);
    add_outline(cairo, &item->points, true);
    cairo_path_extents(cairo, &bounds.left, &bounds.top, &bounds.right, &bounds.bottom);
    cairo_clip(cairo);
    add_hatching(cairo, item->paint.hatch, bounds);
    stroke(cairo, (Pen){color, .width = HATCH_WIDTH});
    cairo_restore(cairo);
}

static void paint_text(const Painter *painter, const Item *item) {
    cairo_t *cairo = painter->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, item->points.items[0].x, item->points.items[0].y);
    cairo_rotate(cairo, -item->angle);
    set_color(cairo, item->paint.fill);
    FOR_EACH(const TextRun, text, item->text.runs)
        fonts_draw(painter->run, painter->fonts, cairo, text, painter->outlines_text);
    cairo_restore(cairo);
}

/* The pixels for `cells` that span `points`. cairo's own shrinking reads 16 cells at most, and a
 * viewer's may read one, so cells that outnumber the pixels are averaged here. */
static size_t image_side(const Painter *painter, size_t cells, double points, bool is_small) {
    const double pixels = fmax(floor(points * painter->image_density), 1);
    if (painter->image_density > 0 && (double)cells > pixels)
        return (size_t)pixels;
    if (painter->pixels_per_point > 0)
        return cells;
    const size_t repeats = (size_t)fmax(1, ceil(VECTOR_DENSITY * points / (double)cells));
    if (painter->image_density > 0)
        return cells * size_max(size_min(repeats, LONGEST_REPEATED_SIDE / cells), 1);
    return is_small ? cells * size_min(repeats, MOST_REPEATS) : cells;
}

static void paint_image(const Painter *painter, const Item *item) {
    const Image *cells = &item->image;
    const bool is_small = cells->columns * cells->rows <= MOST_REPEATED_CELLS;
    const size_t columns = image_side(painter, cells->columns, rect_width(item->bounds), is_small),
                 rows = image_side(painter, cells->rows, rect_height(item->bounds), is_small);
    if (columns < cells->columns || rows < cells->rows)
        run_note(
            painter->run, "a PDF keeps every cell, and a higher --dpi more of them",
            "the heatmap has more cells than pixels, so each pixel is the mean of their colours");

    const Image image = columns == cells->columns && rows == cells->rows
                            ? *cells
                            : image_resized(painter->run, cells, columns, rows);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)image.pixels, CAIRO_FORMAT_ARGB32,
                                            (int)columns, (int)rows, 4 * (int)columns);
    cairo_t *cairo = painter->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, item->bounds.left, item->bounds.top);
    cairo_scale(cairo, rect_width(item->bounds) / (double)columns,
                rect_height(item->bounds) / (double)rows);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    /* This makes a vector surface copy what it has not yet written. */
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    if (image.pixels != cells->pixels)
        run_release(painter->run, image.pixels);
}

/* A round cap on a stroke of no length to speak of is a circle, in a fifth of the bytes. Its ends
 * are on a grid that has few decimals. */
static void paint_round_dots(cairo_t *cairo, const Item *item) {
    FOR_EACH(const Point, centre, item->points) {
        cairo_move_to(cairo, round(centre->x / DOT_GRID) * DOT_GRID,
                      round(centre->y / DOT_GRID) * DOT_GRID);
        cairo_rel_line_to(cairo, DOT_GRID, 0);
    }
    stroke(cairo, (Pen){item->paint.fill, item->size, DASH_SOLID, true});
}

static void paint_item(const Painter *painter, const Item *item) {
    cairo_t *cairo = painter->cairo;
    if (item->kind == ITEM_TEXT) {
        if (!painter->omits_text)
            paint_text(painter, item);
    } else if (item->kind == ITEM_IMAGE) {
        paint_image(painter, item);
    } else if (item->is_cloud && item->marker == MARKER_CIRCLE) {
        paint_round_dots(cairo, item);
    } else if (item->kind == ITEM_MARKERS) {
        FOR_EACH(const Point, centre, item->points)
            add_marker(cairo, item->marker, *centre, item->size);
        fill_and_stroke(cairo, item->paint);
    } else {
        add_outline(cairo, &item->points, item->kind == ITEM_POLYGON);
        fill_and_stroke(cairo, item->paint);
        if (item->paint.hatch != DASH_SOLID)
            paint_hatching(cairo, item);
    }
}

/* Most items lie well inside their panel, and a clip for each would only bloat the file. */
static bool needs_clip(const Item *item) {
    const Rect allowed = rect_grown(item->clip, 1e-6);
    bool inside = item->kind != ITEM_IMAGE || rect_encloses(allowed, item->bounds);
    for (size_t i = 0; item->clipped && inside && i < item->points.count; i++)
        inside = rect_holds(allowed, item->points.items[i]);
    return item->clipped && !inside;
}

void painter_paint(Painter *painter, cairo_surface_t *surface, const Scene *scene) {
    painter->surface = surface;
    cairo_t *cairo = painter->cairo = cairo_create(surface);
    if (!scene->transparent) {
        set_color(cairo, COLOR_WHITE);
        cairo_paint(cairo);
    }
    if (painter->pixels_per_point > 0)
        cairo_scale(cairo, painter->pixels_per_point, painter->pixels_per_point);
    FOR_EACH(const Item, item, scene->items) {
        const bool clips = needs_clip(item);
        if (clips) {
            cairo_save(cairo);
            cairo_rectangle(cairo, item->clip.left, item->clip.top, rect_width(item->clip),
                            rect_height(item->clip));
            cairo_clip(cairo);
        }
        paint_item(painter, item);
        if (clips)
            cairo_restore(cairo);
    }
    /* A context can be in error while its surface is not. */
    check(painter, cairo_status(cairo));
    check(painter, cairo_surface_status(surface));
}

/* It must not jump out of cairo, so it grows the buffer by itself. */
cairo_status_t painter_collect(void *closure, const unsigned char *bytes, unsigned length) {
    Painter *painter = closure;
    Buffer *written = &painter->written;
    if (written->count + length >= written->capacity) {
        const size_t capacity = 2 * (written->count + length) + 4096;
        char *grown = heap_resize(painter->heap, written->items, capacity);
        painter->lacked_memory |= !grown;
        if (!grown)
            return CAIRO_STATUS_WRITE_ERROR;
        *written = (Buffer){grown, written->count, capacity};
    }
    memcpy(written->items + written->count, bytes, length);
    buffer_truncate(written, written->count + length);
    return CAIRO_STATUS_SUCCESS;
}

Buffer painter_write(Painter *painter, cairo_surface_t *surface, const Scene *scene) {
    painter_paint(painter, surface, scene);
    cairo_surface_finish(surface);
    check(painter, painter->lacked_memory ? CAIRO_STATUS_NO_MEMORY : cairo_surface_status(surface));
    const Buffer written = painter->written;
    run_release(painter->run, painter);
    return written;
}
