/* Bars from zero to each y, or stacked from base to top, with lo to hi as error bars. */
#include "kinds/mark/mark.h"

static const double BAR_SHARE = 0.94;

/* A little lighter than the series' colour, so that the error bar shows on it. */
static Paint bar_paint(const Frame *frame, const SeriesStyle *style) {
    const bool needs_edge =
        style->dash != DASH_SOLID || style->width > 0 || color_lightness(style->color) > 0.85;
    Paint paint = filled_paint(style, (Pen){color_faded(frame->theme->soft_ink, needs_edge),
                                            .width = frame->theme->grid_width});
    paint.fill = color_mix(paint.fill, COLOR_WHITE, frame->chart_style->has_bands ? 0.14 : 0);
    return paint;
}

static void draw_bar(const Frame *frame, const Curve *curve, const DataPoint *point) {
    const Lane lane = frame_lane(frame, curve, point->x);
    const double half = lane.half_width * BAR_SHARE,
                 width = 2 * half * frame_category_length(frame);
    const Theme *theme = frame->theme;
    const double base = point_channel(curve, point, "base");
    Paint paint = bar_paint(frame, frame_style(frame, curve, point));
    paint.fill = point_color(paint.fill, point->is_partial);
    draw_rect(&frame->canvas, ROLE_DATA,
              frame_rect(frame, lane.centre - half, lane.centre + half, isnan(base) ? 0 : base,
                         point_top(curve, point)),
              paint);
    const Pen pen = {theme->ink, .width = edge_width_for(theme, width)};
    if (!isnan(point->lo))
        frame_draw_interval(frame, lane.centre, point, fmin(width / 2, 1.2 * theme->marker_size),
                            pen);
}

static void draw(const Frame *frame) {
    frame_each_point(frame, draw_bar);
    const Scale *position = frame->position, *value = frame->value;
    if (value->low < 0)
        draw_segment(&frame->canvas, ROLE_AXIS, frame_point(frame, position->low, 0),
                     frame_point(frame, position->high, 0),
                     (Pen){frame->theme->ink, .width = frame->theme->axis_width});
}

static void draw_key(const Frame *frame, const SeriesStyle *style) {
    draw_rect(&frame->canvas, ROLE_LEGEND_KEY, frame->area, bar_paint(frame, style));
}

const Mark MARK_bar = {
    .draw = draw,
    .draw_key = draw_key,
    .extend = mark_extend_to_top,
    .lane_share = 0.8,
    .options = "values|text",
    .value_labels = LABELS_ON_BARS,
    .y_words = "Bars",
    .has_intervals = true,
    .encoding = &AS_FILLS,
    .needs_categories = true,
    .from_zero = true,
    .noun = "bar",
};
