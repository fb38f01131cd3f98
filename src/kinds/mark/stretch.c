#include "kinds/mark/stretch.h"

#include <math.h>

/* A hole this many times as long as the steps on either side is no part of a log's rhythm. */
enum { LONG_HOLE = 4 };

/* From one series to the next in points, and from first to last at most, as a share of the panel.
 */
static const double ASIDE_STEP = 2.4, ASIDE_SHARE = 0.06;

typedef ARRAY(size_t) Places;

/* A sparse log is mostly empty between its ends, or has its values so spaced that all would be lone
 * dots. Two values around one gap are no log. */
static bool is_sparse(const Curve *curve, const Places *filled) {
    size_t neighbours = 0;
    for (size_t i = 1; i < filled->count; i++)
        neighbours += filled->items[i] == filled->items[i - 1] + 1;
    return filled->count > 1 &&
           (2 * filled->count <= filled->items[filled->count - 1] - filled->items[0] ||
            (neighbours == 0 && curve->count > 4));
}

/* Along x, from one filled point to that at `at`; NaN beyond the ends. */
static double step_to(const Curve *curve, const Places *filled, size_t at) {
    return at > 0 && at < filled->count
               ? curve->points[filled->items[at]].x - curve->points[filled->items[at - 1]].x
               : (double)NAN;
}

/* Values at 1, 2, 3, 90, 91 have one. Those at 0, 1, 10, 100 have not, though their steps grow. */
static bool is_long_hole(const Curve *curve, const Places *filled, size_t at) {
    const double last = step_to(curve, filled, at - 1), earlier = step_to(curve, filled, at - 2),
                 before = fmin(last, earlier),
                 after = fmin(step_to(curve, filled, at + 1), step_to(curve, filled, at + 2));
    if (filled->count == 2)
        return filled->items[1] - filled->items[0] > (size_t)2 * LONG_HOLE;
    return step_to(curve, filled, at) >= LONG_HOLE * fmax(before, after) &&
           (!isnan(after) || !(last >= 1.5 * earlier));
}

Stretches curve_stretches(const Frame *frame, const Curve *curve) {
    Run *run = frame->canvas.run;
    const Gaps gaps = frame->options->gaps;
    Places filled = {0};
    for (size_t i = 0; i < curve->count; i++)
        if (curve->points[i].count)
            PUSH(run, filled, i);
    const bool bridges = gaps == GAPS_AUTO && is_sparse(curve, &filled);
    Stretches all = {0};
    Stretch stretch = {0};
    for (size_t i = 0; i < filled.count; i++) {
        const DataPoint *point = &curve->points[filled.items[i]];
        const bool shows = frame_can_show(frame, point);
        const bool is_joined = i == 0 || filled.items[i] == filled.items[i - 1] + 1 ||
                               gaps == GAPS_JOIN || (bridges && !is_long_hole(curve, &filled, i));
        if (stretch.count && !(shows && is_joined)) {
            PUSH(run, all, stretch);
            stretch = (Stretch){0};
        }
        if (shows)
            PUSH(run, stretch, point);
    }
    if (stretch.count)
        PUSH(run, all, stretch);
    run_release(run, filled.items);
    return all;
}

void stretches_release(Run *run, Stretches *stretches) {
    for (size_t i = 0; i < stretches->count; i++)
        run_release(run, stretches->items[i].items);
    run_release(run, stretches->items);
}

static Frame frame_beside_others(const Frame *frame, const Curve *curve) {
    const double others = (double)frame->chart_style->series_count - 1;
    Frame own = *frame;
    bool has_bars = false;
    double room = ASIDE_SHARE * rect_width(frame->area);
    FOR_EACH(const Curve, other, *frame->curves) {
        for (size_t i = 0; frame->chart_style->sets_aside && i < other->count; i++) {
            const DataPoint *point = &other->points[i];
            has_bars |= point->lo < point->hi;
            /* A point must stay plainly nearer to its own x than to the next. */
            if (i > 0)
                room = fmin(room, fabs(frame_point(frame, point->x, 1).x -
                                       frame_point(frame, point[-1].x, 1).x) /
                                      3);
        }
    }
    if (!has_bars)
        return own;
    const double spread = fmin(others * ASIDE_STEP, room),
                 shift = spread * ((double)curve->series / others - 0.5);
    own.area.left += shift;
    own.area.right += shift;
    return own;
}

void frame_each_stretch(const Frame *frame,
                        void (*draw)(const Frame *, const Curve *, const Stretch *)) {
    for (size_t i = 0; i < frame->curves->count; i++) {
        Stretches all = curve_stretches(frame, &frame->curves->items[i]);
        const Frame own = frame_beside_others(frame, &frame->curves->items[i]);
        for (size_t j = 0; j < all.count; j++)
            draw(&own, &frame->curves->items[i], &all.items[j]);
        stretches_release(frame->canvas.run, &all);
    }
}

Piece next_piece(const DataPoint *const *points, size_t count, const Piece *previous) {
    const DataPoint *const *first = previous ? previous->points + previous->count - 1 : points,
                           *const *last = points + count - 1;
    if (first == last)
        return (Piece){first, previous ? 0 : 1, first[0]->is_partial};
    Piece piece = {first, 2, first[0]->is_partial || first[1]->is_partial};
    for (first++; first < last && (first[0]->is_partial || first[1]->is_partial) == piece.is_faint;
         first++)
        piece.count++;
    return piece;
}

Points trace_level(const Frame *frame, const DataPoint *const *points, size_t count, Level level) {
    Points line = {0};
    RESERVE(frame->canvas.run, line, count);
    for (size_t i = 0; i < count; i++) {
        const DataPoint *point = points[i];
        line.items[i] = frame_point(frame, point->x,
                                    level == LEVEL_LOW    ? point->lo
                                    : level == LEVEL_HIGH ? point->hi
                                                          : point->y);
    }
    line.count = thin_polyline(line.items, count, frame->horizontal);
    return line;
}
