/* A histogram as one translucent, outlined shape, from each point's left to its right. */
#include "kinds/mark/mark.h"

static Paint steps_paint(const Frame *frame, const SeriesStyle *style) {
    const double alpha = frame->chart_style->series_count > 3 ? 0.16 : 0.3;
    return (Paint){color_faded(style->color, alpha),
                   {style->color, style->width > 0 ? style->width : 1.3 * frame->theme->edge_width,
                    style->dash, false},
                   DASH_SOLID};
}

static void extend(const Curve *curve, const DataPoint *point, DataRanges *ranges) {
    range_add(&ranges->positions, point_channel(curve, point, "left"));
    range_add(&ranges->positions, point_channel(curve, point, "right"));
}

/* The outline of the bins from `first` up to `end`, from the floor and back to it. */
static Points outline_of(const Frame *frame, const Curve *curve, size_t first, size_t end) {
    Run *run = frame->canvas.run;
    const Channel left = curve_channel(curve, "left"), right = curve_channel(curve, "right");
    Points outline = {0};
    PUSH(run, outline, frame_point(frame, channel_value(left, &curve->points[first]), 0));
    for (const DataPoint *point = curve->points + first; point < curve->points + end; point++) {
        PUSH(run, outline, frame_point(frame, channel_value(left, point), point->y));
        PUSH(run, outline, frame_point(frame, channel_value(right, point), point->y));
    }
    PUSH(run, outline, frame_point(frame, channel_value(right, &curve->points[end - 1]), 0));
    return outline;
}

/* Empty bins get no outline, which would only colour the axis. */
static void draw_curve(const Frame *frame, const Curve *curve, bool is_outline) {
    const Frame own = frame_for_curve(frame, curve);
    const Paint paint = steps_paint(frame, curve_style(frame, curve));
    for (size_t first = 0, end = 0; first < curve->count; first = ++end) {
        while (end < curve->count && curve->points[end].y > 0)
            end++;
        if (end == first)
            continue;
        const Points outline = outline_of(frame, curve, first, end);
        if (is_outline)
            frame_stroke(&own, ROLE_DETAIL, outline, paint.pen);
        else
            frame_fill(&own, ROLE_DATA, outline, (Paint){.fill = paint.fill});
    }
}

static void draw(const Frame *frame) {
    FOR_EACH(const Curve, curve, *frame->curves)
        draw_curve(frame, curve, false);
    FOR_EACH(const Curve, curve, *frame->curves)
        draw_curve(frame, curve, true);
}

static void draw_key(const Frame *frame, const SeriesStyle *style) {
    draw_rect(&frame->canvas, ROLE_LEGEND_KEY, frame->area, steps_paint(frame, style));
}

const Mark MARK_steps = {
    .draw = draw,
    .draw_key = draw_key,
    .extend = extend,
    .y_words = "Histograms",
    .encoding = &AS_STROKES,
    .from_zero = true,
    .reaches_floor = true,
    .noun = "histogram",
};
