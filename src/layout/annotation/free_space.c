#include "layout/annotation/annotation.h"

#include "base/number.h"

#include <math.h>

enum { STOPS = 16, RINGS = 6, SAMPLES = 8 };

/* Hiding data costs as much as moving this far, or to the worst stop along a line. */
static const double HIDING = 45;

static const double LEAST_GAP = 0.6; /* in points: more than taken places keep around them */

typedef struct {
    Rect rect;
    TextBlock text;
    bool turned;
    double cost;
    bool hides_data;
} Spot;

FreeSpace free_space_of(const Backdrop *panel) {
    const Canvas *canvas = &panel->frame.canvas;
    return (FreeSpace){
        panel, crowding_of(canvas->run, canvas->scene, canvas->panel, panel->frame.area), false};
}

static double gap_of(const FreeSpace *space) {
    return space->panel->frame.theme->tick_gap;
}

static TextBlock set_text(const FreeSpace *space, const Label *label, double room) {
    const TextStyle style = {space->panel->frame.theme->tick_size, room - 2 * gap_of(space), 0.5};
    return typeset(space->panel->frame.canvas.run, space->panel->frame.measurer, label, style);
}

/* The share of the cells or bars under a label on which white reads better than black. */
static double dark_share(const Canvas *canvas, Rect rect) {
    int dark = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const Point sample = rect_at(rect, (i + 0.5) / SAMPLES, i % 2 ? 0.25 : 0.75);
        dark += color_legible_on(cell_color_at(canvas->scene, canvas->panel, sample)).red > 0;
    }
    return (double)dark / SAMPLES;
}

/* Tries the text centred on `centre`, moved just enough to lie inside the panel. */
static void consider(const FreeSpace *space, Spot *best, const TextBlock *text, bool turned,
                     Point centre, double reluctance) {
    const Rect area = rect_grown(space->panel->frame.area, -gap_of(space) / 2);
    const double across = (turned ? text->height : text->width) / 2,
                 down = (turned ? text->width : text->height) / 2;
    const Point moved = {number_clamp(centre.x, area.left + across, area.right - across),
                         number_clamp(centre.y, area.top + down, area.bottom - down)};
    const Rect rect = {moved.x - across, moved.y - down, moved.x + across, moved.y + down};
    const double ink = crowding_cost(&space->crowding, rect);
    const bool covered = space->panel->covered;
    double cost = reluctance + (fabs(moved.x - centre.x) + fabs(moved.y - centre.y)) / 2;
    if (!isfinite(ink) || cost >= best->cost)
        return;
    const bool hides_data =
        !covered &&
        crowding_hides_data(&space->crowding,
                            rect_grown(rect, -0.1 * text->height / (double)text->lines));
    /* Over cells, every place hides as much as any other, but some lie across light and dark. */
    const double dark = covered ? dark_share(&space->panel->frame.canvas, rect) : 0;
    cost += covered      ? 4 * HIDING * fmin(dark, 1 - dark)
            : hides_data ? HIDING + ink
                         : fmin(ink, HIDING / 2);
    if (cost < best->cost)
        *best = (Spot){rect, *text, turned, cost, hides_data};
}

static bool settle(FreeSpace *space, const Spot *spot, Color color) {
    const Canvas *canvas = &space->panel->frame.canvas;
    if (!isfinite(spot->cost))
        return false;
    if (space->panel->covered || (spot->hides_data && space->panel->mark->lane_share > 0))
        color = dark_share(canvas, spot->rect) > 0.5 ? COLOR_WHITE : COLOR_BLACK;
    draw_text(canvas, ROLE_NOTE, &spot->text,
              (Anchor){rect_at(spot->rect, 0.5, 0.5), 0.5, 0.5, spot->turned ? M_PI / 2 : 0},
              color);
    PUSH(canvas->run, space->crowding.taken, spot->rect);
    space->hides_data = spot->hides_data;
    return true;
}

/* A hairline from a label that had to move away, back to its point. */
static void draw_leader(FreeSpace *space, Rect label, Point at, Color color) {
    const Theme *theme = space->panel->frame.theme;
    const Point from = {number_clamp(at.x, label.left, label.right),
                        number_clamp(at.y, label.top, label.bottom)};
    const double length = hypot(at.x - from.x, at.y - from.y),
                 share = 1 - theme->marker_size / length;
    if (length <= 2 * theme->marker_size)
        return;
    const Canvas *canvas = &space->panel->frame.canvas;
    draw_segment(canvas, ROLE_REFERENCE, from,
                 (Point){from.x + (at.x - from.x) * share, from.y + (at.y - from.y) * share},
                 (Pen){color, .width = theme->grid_width});
    crowding_add_line(&space->crowding, from, at);
}

