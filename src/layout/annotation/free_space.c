#include "layout/annotation/annotation.h"

#include "base/number.h"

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
    return (FreeSpace){panel, &panel->frame,
                       crowding_of(canvas->run, canvas->scene, canvas->panel, panel->frame.area),
                       false};
}

static double gap_of(const FreeSpace *space) {
    return space->frame->theme->tick_gap;
}

static TextBlock set_note(const FreeSpace *space, const Label *label, double room) {
    const TextStyle style = {space->frame->theme->tick_size, room - 2 * gap_of(space), 0.5};
    return typeset(space->frame->canvas.run, space->frame->measurer, label, style);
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
    const Rect area = rect_grown(space->frame->area, -gap_of(space) / 2);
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
    const double dark = covered ? dark_share(&space->frame->canvas, rect) : 0;
    if (covered)
        cost += 4 * HIDING * fmin(dark, 1 - dark);
    else
        cost += hides_data ? HIDING + ink : fmin(ink, HIDING / 2);
    if (cost < best->cost)
        *best = (Spot){rect, *text, turned, cost, hides_data};
}

static bool settle(FreeSpace *space, const Spot *spot, Color color) {
    const Canvas *canvas = &space->frame->canvas;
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

static Point nearest_on(Rect rect, Point at) {
    return (Point){number_clamp(at.x, rect.left, rect.right),
                   number_clamp(at.y, rect.top, rect.bottom)};
}

static Point point_between(Point from, Point to, double share) {
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* The other places that are taken are those of markers and lines. */
static bool is_text(const FreeSpace *space, Rect taken) {
    return rect_width(taken) > 1.5 * space->frame->theme->marker_size;
}

/* Where a line from a label to its point first strikes another label; the point, if nowhere. */
static Point first_strike(const FreeSpace *space, Point from, Point at) {
    const int steps = 1 + (int)point_distance(from, at);
    const Rect reach = rect_grown(rect_between(from, at), 0.1);
    int first = steps;
    FOR_EACH(const Rect, taken, space->crowding.taken)
        for (int i = 0; i < first && is_text(space, *taken) && rects_overlap(*taken, reach); i++)
            if (rect_holds(*taken, point_between(from, at, (double)i / steps)))
                first = i;
    return first < steps ? point_between(from, at, (double)first / steps) : at;
}

/* A label within `margin` of the point belongs to it, and does not count. */
static bool strikes_text(const FreeSpace *space, Rect label, Point at, double margin) {
    const Point strike = first_strike(space, nearest_on(label, at), at);
    FOR_EACH(const Rect, taken, space->crowding.taken)
        if (rect_holds(*taken, strike) && is_text(space, *taken))
            return !rect_holds(rect_grown(*taken, margin), at);
    return false;
}

/* The same as `consider`, for a label that a line will tie to a point. */
static void consider_tied(const FreeSpace *space, Spot *best, const TextBlock *text, Point centre,
                          Point at, double reluctance) {
    Spot spot = {.cost = best->cost};
    consider(space, &spot, text, false, centre, reluctance);
    if (spot.cost < best->cost && !strikes_text(space, spot.rect, at, 0))
        *best = spot;
}

/* Later labels keep off it altogether. */
static void keep_clear_of_line(FreeSpace *space, Point from, Point to) {
    const int steps = (int)point_distance(from, to) / 3;
    for (int i = 0; i < steps; i++) {
        const Point at = point_between(from, to, (double)i / steps);
        PUSH(space->frame->canvas.run, space->crowding.taken,
             rect_grown(rect_between(at, at), 0.1));
    }
}

/* A hairline from a label that had to move away, back to its point. */
static void draw_leader(FreeSpace *space, Rect label, Point at, Color color) {
    const Theme *theme = space->frame->theme;
    const Point from = nearest_on(label, at);
    const double length = point_distance(from, at), share = 1 - theme->marker_size / length;
    if (length <= 2 * theme->marker_size)
        return;
    draw_segment(&space->frame->canvas, ROLE_REFERENCE, from, point_between(from, at, share),
                 (Pen){color, .width = theme->grid_width});
    keep_clear_of_line(space, from, at);
}

bool place_near(FreeSpace *space, const Label *label, Point at, Side side, Color color) {
    static const Point directions[] = {{0, -1}, {1, -1}, {-1, -1}, {1, 0},
                                       {-1, 0}, {1, 1},  {-1, 1},  {0, 1}};
    const Theme *theme = space->frame->theme;
    const TextBlock text = set_note(space, label, rect_width(space->frame->area));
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
            const Point way = space->frame->horizontal && side != SIDE_ON
                                  ? (Point){-along, -directions[i].x}
                                  : (Point){directions[i].x, along};
            const double diagonal = way.x != 0 && way.y != 0 ? 0.7 : 1;
            const Point centre = {at.x + way.x * (text.width / 2 + reach * diagonal),
                                  at.y + way.y * (text.height / 2 + reach * diagonal)};
            consider_tied(space, &best, &text, centre, at, 12 * ring + (double)i / 2);
        }
    }
    if (isfinite(best.cost))
        draw_leader(space, best.rect, at, color);
    return settle(space, &best, color);
}

