#include "mark/stretch.h"

#include <math.h>

/* A sparse log is mostly empty, or has its values so spaced that all would be lone dots. */
static bool is_joined(const Frame *frame, const Curve *curve) {
    size_t filled = 0, neighbours = 0;
    for (size_t i = 0; i < curve->count; i++) {
        filled += curve->points[i].count > 0;
        neighbours += i > 0 && curve->points[i].count > 0 && curve->points[i - 1].count > 0;
    }
    const bool is_sparse = 2 * filled < curve->count || (filled > 2 && neighbours == 0);
    return frame->options->gaps == GAPS_JOIN || (frame->options->gaps == GAPS_AUTO && is_sparse);
}

static void draw_stretches(const Frame *frame, const Curve *curve,
                           void (*draw)(const Frame *, const Curve *, const Stretch *)) {
    const bool joined = is_joined(frame, curve);
    Stretch stretch = {0};
    for (size_t i = 0; i <= curve->count; i++) {
        const DataPoint *point = i < curve->count ? &curve->points[i] : NULL;
        if (point && frame_can_show(frame, point)) {
            PUSH(frame->canvas.run, stretch, point);
        } else if (stretch.count && (!point || point->count > 0 || !joined)) {
            draw(frame, curve, &stretch);
            stretch.count = 0;
        }
    }
    run_release(frame->canvas.run, stretch.items);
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
