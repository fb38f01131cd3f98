/* A distribution along x: a density as a hill, and cumulative shares as stairs. */
#include "kinds/mark/mark.h"

static void draw_outline(const Frame *frame, const Curve *curve, Points line) {
    frame_stroke(frame, ROLE_DATA, frame_thinned(frame, line),
                 frame_line_pen(frame, curve_style(frame, curve)));
}

static void fill_hill(const Frame *frame, const Curve *curve) {
    const double alpha = frame->chart_style->series_count > 3 ? 0.08 : 0.18;
    Points shape = frame_path(frame, curve->points, curve->count);
    PUSH(frame->canvas.run, shape, frame_point(frame, curve->points[curve->count - 1].x, 0));
    PUSH(frame->canvas.run, shape, frame_point(frame, curve->points[0].x, 0));
    frame_fill(frame, ROLE_DETAIL, shape,
               (Paint){.fill = color_faded(curve_style(frame, curve)->color, alpha)});
}

static void outline_hill(const Frame *frame, const Curve *curve) {
    draw_outline(frame, curve, frame_path(frame, curve->points, curve->count));
}

static void draw_hills(const Frame *frame) {
    frame_each_curve(frame, fill_hill);
    frame_each_curve(frame, outline_hill);
}

/* A share holds from its x to the next, and the last to the end of the axis. */
static void draw_flight(const Frame *frame, const Curve *curve) {
    Points line = {0};
    double share = 0;
    for (const DataPoint *point = curve->points; point < curve->points + curve->count; point++) {
        PUSH(frame->canvas.run, line, frame_point(frame, point->x, share));
        PUSH(frame->canvas.run, line, frame_point(frame, point->x, share = point->y));
    }
    const double end = fmax(frame->position->high, curve->points[curve->count - 1].x);
    PUSH(frame->canvas.run, line, frame_point(frame, end, share));
    draw_outline(frame, curve, line);
}

static void draw_stairs(const Frame *frame) {
    frame_each_curve(frame, draw_flight);
}

const Mark MARK_hill = {
    .draw = draw_hills,
    .draw_key = frame_draw_key_line,
    .y_words = "Curves",
    .encoding = &AS_STROKES,
    .from_zero = true,
    .reaches_floor = true,
    .noun = "curve",
};

const Mark MARK_stairs = {
    .draw = draw_stairs,
    .draw_key = frame_draw_key_line,
    .y_words = "Steps",
    .encoding = &AS_STROKES,
    .from_zero = true,
    .noun = "curve",
};
