#include "scene/crowding.h"

#include "base/number.h"

enum { CELLS = 96 }; /* along each side */

static const float LINE_INK = 1, SHAPE_INK = 0.6F, REFERENCE_INK = 0.5F, BAND_INK = 0.15F;

static size_t column_of(const Crowding *crowding, double x) {
    const double share = (x - crowding->area.left) / rect_width(crowding->area);
    return (size_t)number_clamp(share * CELLS, 0, CELLS - 1);
}

static size_t row_of(const Crowding *crowding, double y) {
    const double share = (y - crowding->area.top) / rect_height(crowding->area);
    return (size_t)number_clamp(share * CELLS, 0, CELLS - 1);
}

static void ink_cells(Crowding *crowding, size_t column, size_t top, size_t bottom, float ink) {
    for (size_t row = top; row <= bottom; row++)
        crowding->ink[row * CELLS + column] = fmaxf(crowding->ink[row * CELLS + column], ink);
}

static float ink_of(const Item *item) {
    if (item->kind == ITEM_POLYGON)
        return item->role == ROLE_BAND ? BAND_INK : SHAPE_INK;
    if (item->role == ROLE_TRACE)
        return BAND_INK;
    return item->role >= ROLE_REFERENCE ? REFERENCE_INK : LINE_INK;
}

/* A polygon is taken to fill each column between its highest and lowest edge. */
static void ink_outline(Crowding *crowding, const Item *item) {
    const bool filled = item->kind == ITEM_POLYGON;
    const float ink = ink_of(item);
    size_t tops[CELLS], ends[CELLS] = {0};
    for (size_t i = 0; i < CELLS; i++)
        tops[i] = CELLS;
    for (size_t i = !filled; i < item->points.count; i++) {
        const Point from = item->points.items[(i ? i : item->points.count) - 1],
                    to = item->points.items[i];
        const double cells = fabs(to.x - from.x) / rect_width(crowding->area) +
                             fabs(to.y - from.y) / rect_height(crowding->area);
        const int steps = 1 + (int)fmin(cells * CELLS, 4 * CELLS);
        for (int step = 0; step <= steps; step++) {
            const size_t column = column_of(crowding, from.x + (to.x - from.x) * step / steps);
            const size_t row = row_of(crowding, from.y + (to.y - from.y) * step / steps);
            tops[column] = size_min(tops[column], row);
            ends[column] = size_max(ends[column], row + 1);
            if (!filled)
                ink_cells(crowding, column, row, row, ink);
        }
    }
    for (size_t column = 0; filled && column < CELLS; column++)
        if (ends[column])
            ink_cells(crowding, column, tops[column], ends[column] - 1, ink);
}

static void ink_rect(Crowding *crowding, Rect rect, float ink) {
    for (size_t column = column_of(crowding, rect.left); column <= column_of(crowding, rect.right);
         column++)
        ink_cells(crowding, column, row_of(crowding, rect.top), row_of(crowding, rect.bottom), ink);
}

static Rect text_bounds(const Item *item) {
    const Point corner = item->points.items[0];
    const double cosine = cos(item->angle), sine = sin(item->angle);
    return rect_between(corner,
                        (Point){corner.x + item->text.width * cosine + item->text.height * sine,
                                corner.y - item->text.width * sine + item->text.height * cosine});
}

Crowding crowding_of(Run *run, const Scene *scene, size_t panel, Rect area) {
    Crowding crowding = {.area = area, .ink = NEW_ARRAY(run, float, (size_t)CELLS *CELLS)};
    FOR_EACH(const Item, item, scene->items) {
        if (item->panel != panel || item->role < ROLE_BAND || item->role > ROLE_LEGEND_KEY)
            continue;
        if (item->kind == ITEM_TEXT)
            PUSH(run, crowding.taken, text_bounds(item));
        else if (item->role == ROLE_BACKDROP)
            PUSH(run, crowding.taken, rect_between(item->points.items[0], item->points.items[2]));
        else if (item->kind == ITEM_IMAGE)
            ink_rect(&crowding, item->bounds, SHAPE_INK);
        else if (item->kind != ITEM_MARKERS)
            ink_outline(&crowding, item);
        else
            FOR_EACH(const Point, centre, item->points)
                ink_rect(&crowding, rect_grown(rect_between(*centre, *centre), item->size / 2),
                         LINE_INK);
    }
    return crowding;
}

double crowding_cost(const Crowding *crowding, Rect rect) {
    if (!rect_encloses(rect_grown(crowding->area, 1e-6), rect))
        return INFINITY;
    FOR_EACH(const Rect, taken, crowding->taken)
        if (rects_overlap(rect_grown(rect, 0.5), *taken))
            return INFINITY;
    double ink = 0;
    for (size_t row = row_of(crowding, rect.top); row <= row_of(crowding, rect.bottom); row++)
        for (size_t column = column_of(crowding, rect.left);
             column <= column_of(crowding, rect.right); column++)
            ink += (double)crowding->ink[row * CELLS + column];
    return ink;
}

bool crowding_hides_data(const Crowding *crowding, Rect rect) {
    for (size_t row = row_of(crowding, rect.top); row <= row_of(crowding, rect.bottom); row++)
        for (size_t column = column_of(crowding, rect.left);
             column <= column_of(crowding, rect.right); column++)
            if (crowding->ink[row * CELLS + column] >= SHAPE_INK)
                return true;
    return false;
}

static Rect bounds_of(const Item *item) {
    if (item->kind == ITEM_IMAGE)
        return item->bounds;
    Rect bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    FOR_EACH(const Point, corner, item->points)
        bounds = (Rect){fmin(bounds.left, corner->x), fmin(bounds.top, corner->y),
                        fmax(bounds.right, corner->x), fmax(bounds.bottom, corner->y)};
    return bounds;
}

Color cell_color_at(const Scene *scene, size_t panel, Point point) {
    for (size_t i = scene->items.count; i-- > 0;) {
        const Item *item = &scene->items.items[i];
        if (item->panel != panel || item->role != ROLE_DATA || !rect_holds(bounds_of(item), point))
            continue;
        if (item->kind != ITEM_IMAGE)
            return item->paint.fill;
        const uint32_t pixel = *image_pixel(&item->image, item->bounds, point);
        return pixel ? color_from_hex(pixel) : COLOR_WHITE;
    }
    return COLOR_WHITE;
}
