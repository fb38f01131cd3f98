/* A thin strip for each tested series along the panel's foot, in its colour where it is
 * significant. The strips are in the legend's order, from the top. */
#include "kinds/mark/mark.h"

/* In line widths. */
static const double THICKNESS = 1.5, PITCH = 2.1, CLEARANCE = 2;

static const double MOST_OF_PANEL = 0.4, TRACK_ALPHA = 0.13;

static bool is_tested(const Curve *curve) {
    const Channel p = curve_channel(curve, "p");
    for (size_t i = 0; i < curve->count; i++)
        if (!isnan(channel_value(p, &curve->points[i])))
            return true;
    return false;
}

static size_t count_strips(const Frame *frame) {
    size_t count = 0;
    FOR_EACH(const Curve, curve, *frame->curves)
        count += is_tested(curve);
    return count;
}

/* Many strips get thinner. */
static double strip_pitch(const Frame *frame, size_t strips) {
    return fmin(PITCH * frame->theme->line_width,
                MOST_OF_PANEL * frame_value_length(frame) / (double)strips);
}

/* Half way to the point beside it. An end reaches as far outwards as it does inwards. */
static double reach_of(const Frame *frame, const Curve *curve, size_t at, bool forwards) {
    const double own = frame_offset(frame, curve->points[at].x, 1).along;
    if (curve->count == 1)
        return own + (forwards ? 1 : -1) * frame->theme->marker_size;
    const bool is_end = forwards ? at + 1 == curve->count : at == 0;
    const size_t beside = forwards != is_end ? at + 1 : at - 1;
    const double half = (frame_offset(frame, curve->points[beside].x, 1).along - own) / 2;
    return is_end ? own - copysign(fmin(fabs(half), frame->theme->marker_size), half) : own + half;
}

/* A rectangle for each run of points whose channel is at least `least`. */
static void draw_runs(const Frame *frame, const Curve *curve, const char *name, double least,
                      double bottom, double top, Color color) {
    const Canvas canvas = frame_canvas(frame, curve);
    const Channel channel = curve_channel(curve, name);
    for (size_t first = 0, end = 0; first < curve->count; first = ++end) {
        while (end < curve->count && channel_value(channel, &curve->points[end]) >= least &&
               (!frame->position->log || curve->points[end].x > 0))
            end++;
        if (end == first)
            continue;
        const Offset from = {reach_of(frame, curve, first, false), bottom},
                     to = {reach_of(frame, curve, end - 1, true), top};
        draw_rect(&canvas, color.alpha < 1 ? ROLE_BAND : ROLE_DETAIL,
                  rect_between(frame_offset_point(frame, from), frame_offset_point(frame, to)),
                  (Paint){.fill = color});
    }
}

/* A faint track shows where a test was made at all. */
static void draw(const Frame *frame) {
    size_t left = count_strips(frame);
    const double pitch = strip_pitch(frame, size_max(left, 1));
    FOR_EACH(const Curve, curve, *frame->curves) {
        if (!is_tested(curve))
            continue;
        const Color color = curve_style(frame, curve)->color;
        const double bottom = frame->theme->line_width + pitch * (double)--left,
                     top = bottom + pitch * THICKNESS / PITCH;
        draw_runs(frame, curve, "p", 0, bottom, top, color_faded(color, TRACK_ALPHA));
        draw_runs(frame, curve, "stars", 1, bottom, top, color);
    }
}

static Overshoot overshoot(const Frame *frame) {
    const size_t strips = count_strips(frame);
    if (!strips)
        return (Overshoot){0};
    const double lowest = frame->value->log ? frame->values.least_positive : frame->values.least;
    return (Overshoot){.below = strip_pitch(frame, strips) * (double)strips +
                                (1 + CLEARANCE) * frame->theme->line_width -
                                fmax(frame_offset(frame, 1, lowest).up, 0)};
}

const Mark MARK_strip = {
    .draw = draw, .overshoot = overshoot, .depth = DEPTH_OVER, .y_words = "Strips along the foot"};
