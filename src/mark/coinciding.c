#include "mark/coinciding.h"

#include <math.h>

/* More lines than this are a crowd, where no one line is followed. */
enum { MOST_COMPARED = 12 };

/* In line widths: how near a hidden point is, what each level adds, and the most that all do. */
static const double NEAR = 0.4, STEP = 1.3, WIDEST = 4.5;

static bool hides(const Frame *frame, const Curve *upper, const Curve *lower) {
    const SeriesStyle *above = &frame->chart_style->series[upper->series],
                      *below = &frame->chart_style->series[lower->series];
    if (upper->series == lower->series ||
        (above->dash != DASH_SOLID && above->dash != below->dash) || below->width > 0)
        return false;
    const double near = NEAR * frame_line_pen(frame, above).width;
    bool has_points = false;
    for (size_t i = 0, j = 0; i < lower->count; i++) {
        const DataPoint *point = &lower->points[i];
        while (j + 1 < upper->count &&
               (upper->points[j].x < point->x ||
                (upper->points[j].x == point->x && upper->points[j + 1].x == point->x &&
                 upper->points[j].y < point->y)))
            j++;
        if (!frame_can_show(frame, point))
            continue;
        const Point own = frame_point(frame, point->x, point->y),
                    other = frame_point(frame, upper->points[j].x, upper->points[j].y);
        if (!upper->points[j].count || hypot(own.x - other.x, own.y - other.y) > near)
            return false;
        has_points = true;
    }
    return has_points;
}

const double *widths_to_show(const Frame *frame) {
    const Curves *curves = frame->curves;
    double *levels = NEW_ARRAY(frame->canvas.run, double, curves->count), deepest = 1;
    for (size_t i = curves->count; curves->count <= MOST_COMPARED && i-- > 0;) {
        for (size_t j = i + 1; j < curves->count; j++)
            if (levels[j] >= levels[i] && hides(frame, &curves->items[j], &curves->items[i]))
                levels[i] = levels[j] + 1;
        deepest = fmax(deepest, levels[i]);
    }
    for (size_t i = 0; i < curves->count; i++)
        levels[i] *= fmin(STEP, WIDEST / deepest) * frame->theme->line_width;
    return levels;
}
