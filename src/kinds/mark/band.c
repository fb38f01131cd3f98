/* Each curve's lo to hi, shaded or as error bars; and a fitted line within its own band. */
#include "kinds/mark/mark.h"

#include "base/number.h"
#include "kinds/mark/stretch.h"

static Pen bar_pen(const Frame *frame, const SeriesStyle *style, bool is_faint) {
    return (Pen){point_color(style->color, is_faint), .width = frame->theme->edge_width};
}

/* Many bands are fainter, so that their overlaps do not turn to mud. */
static Color band_color(const Frame *frame, const SeriesStyle *style) {
    const double count = (double)frame->chart_style->series_count;
    return color_faded(style->color, number_clamp(0.27 / cbrt(count), 0.07, 0.22));
}

static void shade(const Frame *frame, const Curve *curve, const Stretch *piece, bool is_faint) {
    const Points outline = outline_between(frame->canvas.run, trace_level(frame, piece, LEVEL_HIGH),
                                           trace_level(frame, piece, LEVEL_LOW));
    const Color color = band_color(frame, curve_style(frame, curve));
    frame_fill(frame, ROLE_BAND, outline, (Paint){.fill = point_color(color, is_faint)});
}

static void draw_band(const Frame *frame, const Curve *curve, const Stretch *stretch) {
    const double cap = frame->chart_style->sets_aside ? 0 : frame->theme->marker_size;
    const bool shades = !bands_are_bars(frame->options, frame->chart_style);
    Point last_bar = {INFINITY, INFINITY};
    for (size_t first = 0, end = 1; first < stretch->count; first = end++) {
        const DataPoint *point = stretch->items[first];
        if (isnan(point->lo))
            continue;
        while (shades && end < stretch->count && !isnan(stretch->items[end]->lo))
            end++;
        const Point foot = frame_point(frame, point->x, frame->value->low);
        const Pen pen = bar_pen(frame, curve_style(frame, curve), point->is_partial);
        if (end - first > 1) {
            frame_each_piece(frame, curve, &(Stretch){stretch->items + first, end - first}, shade);
        } else if (point_distance(last_bar, foot) > pen.width / 2) {
            frame_draw_interval(frame, point->x, point, cap, pen);
            last_bar = foot;
        }
    }
}

static void draw(const Frame *frame) {
    frame_each_stretch(frame, draw_band);
}

static void draw_key(const Frame *frame, const SeriesStyle *style) {
    const Rect key = frame->area;
    if (frame->chart_style->has_bands && bands_are_bars(frame->options, frame->chart_style))
        draw_segment(&frame->canvas, ROLE_LEGEND_KEY, rect_at(key, 0.5, 0), rect_at(key, 0.5, 1),
                     bar_pen(frame, style, false));
    else if (frame->chart_style->has_bands)
        draw_rect(&frame->canvas, ROLE_LEGEND_KEY, key, (Paint){.fill = band_color(frame, style)});
}

/* Darker than its series, so that it shows among that series' dots. */
static void draw_fit(const Frame *frame, const Curve *curve, const Stretch *stretch) {
    Pen pen = frame_line_pen(frame, curve_style(frame, curve));
    pen.color = color_mix(pen.color, COLOR_BLACK, 0.3);
    if (!isnan(stretch->items[0]->lo))
        frame_each_piece(frame, curve, stretch, shade);
    frame_stroke(frame, ROLE_DETAIL, trace_level(frame, stretch, LEVEL_ESTIMATE), pen);
}

static void draw_fits(const Frame *frame) {
    frame_each_stretch(frame, draw_fit);
}

const Mark MARK_band = {
    .draw = draw,
    .draw_key = draw_key,
    .depth = DEPTH_BAND,
    .options = "band-style|gaps",
    .has_intervals = true,
    .can_shade = true,
};

const Mark MARK_fitted_line = {
    .draw = draw_fits, .depth = DEPTH_OVER, .y_words = "a least-squares line"};
