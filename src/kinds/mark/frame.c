#include "kinds/mark/frame.h"

/* Boxes and bars grow no wider than this many label sizes, however few there are. */
static const double WIDEST_LANE = 4.5;

static const double PALER = 0.68;

static double place_or_floor(const Scale *scale, double value) {
    const double place = scale_place(scale, value);
    return isnan(place) ? 0 : place;
}

Point frame_point(const Frame *frame, double position, double value) {
    const double along = place_or_floor(frame->position, position),
                 up = place_or_floor(frame->value, value);
    return frame->horizontal ? rect_at(frame->area, up, 1 - along)
                             : rect_at(frame->area, along, 1 - up);
}

Rect frame_rect(const Frame *frame, double from, double to, double low, double high) {
    return rect_between(frame_point(frame, from, low), frame_point(frame, to, high));
}

Rect frame_cell(const Frame *frame, const Curve *curve, const DataPoint *point) {
    const double row = (double)curve->series;
    return frame_rect(frame, point->x - 0.5, point->x + 0.5, row - 0.5, row + 0.5);
}

Offset frame_offset(const Frame *frame, double position, double value) {
    const Point point = frame_point(frame, position, value);
    return frame->horizontal ? (Offset){point.y, point.x - frame->area.left}
                             : (Offset){point.x, frame->area.bottom - point.y};
}

Point frame_offset_point(const Frame *frame, Offset offset) {
    return frame->horizontal ? (Point){frame->area.left + offset.up, offset.along}
                             : (Point){offset.along, frame->area.bottom - offset.up};
}

double frame_position_length(const Frame *frame) {
    return frame->horizontal ? rect_height(frame->area) : rect_width(frame->area);
}

double frame_value_length(const Frame *frame) {
    return frame->horizontal ? rect_width(frame->area) : rect_height(frame->area);
}

bool frame_can_show(const Frame *frame, const DataPoint *point) {
    return point->count > 0 && isfinite(point->y) && (!frame->position->log || point->x > 0) &&
           (!frame->value->log || point->y > 0);
}

double frame_category_length(const Frame *frame) {
    return frame_position_length(frame) / (frame->position->high - frame->position->low);
}

Lane frame_lane(const Frame *frame, const Curve *curve, double position) {
    const double lanes = (double)size_max(curve->lanes, 1);
    const double width = fmin(frame->lane_share / lanes, WIDEST_LANE * frame->theme->label_size /
                                                             frame_category_length(frame));
    return (Lane){position + ((double)curve->lane - (lanes - 1) / 2) * width, width / 2};
}

const SeriesStyle *frame_style(const Frame *frame, const Curve *curve, const DataPoint *point) {
    const SeriesStyle *categories = frame->chart_style->categories;
    return categories ? &categories[(size_t)point->x] : curve_style(frame, curve);
}

Color point_color(Color color, bool is_partial) {
    return color_mix(color, COLOR_WHITE, is_partial ? PALER : 0);
}

Canvas frame_canvas(const Frame *frame, const Curve *curve) {
    Canvas canvas = frame->canvas;
    canvas.series = curve->series;
    return canvas;
}

Frame frame_for_curve(const Frame *frame, const Curve *curve) {
    Frame own = *frame;
    own.canvas = frame_canvas(frame, curve);
    return own;
}

void frame_each_curve(const Frame *frame, void (*draw)(const Frame *, const Curve *)) {
    FOR_EACH(const Curve, curve, *frame->curves) {
        const Frame own = frame_for_curve(frame, curve);
        draw(&own, curve);
    }
}

void frame_each_point(const Frame *frame,
                      void (*draw)(const Frame *, const Curve *, const DataPoint *)) {
    FOR_EACH(const Curve, curve, *frame->curves) {
        const Frame own = frame_for_curve(frame, curve);
        for (size_t i = 0; i < curve->count; i++)
            if (curve->points[i].count)
                draw(&own, curve, &curve->points[i]);
    }
}

Points frame_path(const Frame *frame, const DataPoint *points, size_t count) {
    Points line = {0};
    for (size_t i = 0; i < count; i++)
        PUSH(frame->canvas.run, line, frame_point(frame, points[i].x, points[i].y));
    return line;
}

void frame_stroke(const Frame *frame, Role role, Points line, Pen pen) {
    draw_line(&frame->canvas, role, line.items, line.count, pen);
    run_release(frame->canvas.run, line.items);
}

void frame_fill(const Frame *frame, Role role, Points outline, Paint paint) {
    draw_polygon(&frame->canvas, role, outline.items, outline.count, paint);
    run_release(frame->canvas.run, outline.items);
}

Points frame_thinned(const Frame *frame, Points line) {
    line.count = thin_polyline(line.items, line.count, frame->horizontal);
    return line;
}

void frame_draw_mirrored(const Frame *frame, Lane lane, const Point *side, size_t count,
                         Paint paint) {
    const Points outline = {NEW_ARRAY(frame->canvas.run, Point, 2 * count), 2 * count};
    for (size_t i = 0; i < count; i++) {
        outline.items[i] = frame_point(frame, lane.centre - side[i].x, side[i].y);
        outline.items[2 * count - 1 - i] = frame_point(frame, lane.centre + side[i].x, side[i].y);
    }
    frame_fill(frame, ROLE_DATA, outline, paint);
}

static void draw_cap(const Frame *frame, Point centre, double length, Pen pen) {
    const double across = frame->horizontal ? 0 : length / 2,
                 down = frame->horizontal ? length / 2 : 0;
    draw_segment(&frame->canvas, ROLE_DETAIL, (Point){centre.x - across, centre.y - down},
                 (Point){centre.x + across, centre.y + down}, pen);
}

void frame_draw_interval(const Frame *frame, double position, const DataPoint *point, double cap,
                         Pen pen) {
    const Point low = frame_point(frame, position, point->lo),
                high = frame_point(frame, position, point->hi);
    draw_segment(&frame->canvas, ROLE_DETAIL, low, high, pen);
    if (!frame->value->log || point->lo > 0)
        draw_cap(frame, low, cap, pen);
    draw_cap(frame, high, cap, pen);
}

Pen frame_line_pen(const Frame *frame, const SeriesStyle *style) {
    const double usual =
        frame->theme->line_width * (frame->chart_style->series_count > 12 ? 0.75 : 1);
    return (Pen){style->color,
                 style->width > 0 ? style->width : fmax(usual, frame->theme->grid_width),
                 style->dash, true};
}

void frame_draw_key_line(const Frame *frame, const SeriesStyle *style) {
    Pen pen = frame_line_pen(frame, style);
    pen.round = false;
    draw_segment(&frame->canvas, ROLE_LEGEND_KEY, rect_at(frame->area, 0, 0.5),
                 rect_at(frame->area, 1, 0.5), pen);
}

Paint filled_paint(const SeriesStyle *style, Pen edge) {
    edge.width = style->width > 0 ? style->width : edge.width;
    return (Paint){.fill = style->color, .pen = edge, .hatch = style->dash};
}