static void draw_arrow(const Frame *frame, Point from, Point to, Color color, double edge) {
    const double head = 1.25 * frame->theme->marker_size, length = point_distance(from, to);
    const Point neck = point_between(to, from, head / length),
                wing = {0.36 * (to.y - neck.y), -0.36 * (to.x - neck.x)};
    const Point corners[] = {
        to, {neck.x + wing.x, neck.y + wing.y}, {neck.x - wing.x, neck.y - wing.y}};
    draw_segment(&frame->canvas, ROLE_REFERENCE, from, neck,
                 (Pen){color, .width = frame->theme->edge_width + edge});
    draw_polygon(&frame->canvas, ROLE_REFERENCE, corners, COUNT_OF(corners),
                 (Paint){.fill = color, .pen = {color, .width = edge}});
}

/* Where an arrow from a label ends: just short of its point, or of the text that stands there. */
static Point arrow_tip(const FreeSpace *space, Rect label, Point at) {
    const Point from = nearest_on(label, at), end = first_strike(space, from, at);
    return point_between(end, from,
                         gap_of(space) / 2 / fmax(point_distance(from, end), gap_of(space)));
}

/* Tries the text with its nearest side or corner that far from the point. */
static void consider_arrow(const FreeSpace *space, Spot *best, const TextBlock *text, Point at,
                           Point reach, double reluctance) {
    const double length = hypot(reach.x, reach.y);
    const Point centre = {
        at.x + reach.x + number_clamp(2 * reach.x / length, -1, 1) * text->width / 2,
        at.y + reach.y + number_clamp(2 * reach.y / length, -1, 1) * text->height / 2};
    Spot spot = {.cost = best->cost};
    const double size = space->frame->theme->tick_size;
    consider(space, &spot, text, false, centre, reluctance);
    if (spot.cost >= best->cost || strikes_text(space, spot.rect, at, size))
        return;
    const Point from = nearest_on(spot.rect, at), tip = arrow_tip(space, spot.rect, at);
    const Rect shaft = rect_between(from, point_between(from, at, 0.4));
    spot.cost +=
        2 * point_distance(tip, at) +
        (space->panel->covered ? 0 : fmin(crowding_cost(&space->crowding, shaft), HIDING / 3));
    if (spot.cost < best->cost && point_distance(from, tip) > 1.4 * size)
        *best = spot;
}

bool place_with_arrow(FreeSpace *space, const Label *label, Point at) {
    const Frame *frame = space->frame;
    Spot best = {.cost = INFINITY};
    /* On one line or wrapped, at each distance, all round from the upper right. */
    for (int narrow = 0; narrow < 2; narrow++) {
        const TextBlock text =
            set_note(space, label, rect_width(frame->area) * (narrow ? 0.45 : 1));
        for (int step = 0; step < RINGS * STOPS && !text.splits_words; step++) {
            const double angle = 2 * M_PI * (step + 2) / STOPS, ring = floor((double)step / STOPS),
                         reach = (2.4 + 1.5 * ring) * frame->theme->tick_size;
            consider_arrow(space, &best, &text, at,
                           (Point){cos(angle) * reach, -sin(angle) * reach},
                           4 * ring + 6 * narrow + (step % 4 ? 2 : 0));
        }
    }
    if (!isfinite(best.cost))
        return false;
    const Point from = nearest_on(rect_grown(best.rect, gap_of(space) / 2), at),
                to = arrow_tip(space, best.rect, at);
    const bool covered = space->panel->covered,
               is_on_dark = covered && dark_share(&frame->canvas, best.rect) > 0.5;
    /* On its way it may cross cells as dark, or as pale, as itself. */
    if (covered)
        draw_arrow(frame, from, to, is_on_dark ? frame->theme->ink : COLOR_WHITE,
                   1.5 * frame->theme->edge_width);
    draw_arrow(frame, from, to, is_on_dark ? COLOR_WHITE : frame->theme->ink, 0);
    keep_clear_of_line(space, from, at);
    return settle(space, &best, frame->theme->ink);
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
        double misfit = (double)side;
        if (thickness > 0 && side > 0)
            misfit = 30;
        else if (thickness > 0 && breadth > thickness)
            misfit = 10;
        for (int stop = 0; stop <= STOPS; stop++) {
            /* From the top, or from the right. The two ends read best. */
            const double share = (double)stop / STOPS, along = (0.5 - share) * travel,
                         from_end = stop == 0 || stop == STOPS ? share : 2 + stop / 8.0;
            const Point centre = upright ? (Point){middle.x + offsets[side], middle.y - along}
                                         : (Point){middle.x + along, middle.y + offsets[side]};
            consider(space, best, text, turned, centre, reluctance + misfit + from_end);
        }
    }
}

bool place_along(FreeSpace *space, const Label *label, Rect subject, bool upright) {
    const Rect area = space->frame->area;
    Spot best = {.cost = INFINITY};
    const size_t taken = space->crowding.taken.count;
    /* Near the panel's edge, the text would otherwise be pushed back onto its line. */
    if (rect_width(subject) <= 0 || rect_height(subject) <= 0)
        PUSH(space->frame->canvas.run, space->crowding.taken, rect_grown(subject, 1e-6));
    const TextBlock level = set_note(space, label, rect_width(area));
    slide(space, &best, &level, false, subject, upright, 0);
    if (upright) {
        const TextBlock turned = set_note(space, label, rect_height(area));
        slide(space, &best, &turned, true, subject, upright, 8);
    }
    space->crowding.taken.count = taken;
    return settle(space, &best, space->frame->theme->soft_ink);
}
