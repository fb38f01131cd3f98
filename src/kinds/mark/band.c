/* Each curve's lo to hi, shaded or as error bars; and a fitted line within its own band. */
#include "kinds/mark/mark.h"

#include "base/number.h"
#include "kinds/mark/stretch.h"

static Pen bar_pen(const Frame *frame, const SeriesStyle *style) {
    return (Pen){.color = style->color, .width = frame->theme->edge_width};
}

/* Many bands are fainter, so that their overlaps do not turn to mud. */
static Paint band_paint(const Frame *frame, const SeriesStyle *style) {
    const double alpha =
        number_clamp(0.27 / cbrt((double)frame->chart_style->series_count), 0.07, 0.22);
    return (Paint){.fill = color_faded(style->color, alpha)};
}

static bool uses_bars(const MarkOptions *options, const ChartStyle *style) {
    return options->band_style == BAND_STYLE_BARS ||
           (options->band_style == BAND_STYLE_AUTO && style->named_positions);
}

static void shade(const Frame *frame, const Curve *curve, const DataPoint *const *points,
                  size_t count) {
    const Canvas canvas = frame_canvas(frame, curve);
    for (Piece piece = next_piece(points, count, NULL); piece.count;
         piece = next_piece(points, count, &piece)) {
        const Points outline =
            outline_between(canvas.run, trace_level(frame, piece.points, piece.count, LEVEL_HIGH),
                            trace_level(frame, piece.points, piece.count, LEVEL_LOW));
        Paint paint = band_paint(frame, &frame->chart_style->series[curve->series]);
        paint.fill = point_color(paint.fill, piece.is_faint);
        draw_polygon(&canvas, ROLE_BAND, outline.items, outline.count, paint);
        run_release(canvas.run, outline.items);
    }
}

static void draw_band(const Frame *frame, const Curve *curve, const Stretch *stretch) {
    const Canvas canvas = frame_canvas(frame, curve);
    const Pen pen = bar_pen(frame, &frame->chart_style->series[curve->series]);
    const bool shades = !uses_bars(frame->options, frame->chart_style);
    Point last_bar = {INFINITY, INFINITY};
    for (size_t first = 0, end = 1; first < stretch->count; first = end++) {
        const DataPoint *point = stretch->items[first];
        if (isnan(point->lo))
            continue;
        while (shades && end < stretch->count && !isnan(stretch->items[end]->lo))
            end++;
        const Point foot = frame_point(frame, point->x, frame->value->low);
        if (end - first > 1) {
            shade(frame, curve, stretch->items + first, end - first);
        } else if (point_distance(last_bar, foot) > pen.width / 2) {
            frame_draw_interval(
                frame, &canvas, point->x, point,
                frame->chart_style->sets_aside ? 0 : frame->theme->marker_size,
                (Pen){point_color(pen.color, point->is_partial), .width = pen.width});
            last_bar = foot;
        }
    }
}

static void draw(const Frame *frame) {
    frame_each_stretch(frame, draw_band);
}

static void draw_key(const Frame *frame, const SeriesStyle *style) {
    const Rect key = frame->area;
    if (frame->chart_style->has_bands && uses_bars(frame->options, frame->chart_style))
        draw_segment(&frame->canvas, ROLE_LEGEND_KEY, rect_at(key, 0.5, 0), rect_at(key, 0.5, 1),
                     bar_pen(frame, style));
    else if (frame->chart_style->has_bands)
        draw_rect(&frame->canvas, ROLE_LEGEND_KEY, key, band_paint(frame, style));
}

/* Darker than its series, so that it shows among that series' dots. */
static void draw_fit(const Frame *frame, const Curve *curve, const Stretch *stretch) {
    const Canvas canvas = frame_canvas(frame, curve);
    SeriesStyle style = frame->chart_style->series[curve->series];
    style.color = color_mix(style.color, COLOR_BLACK, 0.3);
    if (stretch->count > 1 && !isnan(stretch->items[0]->lo))
        shade(frame, curve, stretch->items, stretch->count);
    const Points line = trace_level(frame, stretch->items, stretch->count, LEVEL_ESTIMATE);
    draw_line(&canvas, ROLE_DETAIL, line.items, line.count, frame_line_pen(frame, &style));
    run_release(canvas.run, line.items);
}

static void draw_fits(const Frame *frame) {
    frame_each_stretch(frame, draw_fit);
}

static const char *interval_words(const MarkOptions *options, const ChartStyle *style) {
    return uses_bars(options, style) ? "error bars" : "shaded bands";
}

const Mark MARK_band = {
    .draw = draw,
    .draw_key = draw_key,
    .depth = DEPTH_BAND,
    .options = "band-style|gaps",
    .interval_words = interval_words,
};

const Mark MARK_fitted_line = {
    .draw = draw_fits, .depth = DEPTH_OVER, .y_words = "a least-squares line"};
