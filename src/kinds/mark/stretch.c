#include "kinds/mark/stretch.h"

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
    FOR_EACH(Stretch, stretch, *stretches)
        run_release(run, stretch->items);
    run_release(run, stretches->items);
}

/* How far apart the first and the last series stand, so that no error bar hides another. */
static double spread_aside(const Frame *frame) {
    bool has_bars = false;
    double room = ASIDE_SHARE * rect_width(frame->area);
    FOR_EACH(const Curve, curve, *frame->curves) {
        for (size_t i = 0; i < curve->count; i++) {
            const DataPoint *point = &curve->points[i];
            has_bars |= point->lo < point->hi;
            /* A point must stay plainly nearer to its own x than to the next. */
            if (i > 0)
                room = fmin(room, fabs(frame_point(frame, point->x, 1).x -
                                       frame_point(frame, point[-1].x, 1).x) /
                                      3);
        }
    }
    return has_bars ? fmin(((double)frame->chart_style->series_count - 1) * ASIDE_STEP, room) : 0;
}

void frame_each_stretch(const Frame *frame,
                        void (*draw)(const Frame *, const Curve *, const Stretch *)) {
    const double spread = frame->chart_style->sets_aside ? spread_aside(frame) : 0,
                 others = (double)frame->chart_style->series_count - 1;
    FOR_EACH(const Curve, curve, *frame->curves) {
        const double shift = spread > 0 ? spread * ((double)curve->series / others - 0.5) : 0;
        Frame own = frame_for_curve(frame, curve);
        own.area.left += shift;
        own.area.right += shift;
        Stretches all = curve_stretches(frame, curve);
        FOR_EACH(const Stretch, stretch, all)
            draw(&own, curve, stretch);
        stretches_release(frame->canvas.run, &all);
    }
}

static bool starts_faint_segment(const Stretch *stretch, size_t at) {
    return stretch->items[at]->is_partial || stretch->items[at + 1]->is_partial;
}

void frame_each_piece(const Frame *frame, const Curve *curve, const Stretch *stretch,
                      void (*draw)(const Frame *, const Curve *, const Stretch *, bool is_faint)) {
    for (size_t first = 0, last = 0; first + 1 < stretch->count; first = last) {
        const bool is_faint = starts_faint_segment(stretch, first);
        while (last + 1 < stretch->count && starts_faint_segment(stretch, last) == is_faint)
            last++;
        draw(frame, curve, &(Stretch){stretch->items + first, last + 1 - first}, is_faint);
    }
}

Points trace_level(const Frame *frame, const Stretch *stretch, Level level) {
    Points line = {0};
    RESERVE(frame->canvas.run, line, stretch->count);
    for (; line.count < stretch->count; line.count++) {
        const DataPoint *point = stretch->items[line.count];
        const double levels[] = {point->y, point->lo, point->hi};
        line.items[line.count] = frame_point(frame, point->x, levels[level]);
    }
    return frame_thinned(frame, line);
}
