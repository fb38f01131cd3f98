/* Stacked areas. A series that changes sign has one above zero and one below. */
#include "kinds/mark/mark.h"

static Paint area_paint(const SeriesStyle *style) {
    return (Paint){color_mix(style->color, COLOR_WHITE, 0.14), .hatch = style->dash};
}

/* The near or the far edge of the area on that side of zero. */
static Points edge_of(const Frame *frame, const Curve *curve, bool is_negative, bool is_far) {
    const Channel own = curve_channel(curve, is_far ? "top" : "base"),
                  other = curve_channel(curve, "other_base");
    Points edge = {0};
    for (const DataPoint *point = curve->points; point < curve->points + curve->count; point++)
        if (!frame->position->log || point->x > 0)
            PUSH(frame->canvas.run, edge,
                 frame_point(frame, point->x,
                             channel_value((point->y < 0) == is_negative ? own : other, point)));
    return frame_thinned(frame, edge);
}

static void draw_side(const Frame *frame, const Curve *curve, bool is_negative) {
    const Paint paint = area_paint(curve_style(frame, curve));
    const Points outline =
        outline_between(frame->canvas.run, edge_of(frame, curve, is_negative, true),
                        edge_of(frame, curve, is_negative, false));
    /* At one x alone there is no area. */
    if (outline.count == 2)
        frame_stroke(frame, ROLE_DATA, outline,
                     (Pen){paint.fill, .width = frame->theme->marker_size});
    else
        frame_fill(frame, ROLE_DATA, outline, paint);
}

static void draw_area(const Frame *frame, const Curve *curve) {
    Range own = {0};
    for (size_t i = 0; i < curve->count; i++)
        range_add(&own, curve->points[i].y);
    if (own.most > 0)
        draw_side(frame, curve, false);
    if (own.least < 0)
        draw_side(frame, curve, true);
}

static void draw(const Frame *frame) {
    frame_each_curve(frame, draw_area);
}

static void draw_key(const Frame *frame, const SeriesStyle *style) {
    draw_rect(&frame->canvas, ROLE_LEGEND_KEY, frame->area, area_paint(style));
}

const Mark MARK_area = {
    .draw = draw,
    .draw_key = draw_key,
    .extend = mark_extend_to_top,
    .y_words = "Areas",
    .encoding = &AS_FILLS,
    .from_zero = true,
    .joins_points = true,
    .noun = "point",
};
