/* Draws an axis that axis_fit has laid out. */
#include "layout/axis.h"

/* The point at a tick's place along the axis, `away` from the plotting area. */
static Point beside_axis(const AxisLayout *layout, Rect area, double place, double away) {
    if (layout->edge == EDGE_BOTTOM)
        return (Point){rect_at(area, place, 1).x, area.bottom + away};
    return (Point){layout->edge == EDGE_LEFT ? area.left - away : area.right + away,
                   rect_at(area, 0, 1 - place).y};
}

void axis_draw_grid(const Canvas *canvas, const AxisLayout *layout, Rect area) {
    const Theme *theme = layout->typesetter->theme;
    const double across = layout->edge == EDGE_BOTTOM ? rect_height(area) : rect_width(area);
    for (size_t i = 0; layout->axis->has_grid && i < ticks_labelled(&layout->ticks); i++) {
        const double place = scale_place(&layout->axis->scale, layout->ticks.items[i].value);
        draw_segment(canvas, ROLE_GRID, beside_axis(layout, area, place, 0),
                     beside_axis(layout, area, place, -across),
                     (Pen){theme->grid, .width = theme->grid_width});
    }
}

static Anchor label_anchor(const AxisLayout *layout, Point at) {
    if (layout->edge != EDGE_BOTTOM)
        return (Anchor){at, layout->edge == EDGE_LEFT, 0.5, 0};
    if (layout->angle == 0)
        return (Anchor){at, 0.5, 0, 0};
    at.y += layout->drop;
    return (Anchor){at, 1, 0.5, layout->angle};
}

void axis_draw(const Canvas *canvas, const AxisLayout *layout, Rect area, double title_offset) {
    const Theme *theme = layout->typesetter->theme;
    const bool is_bottom = layout->edge == EDGE_BOTTOM;
    Role tick_role = is_bottom ? ROLE_X_TICK : ROLE_Y_TICK,
         label_role = is_bottom ? ROLE_X_TICK_LABEL : ROLE_Y_TICK_LABEL;
    if (layout->edge == EDGE_RIGHT)
        tick_role = label_role =
            layout->axis->subject == SUBJECT_SECOND_VALUES ? ROLE_SECOND_AXIS : ROLE_COLOR_BAR;
    const Color ink = layout->axis->ink.alpha > 0 ? layout->axis->ink : theme->ink;
    for (size_t i = 0; i < layout->ticks.count && !layout->axis->hides_ticks; i++) {
        const Tick *tick = &layout->ticks.items[i];
        const double place = scale_place(&layout->axis->scale, tick->value);
        draw_segment(
            canvas, tick->minor ? ROLE_AXIS : tick_role, beside_axis(layout, area, place, 0),
            beside_axis(layout, area, place, theme->tick_length * (tick->minor ? 0.55 : 1)),
            (Pen){theme->ink, .width = tick->minor ? theme->grid_width : theme->axis_width});
        if (tick->minor || layout->axis->hides_labels)
            continue;
        const Point at = beside_axis(layout, area, place, theme->tick_length + theme->tick_gap);
        draw_text(canvas, label_role, &layout->labels[i], label_anchor(layout, at), ink);
    }
    const Anchor title = {beside_axis(layout, area, 0.5, title_offset), 0.5,
                          layout->edge == EDGE_LEFT, is_bottom ? 0 : M_PI / 2};
    draw_text(canvas, ROLE_HEADING, &layout->title, title, ink);
}
