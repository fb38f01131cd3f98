#include "mark/stretch.h"

#include <math.h>

/* A hole this many times as long as the steps on either side is no part of a log's rhythm. */
enum { LONG_HOLE = 4 };

typedef ARRAY(size_t) Places;

/* A sparse log has its values so spaced that most would be lone dots. A run that only failed for a
 * long while has them side by side. */
static bool is_sparse(const Places *filled, size_t points) {
    size_t neighbours = 0;
    for (size_t i = 1; i < filled->count; i++)
        neighbours += filled->items[i] == filled->items[i - 1] + 1;
    return (2 * filled->count < points && 2 * neighbours < filled->count) ||
           (filled->count > 2 && neighbours == 0);
}

/* Whether the step to filled[at] is a long hole. */
static bool is_long_hole(const Places *filled, size_t at) {
    const size_t *place = filled->items + at;
    return at > 1 && at + 1 < filled->count &&
           place[0] - place[-1] >= LONG_HOLE * size_max(place[-1] - place[-2], place[1] - place[0]);
}

static void draw_stretches(const Frame *frame, const Curve *curve,
                           void (*draw)(const Frame *, const Curve *, const Stretch *)) {
    Run *run = frame->canvas.run;
    const Gaps gaps = frame->options->gaps;
    Places filled = {0};
    for (size_t i = 0; i < curve->count; i++)
        if (curve->points[i].count)
            PUSH(run, filled, i);
    const bool bridges = gaps == GAPS_AUTO && is_sparse(&filled, curve->count);
    Stretch stretch = {0};
    for (size_t i = 0; i < filled.count; i++) {
        const DataPoint *point = &curve->points[filled.items[i]];
        const bool shows = frame_can_show(frame, point);
        const bool is_joined = i == 0 || filled.items[i] == filled.items[i - 1] + 1 ||
                               gaps == GAPS_JOIN || (bridges && !is_long_hole(&filled, i));
        if (stretch.count && !(shows && is_joined)) {
            draw(frame, curve, &stretch);
            stretch.count = 0;
        }
        if (shows)
            PUSH(run, stretch, point);
    }
    if (stretch.count)
        draw(frame, curve, &stretch);
    run_release(run, stretch.items);
    run_release(run, filled.items);
}

void frame_each_stretch(const Frame *frame,
                        void (*draw)(const Frame *, const Curve *, const Stretch *)) {
    for (size_t i = 0; i < frame->curves->count; i++)
        draw_stretches(frame, &frame->curves->items[i], draw);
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
