#include "support/invariants.h"

#include <math.h>

static const double SLACK = 0.02; /* points */

typedef struct {
    Point corners[4];
} Quad;

static Quad quad_of(const Item *item) {
    if (item->kind != ITEM_TEXT) {
        const Rect rect = item_bounds(item);
        return (Quad){
            {rect_at(rect, 0, 0), rect_at(rect, 1, 0), rect_at(rect, 1, 1), rect_at(rect, 0, 1)}};
    }
    const Point at = item->points.items[0];
    const Point along = {item->text.width * cos(item->angle), -item->text.width * sin(item->angle)};
    const Point down = {item->text.height * sin(item->angle), item->text.height * cos(item->angle)};
    return (Quad){{at,
                   {at.x + along.x, at.y + along.y},
                   {at.x + along.x + down.x, at.y + along.y + down.y},
                   {at.x + down.x, at.y + down.y}}};
}

static Rect bounds_of(const Point *points, size_t count) {
    Rect rect = rect_between(points[0], points[0]);
    for (size_t i = 1; i < count; i++)
        rect = (Rect){fmin(rect.left, points[i].x), fmin(rect.top, points[i].y),
                      fmax(rect.right, points[i].x), fmax(rect.bottom, points[i].y)};
    return rect;
}

Rect item_bounds(const Item *item) {
    if (item->kind == ITEM_TEXT) {
        const Quad quad = quad_of(item);
        return bounds_of(quad.corners, 4);
    }
    return item->kind == ITEM_IMAGE ? item->bounds
                                    : bounds_of(item->points.items, item->points.count);
}

/* Two convex shapes are apart just if some edge's direction separates them. */
static bool has_separating_edge(const Quad *a, const Quad *b) {
    for (size_t edge = 0; edge < 2; edge++) {
        const Point from = a->corners[edge], to = a->corners[edge + 1];
        const double length = hypot(to.x - from.x, to.y - from.y);
        double least = INFINITY, most = -INFINITY;
        for (size_t i = 0; i < 4 && length > 0; i++) {
            const double along = ((b->corners[i].x - from.x) * (to.x - from.x) +
                                  (b->corners[i].y - from.y) * (to.y - from.y)) /
                                 length;
            least = fmin(least, along);
            most = fmax(most, along);
        }
        if (most <= SLACK || least >= length - SLACK)
            return true;
    }
    return false;
}

static bool items_overlap(const Item *a, const Item *b) {
    const Quad one = quad_of(a), other = quad_of(b);
    return !has_separating_edge(&one, &other) && !has_separating_edge(&other, &one);
}

ItemList scene_items(Run *run, const Scene *scene, Role role, size_t panel) {
    ItemList list = {0};
    for (size_t i = 0; i < scene->items.count; i++)
        if (scene->items.items[i].role == role &&
            (panel == NO_INDEX || scene->items.items[i].panel == panel))
            PUSH(run, list, &scene->items.items[i]);
    return list;
}

static const char *placement_fault(Run *run, const Scene *scene, const ItemList *panels,
                                   const Item *item) {
    const char *name = item->kind == ITEM_TEXT ? item->text.source
                                               : str_format(run, "a shape of role %d", item->role);
    for (size_t i = 0; i < item->points.count; i++)
        if (!isfinite(item->points.items[i].x) || !isfinite(item->points.items[i].y))
            return str_format(run, "%s is not finite", name);
    const Rect bounds = item_bounds(item), page = {0, 0, scene->width, scene->height};
    if (!rect_encloses(rect_grown(page, SLACK), item->clipped ? item->clip : bounds))
        return str_format(run, "%s leaves the page", name);
    if (item->role < ROLE_BAND || item->role > ROLE_NOTE)
        return NULL;
    const Rect panel = rect_grown(item_bounds(panels->items[item->panel]), SLACK);
    if (!rect_encloses(panel, item->clipped ? item->clip : bounds))
        return str_format(run, "%s leaves its panel", name);
    if (item->kind != ITEM_IMAGE && !rect_encloses(rect_grown(panel, 100), bounds))
        return str_format(run, "%s was not cut to its panel", name);
    return NULL;
}

static bool is_backed(const ItemList *backdrops, const Item *text) {
    for (size_t i = 0; i < backdrops->count; i++)
        if (rect_encloses(item_bounds(backdrops->items[i]), item_bounds(text)))
            return true;
    return false;
}

static const char *text_fault(Run *run, const Scene *scene, const ItemList *panels) {
    const ItemList backdrops = scene_items(run, scene, ROLE_BACKDROP, NO_INDEX);
    ItemList texts = {0};
    for (size_t i = 0; i < scene->items.count; i++)
        if (scene->items.items[i].kind == ITEM_TEXT)
            PUSH(run, texts, &scene->items.items[i]);
    Rect *bounds = NEW_ARRAY(run, Rect, texts.count);
    for (size_t i = 0; i < texts.count; i++) {
        const Item *text = texts.items[i];
        const bool is_tick = text->role == ROLE_X_TICK_LABEL || text->role == ROLE_Y_TICK_LABEL;
        bounds[i] = item_bounds(text);
        for (size_t j = 0; j < i; j++) {
            const Item *other = texts.items[j];
            if (rects_overlap(bounds[i], bounds[j]) && items_overlap(text, other))
                return str_format(run, "'%s' overlaps '%s'", text->text.source, other->text.source);
            if (is_tick && other->role == text->role && other->panel == text->panel &&
                str_equal(text->text.source, other->text.source))
                return str_format(run, "two ticks say '%s'", text->text.source);
        }
        for (size_t j = 0; j < panels->count && text->role != ROLE_NOTE; j++)
            if (items_overlap(text, panels->items[j]) && !is_backed(&backdrops, text))
                return str_format(run, "'%s' lies on a panel", text->text.source);
    }
    return NULL;
}

static bool line_up(double low, double high, double other_low, double other_high) {
    return high <= other_low || other_high <= low ||
           (fabs(low - other_low) < SLACK && fabs(high - other_high) < SLACK);
}

/* In a figure of one chart, two panels share their row or column exactly, or not at all. */
static const char *panel_fault(const ItemList *panels, bool is_one_chart) {
    for (size_t i = 0; i < panels->count; i++) {
        for (size_t j = 0; j < i; j++) {
            const Rect a = item_bounds(panels->items[i]), b = item_bounds(panels->items[j]);
            if (rects_overlap(a, b) ||
                (is_one_chart && (!line_up(a.left, a.right, b.left, b.right) ||
                                  !line_up(a.top, a.bottom, b.top, b.bottom))))
                return "two panels are not aligned";
        }
    }
    return panels->count ? NULL : "there is no panel";
}

static const char *first_fault(Run *run, const Scene *scene, bool is_one_chart) {
    const ItemList panels = scene_items(run, scene, ROLE_PANEL, NO_INDEX);
    const char *fault = panel_fault(&panels, is_one_chart);
    for (size_t i = 0; !fault && i < scene->items.count; i++)
        fault = placement_fault(run, scene, &panels, &scene->items.items[i]);
    return fault ? fault : text_fault(run, scene, &panels);
}

const char *scene_fault(Run *run, const Scene *scene) {
    return first_fault(run, scene, true);
}

const char *parts_fault(Run *run, const Scene *scene) {
    return first_fault(run, scene, false);
}
