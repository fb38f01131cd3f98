/* Shades the gap between the lines of two series, wherever both run. */
#include "kinds/mark/mark.h"

#include "kinds/mark/stretch.h"

static double last_x(const Stretch *stretch) {
    return stretch->items[stretch->count - 1]->x;
}

static void shade_between(const Frame *frame, const Curve *curve, const Stretch *one,
                          const Stretch *other) {
    const double from = fmax(one->items[0]->x, other->items[0]->x),
                 to = fmin(last_x(one), last_x(other));
    Frame own = frame_for_curve(frame, curve);
    own.canvas.clip = rect_within(
        frame_rect(frame, from, to, frame->value->low, frame->value->high), frame->area);
    if (from >= to || rect_width(own.canvas.clip) <= 0 || rect_height(own.canvas.clip) <= 0)
        return;
    const Points outline = outline_between(own.canvas.run, trace_level(frame, one, LEVEL_ESTIMATE),
                                           trace_level(frame, other, LEVEL_ESTIMATE));
    /* One gap is grey, unlike any band. Several need their series' colours. */
    const Color color = frame->chart_style->gaps.count > 1 ? curve_style(frame, curve)->color
                                                           : frame->theme->soft_ink;
    frame_fill(&own, ROLE_BAND, outline, (Paint){.fill = color_faded(color, 0.16)});
}

static const Curve *curve_of(const Frame *frame, size_t series) {
    FOR_EACH(const Curve, curve, *frame->curves)
        if (curve->series == series)
            return curve;
    return NULL;
}

static void draw(const Frame *frame) {
    FOR_EACH(const SeriesPair, pair, frame->chart_style->gaps) {
        const Curve *first = curve_of(frame, pair->first), *second = curve_of(frame, pair->second);
        if (!first || !second)
            continue;
        Stretches one = curve_stretches(frame, first), other = curve_stretches(frame, second);
        for (size_t j = 0, k = 0; j < one.count && k < other.count;) {
            shade_between(frame, first, &one.items[j], &other.items[k]);
            if (last_x(&one.items[j]) < last_x(&other.items[k]))
                j++;
            else
                k++;
        }
        stretches_release(frame->canvas.run, &one);
        stretches_release(frame->canvas.run, &other);
    }
}

const Mark MARK_gap = {.draw = draw, .depth = DEPTH_BAND};
