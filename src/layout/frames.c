#include "layout/steps.h"

/* Lengthening an axis also brings the data nearer together, so it takes a few rounds. */
enum { MOST_ROUNDS = 16 };

static const double SLACK = 1; /* in points, for the next layout's panel to be a little shorter */

static Frame plain_frame(Scene *scene, const Layout *layout, const Plot *plot, size_t overlay) {
    const Overlays *overlays = &plot->chart->overlays;
    const bool is_second = overlays->items[overlay].is_second;
    const Rect area = layout->plots[plot->index].area;
    Drawings drawings = {0};
    for (size_t i = 0; i < overlays->count; i++)
        if (overlays->items[i].is_second == is_second)
            PUSH(layout->typesetter->run, drawings,
                 (Drawing){overlays->items[i].mark, &plot->panel->curves[i]});
    return (Frame){.canvas = {layout->typesetter->run, scene, plot->index, NO_INDEX, true, area},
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
                   .measurer = layout->typesetter->measurer,
                   .drawings = drawings,
                   .values = is_second ? plot->panel->second_values : plot->panel->ranges.values,
                   .lists_findings = plot->lists_findings};
}

Backdrop backdrop_for(Scene *scene, const Layout *layout, const Plot *plot, size_t overlay) {
    const PanelOptions *options = plot->panel->options;
    return (Backdrop){.frame = plain_frame(scene, layout, plot, overlay),
                      .mark = plot->chart->overlays.items[overlay].mark,
                      .covered = plot->chart->mark->depth == DEPTH_BACKGROUND,
                      .values = overlay ? &plot->second.scale
                                        : &axis_of_values(layout->plan, plot)->scale,
                      .decodes_tokens = plot->chart->options->decode_tokens,
                      .x_format = &options->x_axis.format,
                      .y_format = overlay ? &options->y2_axis.format : &options->y_axis.format};
}

Frame frame_for(Scene *scene, const Layout *layout, const Plot *plot, size_t overlay) {
    Frame frame = plain_frame(scene, layout, plot, overlay);
    if (plot->chart->overlays.items[overlay].mark->has_stars) {
        const Backdrop bars = backdrop_for(scene, layout, plot, 0);
        frame.label_room = value_labels_room(&bars);
    }
    return frame;
}

Overshoot plot_overshoot(const Layout *layout, const Plot *plot) {
    const Overlays *overlays = &plot->chart->overlays;
    Overshoot most = {0};
    for (size_t i = 0; i < overlays->count; i++) {
        if (!overlays->items[i].mark->overshoot)
            continue;
        const Frame frame = frame_for(NULL, layout, plot, i);
        const Overshoot own = overlays->items[i].mark->overshoot(&frame);
        most = (Overshoot){fmax(most.below, own.below), fmax(most.above, own.above),
                           most.cannot_fit || own.cannot_fit};
    }
    return most;
}

static bool make_room_in_plot(const Layout *layout, PagePlan *plan, const Plot *plot) {
    const Backdrop backdrop = backdrop_for(NULL, layout, plot, 0);
    const Overshoot marks = plot_overshoot(layout, plot),
                    labels = value_labels_overshoot(&backdrop);
    const double length = frame_value_length(&backdrop.frame),
                 above = fmax(marks.above, labels.above), below = fmax(marks.below, labels.below);
    const bool rose = above > 0 && plan_lengthen_axis(plan, plot->index, (above + SLACK) / length),
               fell = below > 0 && plan_lengthen_axis(plan, plot->index, -(below + SLACK) / length);
    return rose || fell;
}

bool make_room_for_marks(const Layout *layout, PagePlan *plan) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
        bool changed = false;
        FOR_EACH(const Plot, plot, plan->plots)
            changed |= make_room_in_plot(layout, plan, plot);
        if (!changed)
            return round > 0;
    }
    return true;
}
