#include "layout/axis.h"

#include "base/number.h"

/* Categories with no order all need their labels, unless they are too many to read anyway. */
enum { MOST_NAMED = 60, FEW_CATEGORIES = 12, MOST_ROUND_TICKS = 9 };

/* In tick sizes: the usual distance between round ticks, and the least gap between labels. */
static const double BOTTOM_PITCH = 4.6, UPRIGHT_PITCH = 3.3, LABEL_GAP = 0.6;

static double tick_size(const AxisLayout *layout) {
    return layout->typesetter->theme->tick_size;
}

static double offset_of(const AxisLayout *layout, size_t tick) {
    const double place = scale_place(&layout->axis->scale, layout->ticks.items[tick].value);
    return (layout->edge == EDGE_BOTTOM ? place : 1 - place) * layout->length;
}

static bool lie_side_by_side(const AxisLayout *layout) {
    return layout->edge == EDGE_BOTTOM && layout->angle == 0;
}

static bool is_slanted(const AxisLayout *layout) {
    return layout->angle > 0 && layout->angle < M_PI / 2;
}

/* What a label takes along the axis, as far as its neighbours are concerned. */
static double breadth_of(const AxisLayout *layout, const TextBlock *label) {
    if (is_slanted(layout))
        return label->height / sin(layout->angle);
    return lie_side_by_side(layout) ? label->width : label->height;
}

static bool labels_clear(const AxisLayout *layout) {
    const double gap = lie_side_by_side(layout) ? LABEL_GAP * tick_size(layout) : 0;
    for (size_t i = 1; i < ticks_labelled(&layout->ticks); i++) {
        const double both =
            breadth_of(layout, &layout->labels[i]) + breadth_of(layout, &layout->labels[i - 1]);
        if (fabs(offset_of(layout, i) - offset_of(layout, i - 1)) < both / 2 + gap)
            return false;
    }
    return true;
}

/* A tall label at the foot of the left axis must not hang into the labels along the bottom. */
static bool clears_corner(const AxisLayout *layout) {
    const Theme *theme = layout->typesetter->theme;
    for (size_t i = 0; layout->edge == EDGE_LEFT && i < ticks_labelled(&layout->ticks); i++)
        if (layout->labels[i].lines > 1 &&
            offset_of(layout, i) + layout->labels[i].height / 2 >
                layout->length + theme->tick_length + theme->tick_gap)
            return false;
    return true;
}

static void measure_reach(AxisLayout *layout) {
    const Theme *theme = layout->typesetter->theme;
    const double sine = sin(layout->angle), cosine = cos(layout->angle);
    layout->depth = layout->axis->hides_ticks ? 0 : theme->tick_length;
    for (size_t i = 0; i < ticks_labelled(&layout->ticks); i++)
        layout->drop = fmax(layout->drop, layout->labels[i].height * cosine / 2);
    for (size_t i = 0; i < ticks_labelled(&layout->ticks) && !layout->axis->hides_labels; i++) {
        const TextBlock *label = &layout->labels[i];
        const double at = offset_of(layout, i);
        double depth = layout->edge == EDGE_BOTTOM ? label->height : label->width;
        if (layout->angle > 0)
            depth = layout->drop + label->width * sine + label->height * cosine / 2;
        const double after =
            is_slanted(layout) ? label->height * sine / 2 : breadth_of(layout, label) / 2;
        const double before = after + (is_slanted(layout) ? label->width * cosine : 0);
        layout->depth = fmax(layout->depth, theme->tick_length + theme->tick_gap + depth);
        layout->before = fmax(layout->before, before - at);
        layout->after = fmax(layout->after, at + after - layout->length);
    }
}

/* Sets at most `most` labels at an angle, wrapped to `width` (0 for not), and says if they fit. */
static bool try_labels(AxisLayout *layout, size_t most, double angle, double width) {
    const Typesetter *typesetter = layout->typesetter;
    layout->ticks =
        ticks_choose(typesetter->run, &layout->axis->scale, layout->axis->options, most);
    layout->angle = angle;
    const size_t count = ticks_labelled(&layout->ticks);
    if ((double)count * tick_size(layout) > layout->length + 2 * tick_size(layout))
        return false;
    const bool is_level = lie_side_by_side(layout);
    const TextStyle style = {tick_size(layout), width, is_level ? 0.5 : 1};
    layout->labels = NEW_ARRAY(typesetter->run, TextBlock, count);
    for (size_t i = 0; i < count; i++) {
        const TextBlock *label = &layout->labels[i];
        layout->labels[i] = set_text(typesetter, &layout->ticks.items[i].label, style);
        if (width > 0 && ((label->splits_words && width < 7 * style.size) ||
                          (is_level && label->lines > 3 && width < 10 * style.size)))
            return false;
    }
    return labels_clear(layout) && clears_corner(layout);
}

