/* Shades the gap between the lines of two series, wherever both run. */
#include "kinds/mark/mark.h"

#include "kinds/mark/stretch.h"

#include <math.h>

static void shade_between(const Frame *frame, const Curve *curve, const Stretch *one,
                          const Stretch *other) {
    const double from = fmax(one->items[0]->x, other->items[0]->x),
                 to = fmin(one->items[one->count - 1]->x, other->items[other->count - 1]->x);
    if (from >= to)
        return;
    Canvas canvas = frame_canvas(frame, curve);
    canvas.clip = rect_within(frame_rect(frame, from, to, frame->value->low, frame->value->high),
                              frame->area);
    const Points outline =
        outline_between(canvas.run, trace_level(frame, one->items, one->count, LEVEL_ESTIMATE),
                        trace_level(frame, other->items, other->count, LEVEL_ESTIMATE));
    /* One gap is grey, unlike any band. Several need their series' colours. */
    const ChartStyle *style = frame->chart_style;
    const Color color =
        style->gaps.count > 1 ? style->series[curve->series].color : frame->theme->soft_ink;
    if (rect_width(canvas.clip) > 0 && rect_height(canvas.clip) > 0)
        draw_polygon(&canvas, ROLE_BAND, outline.items, outline.count,
                     (Paint){.fill = color_faded(color, 0.16)});
    run_release(canvas.run, outline.items);
}

static const Curve *curve_of(const Frame *frame, size_t series) {
    for (size_t i = 0; i < frame->curves->count; i++)
        if (frame->curves->items[i].series == series)
            return &frame->curves->items[i];
    return NULL;
}

static void draw(const Frame *frame) {
    for (size_t i = 0; i < frame->chart_style->gaps.count; i++) {
        const SeriesPair pair = frame->chart_style->gaps.items[i];
        const Curve *first = curve_of(frame, pair.first), *second = curve_of(frame, pair.second);
        if (!first || !second)
            continue;
        Stretches one = curve_stretches(frame, first), other = curve_stretches(frame, second);
        for (size_t j = 0, k = 0; j < one.count && k < other.count;) {
            const Stretch *a = &one.items[j], *b = &other.items[k];
            shade_between(frame, first, a, b);
            ++*(a->items[a->count - 1]->x < b->items[b->count - 1]->x ? &j : &k);
        }
        stretches_release(frame->canvas.run, &one);
        stretches_release(frame->canvas.run, &other);
    }
}

const Mark MARK_gap = {.draw = draw, .depth = DEPTH_BAND};
