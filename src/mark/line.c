/* Lines through each series' estimates, over their bands. */
#include "mark/mark.h"

#include "base/number.h"

#include <math.h>

/* Markers that only tell series apart stand this many diameters from each other. */
static const double MARKER_SPACING = 3.2;

typedef ARRAY(const Summary *) Stretch;

/* A sparse log is mostly empty, or has its values so spaced that all would be lone dots. */
static bool is_joined(const Frame *frame, const Curve *curve) {
    size_t filled = 0, neighbours = 0;
    for (size_t i = 0; i < curve->count; i++) {
        filled += curve->points[i].count > 0;
        neighbours += i > 0 && curve->points[i].count > 0 && curve->points[i - 1].count > 0;
    }
    const bool is_sparse = 2 * filled < curve->count || (filled > 2 && neighbours == 0);
    return frame->options->mark.gaps == GAPS_JOIN ||
           (frame->options->mark.gaps == GAPS_AUTO && is_sparse);
}

/* Calls `draw` for each run of points that no gap breaks. */
static void each_stretch(const Frame *frame, const Curve *curve,
                         void (*draw)(const Frame *, const Curve *, const Stretch *)) {
    const bool joined = is_joined(frame, curve);
    Stretch stretch = {0};
    for (size_t i = 0; i <= curve->count; i++) {
        const Summary *point = i < curve->count ? &curve->points[i] : NULL;
        if (point && frame_can_show(frame, point)) {
            PUSH(frame->canvas.run, stretch, point);
        } else if (stretch.count && (!point || point->count > 0 || !joined)) {
            draw(frame, curve, &stretch);
            stretch.count = 0;
        }
    }
    run_release(frame->canvas.run, stretch.items);
}

typedef enum { LEVEL_ESTIMATE, LEVEL_LOW, LEVEL_HIGH } Level;

static Points trace_level(const Frame *frame, const Summary *const *points, size_t count,
                          Level level) {
    Points line = {0};
    RESERVE(frame->canvas.run, line, count);
    for (size_t i = 0; i < count; i++) {
        const Summary *point = points[i];
        line.items[i] = frame_point(frame, point->x,
                                    level == LEVEL_LOW    ? point->lo
                                    : level == LEVEL_HIGH ? point->hi
                                                          : point->y);
    }
    line.count = thin_polyline(line.items, count, frame->horizontal);
    return line;
}

static Pen line_pen(const Frame *frame, const SeriesStyle *style) {
    const double usual =
        frame->theme->line_width * (frame->chart_style->series_count > 12 ? 0.75 : 1);
    return (Pen){style->color,
                 style->width > 0 ? style->width : fmax(usual, frame->theme->grid_width),
                 style->dash, true};
}

static Pen bar_pen(const Frame *frame, const SeriesStyle *style) {
    return (Pen){.color = style->color, .width = frame->theme->edge_width};
}

/* Many bands are fainter, so that their overlaps do not turn to mud. */
static Paint band_paint(const Frame *frame, const SeriesStyle *style) {
    const double alpha =
        number_clamp(0.27 / cbrt((double)frame->chart_style->series_count), 0.07, 0.22);
    return (Paint){.fill = color_faded(style->color, alpha)};
}

static bool uses_bars(const Frame *frame) {
    const BandStyle style = frame->options->mark.band_style;
    return style == BAND_STYLE_BARS ||
           (style == BAND_STYLE_AUTO && frame->chart_style->named_positions);
}

static Marker marker_for(const Frame *frame, const SeriesStyle *style) {
    const Switch markers = frame->options->mark.markers;
    const bool wanted = markers == SWITCH_ON ||
                        (markers == SWITCH_AUTO &&
                         (frame->chart_style->named_positions || frame->chart_style->skips_layers));
    return style->marker == MARKER_NONE && wanted ? MARKER_CIRCLE : style->marker;
}

static void shade(const Frame *frame, const Curve *curve, const Summary *const *points,
                  size_t count) {
    const Canvas canvas = frame_canvas(frame, curve);
    Points outline = trace_level(frame, points, count, LEVEL_HIGH);
    const Points low = trace_level(frame, points, count, LEVEL_LOW);
    for (size_t i = low.count; i-- > 0;)
        PUSH(canvas.run, outline, low.items[i]);
    draw_polygon(&canvas, ROLE_BAND, outline.items, outline.count,
                 band_paint(frame, &frame->chart_style->styles[curve->series]));
    run_release(canvas.run, outline.items);
    run_release(canvas.run, low.items);
}

static void draw_band(const Frame *frame, const Curve *curve, const Stretch *stretch) {
    const Canvas canvas = frame_canvas(frame, curve);
    const Pen pen = bar_pen(frame, &frame->chart_style->styles[curve->series]);
    Point last_bar = {INFINITY, INFINITY};
    for (size_t first = 0, end = 1; first < stretch->count; first = end++) {
        const Summary *point = stretch->items[first];
        if (isnan(point->lo))
            continue;
        while (!uses_bars(frame) && end < stretch->count && !isnan(stretch->items[end]->lo))
            end++;
        const Point foot = frame_point(frame, point->x, frame->value->low);
        if (end - first > 1) {
            shade(frame, curve, stretch->items + first, end - first);
        } else if (hypot(foot.x - last_bar.x, foot.y - last_bar.y) > pen.width / 2) {
            frame_draw_interval(frame, &canvas, point->x, point, frame->theme->marker_size, pen);
            last_bar = foot;
        }
    }
}

