#include "kinds/mark/mark.h"

/* More lines than this are a crowd, and more points a long log, which noise keeps apart. */
enum { MOST_LINES = 12, MOST_POINTS = 2000 };

static const double NEAR = 0.35; /* in line widths */

/* Of a line's points. Shorter overlaps are followed by eye. */
static const double LEAST_SHARE = 0.3;

/* A bit for each of the frame's curves. */
typedef uint32_t CurveSet;

/* Whether `upper` would hide `lower`, and not let it show through its gaps. */
static bool could_hide(const Frame *frame, const Curve *upper, const Curve *lower) {
    const SeriesStyle *above = curve_style(frame, upper), *below = curve_style(frame, lower);
    return upper->series != lower->series && above->width >= below->width &&
           (above->dash == DASH_SOLID || above->dash == below->dash);
}

static bool are_near(const Frame *frame, const DataPoint *a, const DataPoint *b) {
    const Point one = frame_point(frame, a->x, a->y), other = frame_point(frame, b->x, b->y);
    return frame_can_show(frame, a) && frame_can_show(frame, b) &&
           point_distance(other, one) <= NEAR * frame->theme->line_width;
}

/* Adds `other` to the set of each of the curve's segments that it runs along. */
static void add_company(const Frame *frame, const Curve *curve, size_t other, CurveSet *sets) {
    const Curve *along = &frame->curves->items[other];
    for (size_t i = 0, j = 0; i + 1 < curve->count; i++) {
        const DataPoint *point = &curve->points[i];
        /* A ROC curve has several points at one x. */
        while (j + 1 < along->count &&
               (along->points[j].x < point->x ||
                (along->points[j + 1].x == point->x && along->points[j].y < point->y)))
            j++;
        if (j + 1 < along->count && are_near(frame, point, &along->points[j]) &&
            are_near(frame, point + 1, &along->points[j + 1]))
            sets[i] |= (CurveSet)1 << other;
    }
}

static void draw_stripes(const Frame *frame, size_t index, size_t first, size_t end,
                         CurveSet company) {
    const Curve *curve = &frame->curves->items[index];
    const Frame own = frame_for_curve(frame, curve);
    Pen pen = frame_line_pen(frame, curve_style(frame, curve));
    pen.round = false;
    pen.stripes.turn = (unsigned)__builtin_popcount(company & (((CurveSet)1 << index) - 1));
    pen.stripes.turns = (unsigned)__builtin_popcount(company) + 1;
    frame_stroke(&own, ROLE_DETAIL, frame_path(frame, curve->points + first, end + 1 - first), pen);
}

static void stripe_curve(const Frame *frame, size_t index) {
    const Curve *curves = frame->curves->items, *curve = &curves[index];
    CurveSet *sets = NEW_ARRAY(frame->canvas.run, CurveSet, curve->count);
    for (size_t other = 0; other < frame->curves->count; other++)
        if (could_hide(frame, &curves[size_max(index, other)], &curves[size_min(index, other)]))
            add_company(frame, curve, other, sets);
    size_t hidden = 0;
    for (size_t i = 0; i < curve->count; i++)
        hidden += sets[i] >> index != 0;
    const bool needs_stripes = (double)hidden >= LEAST_SHARE * (double)(curve->count - 1);
    for (size_t first = 0, end = 1; needs_stripes && first + 1 < curve->count; first = end++) {
        while (end + 1 < curve->count && sets[end] == sets[first])
            end++;
        /* The uppermost needs no stripes: it shows between those of the others. */
        if (sets[first] >> index)
            draw_stripes(frame, index, first, end, sets[first]);
    }
    run_release(frame->canvas.run, sets);
}

void stripe_coinciding_lines(const Frame *frame) {
    const Curves *curves = frame->curves;
    for (size_t i = 0; curves->count <= MOST_LINES && i + 1 < curves->count; i++)
        if (curves->items[i].count <= MOST_POINTS)
            stripe_curve(frame, i);
}
