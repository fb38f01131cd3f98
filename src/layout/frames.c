#include "layout/frames.h"

#include <math.h>

/* Lengthening an axis also brings the data nearer together, so it takes a few rounds. */
enum { MOST_ROUNDS = 16 };

static const double SLACK = 1; /* in points, for the next layout's panel to be a little shorter */

Frame frame_for(const Typesetter *typesetter, Scene *scene, const Layout *layout, size_t plot_index,
                size_t overlay) {
    const Plot *plot = &layout->plan->plots.items[plot_index];
    const Overlays *overlays = &plot->chart->overlays;
    const bool is_second = overlays->items[overlay].is_second;
    const Rect area = layout->plots[plot_index].area;
    Drawings drawings = {0};
    for (size_t i = 0; i < overlays->count; i++)
        if (overlays->items[i].is_second == is_second)
            PUSH(typesetter->run, drawings,
                 (Drawing){overlays->items[i].mark, &plot->panel->curves[i]});
    return (Frame){.canvas = {typesetter->run, scene, plot_index, NO_INDEX, true, area},
                   .area = area,
                   .position = &plot->position.scale,
                   .value = is_second ? &plot->second.scale : &plot->value.scale,
                   .horizontal = plot->chart->options->horizontal,
                   .lane_share =
                       plot->chart->categories && !is_second ? plot->chart->mark->lane_share : 0,
                   .theme = &layout->plan->theme,
                   .options = &plot->panel->options->mark,
                   .chart_style = plot->style,
                   .curves = &plot->panel->curves[overlay],
                   .measurer = typesetter->measurer,
                   .drawings = drawings,
                   .values = is_second ? plot->panel->second_values : plot->panel->ranges.values,
                   .lists_findings = plot->lists_findings};
}

Overshoot plot_overshoot(const Typesetter *typesetter, const Layout *layout, size_t plot_index) {
    const Overlays *overlays = &layout->plan->plots.items[plot_index].chart->overlays;
    Overshoot most = {0};
    for (size_t i = 0; i < overlays->count; i++) {
        if (!overlays->items[i].mark->overshoot)
            continue;
        const Frame frame = frame_for(typesetter, NULL, layout, plot_index, i);
        const Overshoot own = overlays->items[i].mark->overshoot(&frame);
        most = (Overshoot){fmax(most.below, own.below), fmax(most.above, own.above),
                           most.cannot_fit || own.cannot_fit};
    }
    return most;
}

bool make_room_for_marks(const Typesetter *typesetter, const Layout *layout, PagePlan *plan) {
    bool changed = false;
    for (size_t i = 0; i < plan->plots.count; i++) {
        const Rect area = layout->plots[i].area;
        const double length =
            plan->plots.items[i].chart->options->horizontal ? rect_width(area) : rect_height(area);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            const Overshoot over = plot_overshoot(typesetter, layout, i);
            const bool rose = over.above > 0 &&
                              plan_lengthen_axis(plan, i, (over.above + SLACK) / length),
                       fell = over.below > 0 &&
                              plan_lengthen_axis(plan, i, -(over.below + SLACK) / length);
            if (!rose && !fell)
                break;
            changed = true;
        }
    }
    return changed;
}
