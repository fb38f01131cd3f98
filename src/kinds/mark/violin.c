/* A density, mirrored about its lane's middle, and the slim box within it. All are equally wide. */
#include "kinds/mark/mark.h"

static const double VIOLIN_SHARE = 0.92;

/* Pale, so that the box and any dots show on it. */
static Paint violin_paint(const Frame *frame, const SeriesStyle *style) {
    Paint paint = filled_paint(style, (Pen){color_mix(style->color, frame->theme->ink, 0.3),
                                            frame->theme->edge_width, .round = true});
    paint.fill = color_mix(paint.fill, COLOR_WHITE, 0.45);
    return paint;
}

static void draw_violin(const Frame *frame, const Curve *curve, const DataPoint *point) {
    const ValueList densities = point_list(curve, point, "densities");
    const Lane lane = frame_lane(frame, curve, point->x);
    Point *side = NEW_ARRAY(frame->canvas.run, Point, densities.count);
    const Scale span = {
        .low = point->lo, .high = point->hi, .log = frame->value->log && point->lo > 0};
    double peak = 0;
    for (size_t i = 0; i < densities.count; i++)
        peak = fmax(peak, densities.items[i]);
    for (size_t i = 0; i < densities.count; i++)
        side[i] = (Point){VIOLIN_SHARE * lane.half_width * (densities.items[i] / peak),
                          scale_value_at(&span, (double)i / (double)(densities.count - 1))};
    Paint paint = violin_paint(frame, frame_style(frame, curve, point));
    paint.fill = point_color(paint.fill, point->is_partial);
    frame_draw_mirrored(frame, lane, side, densities.count, paint);
    run_release(frame->canvas.run, side);
}

static void draw_violins(const Frame *frame) {
    frame_each_point(frame, draw_violin);
}

static void draw_key(const Frame *frame, const SeriesStyle *style) {
    draw_rect(&frame->canvas, ROLE_LEGEND_KEY, frame->area, violin_paint(frame, style));
}

static void draw_upright(const Frame *frame, Lane lane, double low, double high, double width) {
    draw_segment(&frame->canvas, ROLE_DETAIL, frame_point(frame, lane.centre, low),
                 frame_point(frame, lane.centre, high), (Pen){frame->theme->ink, .width = width});
}

/* Equal values have no violin, so their median is a line in the series' colour. */
static void draw_slim_box(const Frame *frame, const Curve *curve, const DataPoint *point) {
    const Theme *theme = frame->theme;
    const Lane lane = frame_lane(frame, curve, point->x);
    const double width =
        fmin(theme->marker_size, 0.45 * lane.half_width * frame_category_length(frame));
    const Point median = frame_point(frame, lane.centre, point->y);
    const double reach = VIOLIN_SHARE * lane.half_width,
                 stem = fmin(theme->edge_width, fmax(width / 2, theme->grid_width));
    if (point->lo == point->hi)
        draw_segment(&frame->canvas, ROLE_DETAIL, frame_point(frame, lane.centre - reach, point->y),
                     frame_point(frame, lane.centre + reach, point->y),
                     (Pen){frame_style(frame, curve, point)->color, .width = theme->line_width});
    draw_upright(frame, lane, point->lo, point->hi, stem);
    draw_upright(frame, lane, point_channel(curve, point, "q1"), point_channel(curve, point, "q3"),
                 fmax(width, theme->line_width));
    draw_markers(&frame->canvas, ROLE_DETAIL, &median, 1, MARKER_CIRCLE,
                 fmax(0.75 * width, theme->line_width),
                 (Paint){.fill = COLOR_WHITE, .pen = {theme->ink, .width = theme->grid_width / 2}});
}

static void draw_slim_boxes(const Frame *frame) {
    frame_each_point(frame, draw_slim_box);
}

const Mark MARK_violin = {
    .draw = draw_violins, .draw_key = draw_key, .depth = DEPTH_TRACE, .y_words = "violins"};

const Mark MARK_slim_box = {
    .draw = draw_slim_boxes,
    .depth = DEPTH_OVER,
    .y_words = "Slim boxes",
    .encoding = &AS_FILLS,
    .lane_share = 0.86,
    .needs_categories = true,
    .noun = "violin",
};
