/* A dot for each point: by itself as a scatter, or within the lane of a box, a violin or a bar. */
#include "kinds/mark/mark.h"

#include "base/number.h"
#include "kinds/mark/cloud.h"

enum { RAMP_STEPS = 64 };

static const double JITTER_SHARE = 0.55; /* of a lane */

/* For a row that has no number to colour it by. */
static const uint32_t UNKNOWN_COLOR = 0xB0B0B0;

static Marker marker_of(const SeriesStyle *style) {
    return style->marker == MARKER_NONE ? MARKER_CIRCLE : style->marker;
}

/* Adds the series' look, or one for each step of the ramp and then one for an unknown value. */
static void add_looks(Cloud *cloud, const Curve *curve, bool is_shaded) {
    const ColorScale *colors = cloud->frame->chart_style->colors;
    const SeriesStyle *style = curve_style(cloud->frame, curve);
    DotLook look = {.marker = marker_of(style), .series = curve->series};
    for (size_t step = 0; is_shaded && step < RAMP_STEPS; step++) {
        const double place = ((double)step + 0.5) / RAMP_STEPS;
        look.color = color_scale_at(colors, scale_value_at(&colors->scale, place));
        PUSH(cloud->frame->canvas.run, cloud->looks, look);
    }
    look.color = is_shaded ? color_from_hex(UNKNOWN_COLOR) : style->color;
    PUSH(cloud->frame->canvas.run, cloud->looks, look);
}

static size_t ramp_step(const ColorScale *colors, double value) {
    const double place = scale_place(&colors->scale, value);
    return isnan(place) ? RAMP_STEPS : (size_t)number_clamp(place * RAMP_STEPS, 0, RAMP_STEPS - 1);
}

static void draw_error_bar(const Frame *frame, const Curve *curve, const DataPoint *point) {
    const Pen pen = {curve_style(frame, curve)->color, .width = frame->theme->edge_width};
    if (!isnan(point->lo) && frame_can_show(frame, point))
        frame_draw_interval(frame, point->x, point, frame->theme->marker_size, pen);
}

static void add_dots(const Frame *frame, Cloud *cloud, const Curve *curve) {
    const ColorScale *colors = frame->chart_style->colors;
    const Channel color = curve_channel(curve, "color");
    const size_t first = cloud->looks.count;
    add_looks(cloud, curve, color.own > 0);
    for (const DataPoint *point = curve->points; point < curve->points + curve->count; point++)
        if (frame_can_show(frame, point))
            cloud_add(cloud, frame_point(frame, point->x, point->y),
                      color.own ? first + ramp_step(colors, channel_value(color, point)) : first);
}

static void draw_scatter(const Frame *frame) {
    if (frame->chart_style->has_bands)
        frame_each_point(frame, draw_error_bar);
    Cloud cloud =
        cloud_create(frame, 1.1 * frame->theme->marker_size, curves_count_points(frame->curves));
    FOR_EACH(const Curve, curve, *frame->curves)
        add_dots(frame, &cloud, curve);
    cloud_draw(&cloud, ROLE_DATA);
}

static void draw_key(const Frame *frame, const SeriesStyle *style) {
    const Point centre = rect_at(frame->area, 0.5, 0.5);
    draw_markers(&frame->canvas, ROLE_LEGEND_KEY, &centre, 1, marker_of(style),
                 1.2 * frame->theme->marker_size, (Paint){.fill = style->color});
}

static size_t fullest_lane(const Curves *curves) {
    size_t most = 0;
    FOR_EACH(const Curve, curve, *curves) {
        for (size_t i = 0, first = 0; i < curve->count; i++) {
            first = curve->points[i].x == curve->points[first].x ? first : i;
            most = size_max(most, i + 1 - first);
        }
    }
    return most;
}

/* Darker than their series, so that they show on its fill. */
static void add_dots_in_lanes(const Frame *frame, Cloud *cloud, const Curve *curve) {
    const Channel jitter = curve_channel(curve, "jitter");
    for (const DataPoint *point = curve->points; point < curve->points + curve->count; point++) {
        if (point == curve->points || point->x != point[-1].x) {
            const Color color =
                color_mix(frame_style(frame, curve, point)->color, COLOR_BLACK, 0.55);
            PUSH(frame->canvas.run, cloud->looks, (DotLook){color, MARKER_CIRCLE, curve->series});
        }
        const Lane lane = frame_lane(frame, curve, point->x);
        const double x =
            lane.centre + JITTER_SHARE * lane.half_width * channel_value(jitter, point);
        if (frame_can_show(frame, point))
            cloud_add(cloud, frame_point(frame, x, point->y), cloud->looks.count - 1);
    }
}

static void draw_in_lanes(const Frame *frame) {
    if (!frame->curves->count)
        return;
    const Theme *theme = frame->theme;
    const double room =
        frame_lane(frame, frame->curves->items, 0).half_width * frame_category_length(frame);
    Cloud cloud = cloud_create(
        frame, number_clamp(0.45 * room, 0.35 * theme->marker_size, 0.75 * theme->marker_size),
        6 * fullest_lane(frame->curves));
    FOR_EACH(const Curve, curve, *frame->curves)
        add_dots_in_lanes(frame, &cloud, curve);
    cloud_draw(&cloud, ROLE_DETAIL);
}

const Mark MARK_dot = {
    .draw = draw_scatter,
    .draw_key = draw_key,
    .options = "marker|values|text|equal-aspect",
    .value_labels = LABELS_BESIDE,
    .y_words = "Markers",
    .has_intervals = true,
    .encoding = &AS_MARKERS,
    .noun = "point",
};

const Mark MARK_dot_in_lane = {.draw = draw_in_lanes, .y_words = "a dot"};