/* Level, wrapped to its share of the axis; then slanted; then on end. */
static bool try_categories(AxisLayout *layout, size_t most, bool may_turn) {
    const Scale *scale = &layout->axis->scale;
    const double category = layout->length / fmin(scale->high - scale->low, (double)most);
    if (layout->edge != EDGE_BOTTOM)
        return try_labels(layout, most, 0, layout->room) ||
               try_labels(layout, most, 0, 1.5 * layout->room);
    if (try_labels(layout, most, 0, 0) && layout->ticks.count > 1 &&
        fmax(layout->labels[0].width, layout->labels[layout->ticks.count - 1].width) <
            1.3 * category)
        return true;
    return try_labels(layout, most, 0, fmax(category - LABEL_GAP * tick_size(layout), 1)) ||
           (may_turn && (try_labels(layout, most, M_PI / 4, layout->room) ||
                         try_labels(layout, most, M_PI / 2, layout->room) ||
                         try_labels(layout, most, M_PI / 2, 2 * layout->room)));
}

static size_t usual_count(const AxisLayout *layout) {
    const double pitch =
        (layout->edge == EDGE_BOTTOM && !layout->axis->is_square ? BOTTOM_PITCH : UPRIGHT_PITCH) *
        tick_size(layout);
    return (size_t)number_clamp(layout->length / pitch + 1, 4, MOST_ROUND_TICKS);
}

static bool fit_round_ticks(AxisLayout *layout, size_t most) {
    /* Two labels give a scale but no sense of it, so a finer step is worth a try. */
    if (try_labels(layout, most, 0, 0) && ticks_labelled(&layout->ticks) > 2)
        return true;
    for (size_t count = most + 2; count >= 2; count -= size_max(count / 8, 1))
        if ((count <= most || count == most + 2) && try_labels(layout, count, 0, 0))
            return true;
    return false;
}

static bool fit_categories(AxisLayout *layout) {
    const Scale *scale = &layout->axis->scale;
    const size_t count =
        (size_t)fmin(ceil(scale->high - scale->low), (double)scale->categories->count) + 1;
    const bool is_listed = layout->axis->options->ticks.count > 0,
               is_few = count <= FEW_CATEGORIES + 1;
    if (scale->categories->numbers && scale->categories->ordered && !is_listed &&
        !(is_few && try_labels(layout, count, 0, 0))) {
        /* An uneven step cannot be guessed from its neighbours, so its label is worth turning. */
        const bool may_turn =
            is_few && layout->edge == EDGE_BOTTOM && categories_are_uneven(scale->categories);
        return (may_turn && try_labels(layout, count, M_PI / 4, 0)) ||
               fit_round_ticks(layout, usual_count(layout) + 2);
    }
    if (try_categories(layout, count, !scale->categories->ordered || is_few))
        return true;
    if (!scale->categories->ordered && count <= MOST_NAMED + 1 && !is_listed)
        return false;
    const size_t densest = (size_t)(layout->length / tick_size(layout) / 1.3) + 2;
    for (size_t most = size_min(count, densest); most >= 2; most -= size_max(most / 8, 1))
        if (try_categories(layout, most, !scale->categories->ordered || most < 4))
            return true;
    return false;
}

bool axis_fit(const Typesetter *typesetter, const Axis *axis, AxisEdge edge, double length,
              double room, AxisLayout *layout) {
    const size_t listed = axis->options->ticks.count;
    *layout = (AxisLayout){typesetter, axis, edge, length, .room = room};
    const bool fits =
        axis->scale.categories
            ? fit_categories(layout)
            : fit_round_ticks(layout, listed ? size_max(listed, 2) : usual_count(layout));
    const double size = typesetter->theme->label_size;
    if (!fits || !set_within(typesetter, &axis->title, size, length, &layout->title))
        return false;
    measure_reach(layout);
    return true;
}

double axis_wanted_length(const Typesetter *typesetter, const Axis *axis, double room) {
    const Categories *categories = axis->scale.categories;
    const double count = axis->scale.high - axis->scale.low;
    if (!categories || count > (categories->ordered ? FEW_CATEGORIES : MOST_NAMED))
        return 0;
    const TextStyle style = {typesetter->theme->tick_size, room, 1};
    double tallest = 0;
    for (size_t i = 0; i < categories->count; i++)
        if (scale_shows(&axis->scale, (double)i))
            tallest = fmax(tallest, set_text(typesetter, &categories->labels[i], style).height);
    return count * (tallest + 0.2 * typesetter->theme->tick_size);
}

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
