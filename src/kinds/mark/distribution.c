/* A distribution along x: a density as a hill, and cumulative shares as stairs. */
#include "kinds/mark/mark.h"

static void draw_thinned(const Frame *frame, const Curve *curve, Points line) {
    const Canvas canvas = frame_canvas(frame, curve);
    draw_line(&canvas, ROLE_DATA, line.items,
              thin_polyline(line.items, line.count, frame->horizontal),
              frame_line_pen(frame, &frame->chart_style->series[curve->series]));
    run_release(canvas.run, line.items);
}

static Points slopes_of(const Frame *frame, const Curve *curve) {
    Points line = {0};
    for (size_t i = 0; i < curve->count; i++)
        PUSH(frame->canvas.run, line, frame_point(frame, curve->points[i].x, curve->points[i].y));
    return line;
}

static void draw_hills(const Frame *frame) {
    const double alpha = frame->chart_style->series_count > 3 ? 0.08 : 0.18;
    FOR_EACH(const Curve, curve, *frame->curves) {
        const Canvas canvas = frame_canvas(frame, curve);
        Points shape = slopes_of(frame, curve);
        PUSH(canvas.run, shape, frame_point(frame, curve->points[curve->count - 1].x, 0));
        PUSH(canvas.run, shape, frame_point(frame, curve->points[0].x, 0));
        draw_polygon(
            &canvas, ROLE_DETAIL, shape.items, shape.count,
            (Paint){.fill = color_faded(frame->chart_style->series[curve->series].color, alpha)});
        run_release(canvas.run, shape.items);
    }
    FOR_EACH(const Curve, curve, *frame->curves)
        draw_thinned(frame, curve, slopes_of(frame, curve));
}

/* A share holds from its x to the next, and the last to the end of the axis. */
static void draw_stairs(const Frame *frame) {
    FOR_EACH(const Curve, curve, *frame->curves) {
        Points line = {0};
        double share = 0;
        for (const DataPoint *point = curve->points; point < curve->points + curve->count;
             point++) {
            PUSH(frame->canvas.run, line, frame_point(frame, point->x, share));
            PUSH(frame->canvas.run, line, frame_point(frame, point->x, share = point->y));
        }
        const double end = fmax(frame->position->high, curve->points[curve->count - 1].x);
        PUSH(frame->canvas.run, line, frame_point(frame, end, share));
        draw_thinned(frame, curve, line);
    }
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
