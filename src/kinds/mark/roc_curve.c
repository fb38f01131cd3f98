/* ROC curves over the diagonal of chance. */
#include "kinds/mark/mark.h"

/* What is straight on even axes bends on log ones, most near its start. So it is drawn through
 * shares of its length that grow by this factor. */
static const double BEND_GROWTH = 1.2;

/* In tick sizes. */
static const double KEY_LENGTH = 1.5, KEY_GAP = 0.4, INSET = 0.4;

/* Both axes get the same range, so that the diagonal is one. */
static void extend(const Curve *curve, const DataPoint *point, DataRanges *ranges) {
    (void)curve;
    range_add(&ranges->positions, point->y);
    range_add(&ranges->values, point->x);
}

/* A rate of 0 lies beyond the end of a log axis, so that the line runs out of the panel. */
static Point rate_point(const Frame *frame, double x, double y) {
    return frame_point(frame, frame->position->log ? fmax(x, frame->position->low / 2) : x,
                       frame->value->log ? fmax(y, frame->value->low / 2) : y);
}

static void add_step(const Frame *frame, Points *line, const DataPoint *from, const DataPoint *to) {
    const Point start = rate_point(frame, from->x, from->y), end = rate_point(frame, to->x, to->y);
    const bool bends = (frame->position->log || frame->value->log) && from->x < to->x &&
                       from->y < to->y && point_distance(start, end) > 1;
    for (int power = 100; bends && power > 0; power--) {
        const double share = pow(BEND_GROWTH, -power);
        PUSH(frame->canvas.run, *line,
             rate_point(frame, from->x + share * (to->x - from->x),
                        from->y + share * (to->y - from->y)));
    }
    PUSH(frame->canvas.run, *line, end);
}

static void draw_through(const Frame *frame, const Curve *curve, Role role, Pen pen) {
    const Frame own = frame_for_curve(frame, curve);
    Points line = {0};
    for (size_t i = 0; i < curve->count; i++)
        add_step(frame, &line, &curve->points[i ? i - 1 : 0], &curve->points[i]);
    frame_stroke(&own, role, frame_thinned(frame, line), pen);
}

/* Lists the AUROCs, last first, from the list's lower right corner. Returns its bounds. */
static Rect list_findings(const Frame *frame, const Canvas *canvas, Point corner) {
    Run *run = canvas->run;
    const double size = frame->theme->tick_size;
    const bool has_keys = frame->chart_style->series_count > 1;
    Rect bounds = rect_between(corner, corner);
    for (size_t i = frame->curves->count + 1; i-- > 0;) {
        const Curve *curve = i ? &frame->curves->items[i - 1] : NULL;
        if (curve && !curve->points->count)
            continue;
        const Label label = label_literal(
            run, curve ? str_format(run, "%.3f", point_channel(curve, curve->points, "auroc"))
                       : "AUROC");
        const TextBlock text = typeset(run, frame->measurer, &label, (TextStyle){size, 0, 1});
        const Point end = {corner.x - text.width - KEY_GAP * size, bounds.top - text.height / 2};
        draw_text(canvas, ROLE_NOTE, &text, (Anchor){{corner.x, bounds.top}, 1, 1, 0},
                  frame->theme->ink);
        if (curve && has_keys)
            draw_segment(canvas, ROLE_DETAIL, (Point){end.x - KEY_LENGTH * size, end.y}, end,
                         frame_line_pen(frame, curve_style(frame, curve)));
        bounds.left = fmin(bounds.left, curve && has_keys ? end.x - KEY_LENGTH * size : end.x);
        bounds.top -= text.height;
    }
    return bounds;
}

static size_t count_crossing(const Frame *frame, Rect list) {
    size_t count = 0;
    FOR_EACH(const Curve, curve, *frame->curves) {
        bool crosses = false;
        for (size_t i = 1; i < curve->count && !crosses; i++) {
            const Point from = frame_point(frame, curve->points[i - 1].x, curve->points[i - 1].y),
                        to = frame_point(frame, curve->points[i].x, curve->points[i].y);
            const Rect step = rect_between(from, to);
            crosses = step.left <= list.right && step.right >= list.left &&
                      step.top <= list.bottom && step.bottom >= list.top;
        }
        count += crosses;
    }
    return count;
}

/* Below the diagonal, unless curves that are worse than chance leave more room above it. */
static Rect list_bounds(const Frame *frame) {
    Canvas scrap = frame->canvas;
    scrap.scene = &(Scene){0};
    const Rect inner = rect_grown(frame->area, -INSET * frame->theme->tick_size),
               below = list_findings(frame, &scrap, rect_at(inner, 1, 1)),
               above = {inner.left, inner.top, inner.left + rect_width(below),
                        inner.top + rect_height(below)};
    return count_crossing(frame, above) < count_crossing(frame, below) ? above : below;
}

static Overshoot overshoot(const Frame *frame) {
    return (Overshoot){.cannot_fit = frame->lists_findings &&
                                     !rect_encloses(frame->area, list_bounds(frame))};
}

static void draw(const Frame *frame) {
    static const DataPoint corners[] = {{.x = 0, .y = 0}, {.x = 1, .y = 1}};
    draw_through(frame, &(Curve){.series = NO_INDEX, .points = corners, .count = COUNT_OF(corners)},
                 ROLE_REFERENCE,
                 (Pen){frame->theme->soft_ink, frame->theme->edge_width, DASH_DASHED, false});
    FOR_EACH(const Curve, curve, *frame->curves)
        if (curve->points->count)
            draw_through(frame, curve, ROLE_DATA, frame_line_pen(frame, curve_style(frame, curve)));
    if (!frame->position->log && !frame->value->log) /* where its steps are straight */
        stripe_coinciding_lines(frame);
    if (frame->lists_findings)
        list_findings(frame, &frame->canvas, rect_at(list_bounds(frame), 1, 1));
}

const Mark MARK_roc_curve = {
    .draw = draw,
    .draw_key = frame_draw_key_line,
    .extend = extend,
    .overshoot = overshoot,
    .y_words = "Curves",
    .encoding = &AS_STROKES,
    .reaches_floor = true,
    .is_square = true,
    .shows_findings = true,
    .noun = "curve",
};
