#include "layout/annotation/annotation.h"
#include "layout/steps.h"

#include <math.h>

/* Lengthening an axis also brings the data nearer together, so it takes a few rounds. */
enum { MOST_ROUNDS = 16 };

static const double SLACK = 1; /* in points, for the next layout's panel to be a little shorter */

static Frame plain_frame(const Typesetter *typesetter, Scene *scene, const Layout *layout,
                         size_t plot_index, size_t overlay) {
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

Backdrop backdrop_for(const Typesetter *typesetter, Scene *scene, const Layout *layout,
                      size_t plot_index, size_t overlay) {
    const Plot *plot = &layout->plan->plots.items[plot_index];
    const PanelOptions *options = plot->panel->options;
    return (Backdrop){.frame = plain_frame(typesetter, scene, layout, plot_index, overlay),
                      .mark = plot->chart->overlays.items[overlay].mark,
                      .covered = plot->chart->mark->depth == DEPTH_BACKGROUND,
                      .values = overlay ? &plot->second.scale
                                        : &axis_of_values(layout->plan, plot)->scale,
                      .decodes_tokens = plot->chart->options->decode_tokens,
                      .x_format = &options->x_axis.format,
                      .y_format = overlay ? &options->y2_axis.format : &options->y_axis.format};
}

Frame frame_for(const Typesetter *typesetter, Scene *scene, const Layout *layout, size_t plot_index,
                size_t overlay) {
    Frame frame = plain_frame(typesetter, scene, layout, plot_index, overlay);
    if (layout->plan->plots.items[plot_index].chart->overlays.items[overlay].mark->has_stars) {
        const Backdrop bars = backdrop_for(typesetter, scene, layout, plot_index, 0);
        frame.label_room = value_labels_room(&bars);
    }
    return frame;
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

static bool make_room_in_plot(const Typesetter *typesetter, const Layout *layout, PagePlan *plan,
                              size_t index) {
    const Backdrop backdrop = backdrop_for(typesetter, NULL, layout, index, 0);
    const Overshoot marks = plot_overshoot(typesetter, layout, index),
                    labels = value_labels_overshoot(&backdrop);
    const double length = frame_value_length(&backdrop.frame),
                 above = fmax(marks.above, labels.above), below = fmax(marks.below, labels.below);
    const bool rose = above > 0 && plan_lengthen_axis(plan, index, (above + SLACK) / length),
               fell = below > 0 && plan_lengthen_axis(plan, index, -(below + SLACK) / length);
    return rose || fell;
}

bool make_room_for_marks(const Typesetter *typesetter, const Layout *layout, PagePlan *plan) {
    int round = 0;
    for (bool changed = true; changed && round < MOST_ROUNDS; round += changed) {
        changed = false;
        for (size_t i = 0; i < plan->plots.count; i++)
            changed |= make_room_in_plot(typesetter, layout, plan, i);
    }
    return round > 0;
}