bool place_near(FreeSpace *space, const Label *label, Point at, Side side, Color color) {
    static const Point directions[] = {{0, -1}, {1, -1}, {-1, -1}, {1, 0},
                                       {-1, 0}, {1, 1},  {-1, 1},  {0, 1}};
    const Theme *theme = space->panel->frame.theme;
    const TextBlock text = set_text(space, label, rect_width(space->panel->frame.area));
    Spot best = {.cost = INFINITY};
    if (label_is_empty(label))
        return true;
    if (side == SIDE_ON)
        consider(space, &best, &text, false, at, 0);
    /* A note stays where it was asked for, unless another label is there. */
    const bool stays = isfinite(best.cost);
    for (int ring = 0; ring < RINGS && !stays; ring++) {
        const double reach = theme->marker_size + ring * text.height;
        for (size_t i = 0; i < COUNT_OF(directions); i++) {
            const double along = side == SIDE_BELOW ? -directions[i].y : directions[i].y;
            const Point way = space->panel->frame.horizontal && side != SIDE_ON
                                  ? (Point){-along, -directions[i].x}
                                  : (Point){directions[i].x, along};
            const double diagonal = way.x != 0 && way.y != 0 ? 0.7 : 1;
            const Point centre = {at.x + way.x * (text.width / 2 + reach * diagonal),
                                  at.y + way.y * (text.height / 2 + reach * diagonal)};
            consider(space, &best, &text, false, centre, 12 * ring + (double)i / 2);
        }
    }
    if (isfinite(best.cost))
        draw_leader(space, best.rect, at, color);
    if (side != SIDE_ON)
        PUSH(space->panel->frame.canvas.run, space->crowding.taken,
             rect_grown(rect_between(at, at), theme->marker_size / 2));
    return settle(space, &best, color);
}

/* Slides the text along both sides of a line, or along the middle of a span. */
static void slide(const FreeSpace *space, Spot *best, const TextBlock *text, bool turned,
                  Rect subject, bool upright, double reluctance) {
    const double gap = gap_of(space);
    const double across = turned ? text->height : text->width,
                 down = turned ? text->width : text->height;
    const double breadth = upright ? across : down, length = upright ? down : across;
    const double thickness = upright ? rect_width(subject) : rect_height(subject);
    const double travel = (upright ? rect_height(subject) : rect_width(subject)) - length - 2 * gap;
    const Point middle = rect_at(subject, 0.5, 0.5);
    const double beside = (thickness + breadth) / 2 + fmax(upright ? gap : gap / 2, LEAST_GAP);
    const double offsets[] = {0, upright ? beside : -beside, upright ? -beside : beside};
    for (size_t side = thickness > 0 ? 0 : 1; side < COUNT_OF(offsets); side++) {
        const double misfit = thickness <= 0        ? (double)side
                              : side > 0            ? 30
                              : breadth > thickness ? 10
                                                    : 0;
        for (int stop = 0; stop <= STOPS; stop++) {
            /* From the top, or from the right. The two ends read best. */
            const double along = (0.5 - (double)stop / STOPS) * travel,
                         from_end = stop == 0       ? 0
                                    : stop == STOPS ? 1
                                                    : 2 + stop / 8.0;
            const Point centre = upright ? (Point){middle.x + offsets[side], middle.y - along}
                                         : (Point){middle.x + along, middle.y + offsets[side]};
            consider(space, best, text, turned, centre, reluctance + misfit + from_end);
        }
    }
}

bool place_along(FreeSpace *space, const Label *label, Rect subject, bool upright) {
    const Rect area = space->panel->frame.area;
    Spot best = {.cost = INFINITY};
    if (label_is_empty(label))
        return true;
    const size_t taken = space->crowding.taken.count;
    /* Near the panel's edge, the text would otherwise be pushed back onto its line. */
    if (rect_width(subject) <= 0 || rect_height(subject) <= 0)
        PUSH(space->panel->frame.canvas.run, space->crowding.taken, rect_grown(subject, 1e-6));
    const TextBlock level = set_text(space, label, rect_width(area));
    slide(space, &best, &level, false, subject, upright, 0);
    if (upright) {
        const TextBlock turned = set_text(space, label, rect_height(area));
        slide(space, &best, &turned, true, subject, upright, 8);
    }
    space->crowding.taken.count = taken;
    return settle(space, &best, space->panel->frame.theme->soft_ink);
}