static void draw_trace(const Frame *frame, const Curve *curve, const Stretch *stretch) {
    const Canvas canvas = frame_canvas(frame, curve);
    const Color color = color_faded(frame->chart_style->styles[curve->series].color, 0.3);
    const Points line = trace_level(frame, stretch->items, stretch->count, LEVEL_ESTIMATE);
    draw_line(&canvas, ROLE_TRACE, line.items, line.count,
              (Pen){color, frame->theme->grid_width, DASH_SOLID, true});
    if (stretch->count == 1)
        draw_markers(&canvas, ROLE_TRACE, line.items, 1, MARKER_CIRCLE,
                     frame->theme->marker_size / 2, (Paint){.fill = color});
    run_release(canvas.run, line.items);
}

/* Every point where they have room, and otherwise evenly fewer. */
static Points marker_places(const Frame *frame, const Stretch *stretch) {
    Points places = {0};
    const double spacing = frame->theme->marker_size *
                           (frame->options->mark.markers == SWITCH_ON ? 1 : MARKER_SPACING);
    for (size_t i = 0; i < stretch->count; i++) {
        const Point place = frame_point(frame, stretch->items[i]->x, stretch->items[i]->y);
        const Point *last = places.count ? &places.items[places.count - 1] : NULL;
        if (!last || fabs(frame->horizontal ? place.y - last->y : place.x - last->x) >= spacing ||
            stretch->count <= 16)
            PUSH(frame->canvas.run, places, place);
    }
    return places;
}

static void draw_stretch(const Frame *frame, const Curve *curve, const Stretch *stretch) {
    const Canvas canvas = frame_canvas(frame, curve);
    const SeriesStyle *style = &frame->chart_style->styles[curve->series];
    const Points line = trace_level(frame, stretch->items, stretch->count, LEVEL_ESTIMATE);
    draw_line(&canvas, ROLE_DATA, line.items, line.count, line_pen(frame, style));
    run_release(canvas.run, line.items);
    Marker marker = marker_for(frame, style);
    const bool bridges_gaps =
        (size_t)(stretch->items[stretch->count - 1] - stretch->items[0]) >= stretch->count;
    const bool shows_points = bridges_gaps && stretch->count <= FEW_POINTS &&
                              frame->options->mark.gaps == GAPS_AUTO &&
                              frame->options->mark.markers == SWITCH_AUTO;
    if (marker == MARKER_NONE && (stretch->count == 1 || shows_points))
        marker = MARKER_CIRCLE;
    if (marker == MARKER_NONE)
        return;
    const Points places = marker_places(frame, stretch);
    draw_markers(&canvas, ROLE_DETAIL, places.items, places.count, marker,
                 frame->theme->marker_size, (Paint){.fill = style->color});
    run_release(canvas.run, places.items);
}

static void draw(const Frame *frame) {
    for (size_t i = 0; i < frame->curves->count; i++)
        each_stretch(frame, &frame->curves->items[i], draw_band);
    for (size_t i = 0; i < frame->traces->count; i++)
        each_stretch(frame, &frame->traces->items[i], draw_trace);
    for (size_t i = 0; i < frame->curves->count; i++)
        each_stretch(frame, &frame->curves->items[i], draw_stretch);
}

static void draw_key(const Frame *frame, const SeriesStyle *style) {
    const Canvas *canvas = &frame->canvas;
    const Rect key = frame->area;
    const Point centre = rect_at(key, 0.5, 0.5);
    if (frame->chart_style->has_bands && uses_bars(frame))
        draw_segment(canvas, ROLE_LEGEND_KEY, rect_at(key, 0.5, 0), rect_at(key, 0.5, 1),
                     bar_pen(frame, style));
    else if (frame->chart_style->has_bands)
        draw_rect(canvas, ROLE_LEGEND_KEY, key, band_paint(frame, style));
    Pen pen = line_pen(frame, style);
    pen.round = false;
    draw_segment(canvas, ROLE_LEGEND_KEY, rect_at(key, 0, 0.5), rect_at(key, 1, 0.5), pen);
    draw_markers(canvas, ROLE_LEGEND_KEY, &centre, 1, marker_for(frame, style),
                 frame->theme->marker_size, (Paint){.fill = style->color});
}

static const char *describe(Run *run, const PanelOptions *options, const ChartStyle *chart_style) {
    const char *band = uses_bars(&(Frame){.options = options, .chart_style = chart_style})
                           ? "error bars"
                           : "shaded bands";
    const char *text =
        estimate_describe(run, options, "Lines", chart_style->has_bands ? band : NULL);
    return options->stat.traces
               ? str_format(run, "%s, with a faint line for each %s", text, options->stat.unit)
               : text;
}

const Mark MARK_line = {
    .averages = true,
    .has_band = true,
    .unused_options = "whiskers|notch|outliers",
    .summarise = summarise_estimate,
    .extend = estimate_extend,
    .draw = draw,
    .draw_key = draw_key,
    .stats_header = "y,lo,hi",
    .stats_row = estimate_stats_row,
    .describe = describe,
    .point_noun = "point",
};
