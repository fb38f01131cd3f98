/* Panels of a fixed shape: square ones, those with square cells, and --equal-aspect. */
#include "layout/page/plan.h"

#include "base/number.h"

static const double MOST_OBLONG = 5; /* a map that --xlim has cut narrower keeps this shape */

static double length_of(const Axis *axis) {
    return axis->scale.log ? log10(axis->scale.high / axis->scale.low)
                           : axis->scale.high - axis->scale.low;
}

static void widen_to(Axis *axis, double length) {
    const Limits *limits = &axis->options->limits;
    const int open_ends = !limits->has_low + !limits->has_high;
    const Scale before = axis->scale;
    const double share = open_ends ? fmax(length / length_of(axis) - 1, 0) / open_ends : 0;
    axis->scale.low = limits->has_low ? before.low : scale_value_at(&before, -share);
    axis->scale.high = limits->has_high ? before.high : scale_value_at(&before, 1 + share);
    axis->is_square = true;
}

static double longer_side(const Plot *plot) {
    return fmax(length_of(&plot->position), length_of(&plot->value));
}

/* The shorter axis is lengthened to make a square. Shared axes must stay alike. */
static void equalise(Plots plots) {
    double longest = 0;
    FOR_EACH(const Plot, plot, plots)
        longest = fmax(longest, longer_side(plot));
    FOR_EACH(Plot, plot, plots) {
        const bool shares = plot->position.group != NO_INDEX || plot->value.group != NO_INDEX;
        const double side = shares ? longest : longer_side(plot);
        widen_to(&plot->position, side);
        widen_to(&plot->value, side);
    }
}

static double aspect_of(const Plot *plot) {
    if (plot->chart->mark->is_square)
        return 1;
    const double aspect = length_of(left_axis(plot)) / length_of(bottom_axis(plot));
    return plot->chart->categories ? number_clamp(aspect, 1 / MOST_OBLONG, MOST_OBLONG) : aspect;
}

void plots_fix_shapes(Plots plots) {
    if (chart_has_equal_aspect(plots.items->chart))
        equalise(plots);
    if (chart_has_fixed_shape(plots.items->chart))
        FOR_EACH(Plot, plot, plots)
            plot->aspect = aspect_of(plot);
}
