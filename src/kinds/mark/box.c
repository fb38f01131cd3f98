/* Boxes from q1 to q3, with a line at y and whiskers from lo to hi. */
#include "kinds/mark/mark.h"

static const double BOX_SHARE = 0.86, DARK_FILL = 0.38;

static void extend(const Curve *curve, const DataPoint *point, DataRanges *ranges) {
    const double notch = point_channel(curve, point, "notch");
    const ValueList dots = point_list(curve, point, "dots");
    range_add(&ranges->values, point->y - notch);
    range_add(&ranges->values, point->y + notch);
    for (size_t i = 0; i < dots.count; i++)
        range_add(&ranges->values, dots.items[i]);
}

/* A little paler than a line of the same series, as large areas look heavier. */
static Paint box_paint(const Frame *frame, const SeriesStyle *style, double width) {
    const Pen edge = {.color = color_mix(frame->theme->ink, frame->theme->soft_ink, 0.5),
                      .width = width};
    Paint paint = filled_paint(style, edge);
    paint.fill = color_mix(paint.fill, COLOR_WHITE, 0.14);
    return paint;
}

static void draw_outliers(const Frame *frame, ValueList outliers, double position, Marker marker,
                          double size) {
    Points places = {0};
    for (size_t i = 0; i < outliers.count; i++)
        if (!frame->value->log || outliers.items[i] > 0)
            PUSH(frame->canvas.run, places, frame_point(frame, position, outliers.items[i]));
    draw_markers(&frame->canvas, ROLE_DETAIL, places.items, places.count,
                 marker == MARKER_NONE ? MARKER_DIAMOND : marker, size,
                 (Paint){.fill = frame->theme->soft_ink});
    run_release(frame->canvas.run, places.items);
}

static void draw_body(const Frame *frame, const Curve *curve, const DataPoint *point, Lane lane,
                      Paint paint) {
    const double notch = point_channel(curve, point, "notch");
    const double q1 = point_channel(curve, point, "q1"), q3 = point_channel(curve, point, "q3");
    const double half = lane.half_width, waist = isnan(notch) ? half : half / 2;
    /* One side, as distances from the lane's centre at rising values. */
    const Point plain[] = {{half, q1}, {half, q3}};
    const Point notched[] = {{half, q1},
                             {half, point->y - notch},
                             {waist, point->y},
                             {half, point->y + notch},
                             {half, q3}};
    frame_draw_mirrored(frame, lane, isnan(notch) ? plain : notched,
                        isnan(notch) ? COUNT_OF(plain) : COUNT_OF(notched), paint);
    paint.pen.width *= 1.5;
    /* At the edge of its box, as in a flat one, a white median would only erase that edge. */
    const double at = scale_place(frame->value, point->y),
                 room = frame_value_length(frame) * fmin(fabs(at - scale_place(frame->value, q1)),
                                                         fabs(at - scale_place(frame->value, q3)));
    if (color_lightness(paint.fill) < DARK_FILL && room > paint.pen.width)
        paint.pen.color = COLOR_WHITE;
    draw_segment(&frame->canvas, ROLE_DETAIL, frame_point(frame, lane.centre - waist, point->y),
                 frame_point(frame, lane.centre + waist, point->y), paint.pen);
}

static void draw_box(const Frame *frame, const Curve *curve, const DataPoint *point) {
    const SeriesStyle *style = frame_style(frame, curve, point);
    Lane lane = frame_lane(frame, curve, point->x);
    lane.half_width *= BOX_SHARE;
    const double width = 2 * lane.half_width * frame_category_length(frame);
    const Theme *theme = frame->theme;
    Paint paint = box_paint(frame, style, edge_width_for(theme, width));
    /* A sliver of a box would be all edge, and lose its colour. */
    if (width < 5 * theme->grid_width)
        paint.pen.color = color_mix(style->color, theme->ink, 0.25);
    paint.fill = point_color(paint.fill, point->is_partial);
    frame_draw_interval(frame, lane.centre, point, width / 2, paint.pen);
    draw_body(frame, curve, point, lane, paint);
    draw_outliers(frame, point_list(curve, point, "dots"), lane.centre, style->marker,
                  fmax(fmin(0.9 * theme->marker_size, width / 2), 1.2));
}

static void draw(const Frame *frame) {
    frame_each_point(frame, draw_box);
}

static void draw_key(const Frame *frame, const SeriesStyle *style) {
    const Point centre = rect_at(frame->area, 0.5, 0.5);
    draw_rect(&frame->canvas, ROLE_LEGEND_KEY, frame->area,
              box_paint(frame, style, frame->theme->grid_width));
    draw_markers(&frame->canvas, ROLE_LEGEND_KEY, &centre, 1, style->marker,
                 frame->theme->marker_size, (Paint){.fill = frame->theme->soft_ink});
}

const Mark MARK_box = {
    .draw = draw,
    .draw_key = draw_key,
    .extend = extend,
    .lane_share = 0.74,
    .options = "marker",
    .y_words = "Boxes",
    .encoding = &AS_FILLS,
    .needs_categories = true,
    .noun = "box",
};
