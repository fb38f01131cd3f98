#include "kinds/mark/mark.h"

static const double TRIANGLE_SIZE = 1.5; /* in marker sizes */

/* `way` is 1 for the high end of the value axis, and -1 for the low one. */
static void draw_at_edge(const Frame *frame, const Curve *curve, const DataPoint *point,
                         double way) {
    const double x = frame->lane_share > 0 ? frame_lane(frame, curve, point->x).centre : point->x;
    const double size = TRIANGLE_SIZE * frame->theme->marker_size,
                 along = frame_offset(frame, x, 1).along,
                 edge = way > 0 ? frame_value_length(frame) : 0;
    const Point corners[] = {
        frame_offset_point(frame, (Offset){along, edge}),
        frame_offset_point(frame, (Offset){along - size / 2, edge - way * size}),
        frame_offset_point(frame, (Offset){along + size / 2, edge - way * size})};
    draw_polygon(&frame->canvas, ROLE_DETAIL, corners, COUNT_OF(corners),
                 (Paint){frame_style(frame, curve, point)->color,
                         .pen = {frame->theme->ink, .width = frame->theme->grid_width}});
}

/* Its colour is that of the highest or the lowest finite cell. */
static void draw_in_cell(const Frame *frame, const Curve *curve, const DataPoint *point) {
    const Rect cell = frame_cell(frame, curve, point);
    const Point centre = rect_at(cell, 0.5, 0.5);
    draw_markers(
        &frame->canvas, ROLE_DETAIL, &centre, 1,
        point->y > 0 ? MARKER_TRIANGLE : MARKER_TRIANGLE_DOWN,
        fmin(TRIANGLE_SIZE * frame->theme->marker_size,
             0.7 * fmin(rect_width(cell), rect_height(cell))),
        (Paint){COLOR_WHITE, .pen = {frame->theme->ink, .width = frame->theme->grid_width}});
}

static void draw_point(const Frame *frame, const Curve *curve, const DataPoint *point) {
    const Infinities reached = point_infinities(curve, point);
    if (!(reached.above || reached.below) || (frame->position->log && point->x <= 0))
        return;
    if (frame->value->categories) {
        draw_in_cell(frame, curve, point);
        return;
    }
    if (reached.above)
        draw_at_edge(frame, curve, point, 1);
    if (reached.below)
        draw_at_edge(frame, curve, point, -1);
}

void draw_infinities(const Frame *frame) {
    frame_each_point(frame, draw_point);
}
