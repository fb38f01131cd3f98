/* A faint line through each curve's y, in its series' colour. */
#include "kinds/mark/mark.h"

#include "base/number.h"
#include "kinds/mark/stretch.h"

static void draw_trace(const Frame *frame, const Curve *curve, const Stretch *stretch) {
    /* Dozens of traces are fainter, or together they would bury the mean. */
    const double each = (double)frame->curves->count / (double)frame->chart_style->series_count;
    const Color color =
        color_faded(curve_style(frame, curve)->color, number_clamp(1 / sqrt(each), 0.06, 0.3));
    const Points line = trace_level(frame, stretch, LEVEL_ESTIMATE);
    if (stretch->count == 1)
        draw_markers(&frame->canvas, ROLE_TRACE, line.items, 1, MARKER_CIRCLE,
                     frame->theme->marker_size / 2, (Paint){.fill = color});
    frame_stroke(frame, ROLE_TRACE, line, (Pen){color, frame->theme->grid_width, DASH_SOLID, true});
}

static void draw(const Frame *frame) {
    frame_each_stretch(frame, draw_trace);
}

const Mark MARK_trace = {
    .draw = draw,
    .depth = DEPTH_TRACE,
    .options = "gaps",
    .y_words = "a faint line",
};
