#include "layout/annotation/annotation.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "scene/scale/ticks.h"

static const double PADDING = 0.12; /* on each side, in tick sizes */

typedef struct {
    const Curve *curve;
    const DataPoint *point;
    Label label;
    TextBlock text;
} ValueLabel;

typedef struct {
    ARRAY(ValueLabel) all;
    double widest, tallest; /* with their padding */
} ValueLabels;

static bool is_in_view(const Backdrop *panel, const Curve *curve, const DataPoint *point) {
    const Frame *frame = &panel->frame;
    return point->count && isfinite(point_top(curve, point)) &&
           scale_shows(frame->position, point->x) && (!panel->values->log || point->y > 0) &&
           (panel->mark->value_labels != LABELS_BESIDE ||
            scale_shows(frame->value, point_top(curve, point)));
}

static Label label_of(const Backdrop *panel, const Curve *curve, const DataPoint *point,
                      const Range *all) {
    const Frame *frame = &panel->frame;
    Run *run = frame->canvas.run;
    const char *text = curve->texts ? curve->texts[point - curve->points] : "";
    Label label = label_of_token(run, panel->decodes_tokens ? token_decoded(run, text) : text);
    if (frame->options->values && !label_is_empty(&label))
        label_append(run, &label, label_typed(run, "\n", NULL));
    if (frame->options->values)
        label_append(run, &label,
                     tick_label_fixed(run, panel->values, panel->y_format, point->y, all));
    return label;
}

/* Cells that share a colour bar have the same digits in every panel. */
static Range written_range(const Backdrop *panel) {
    Range range = {0};
    FOR_EACH(const Curve, curve, *panel->frame.curves)
        FOR_EACH(const DataPoint, point, points_along(curve))
            range_add(&range, point->y);
    if (panel->covered && !panel->frame.chart_style->colors->has_lower &&
        !panel->frame.chart_style->colors->has_higher)
        range = (Range){panel->values->low, panel->values->high, .fractional = range.fractional};
    return range;
}

static ValueLabels labels_of(const Backdrop *panel) {
    const Frame *frame = &panel->frame;
    Run *run = frame->canvas.run;
    const double size = frame->theme->tick_size;
    const size_t most =
        panel->mark->value_labels == LABELS_IN_CELLS ? MAX_CELL_TEXTS : MAX_POINT_TEXTS;
    const Range all = frame->options->values ? written_range(panel) : (Range){0};
    ValueLabels labels = {0};
    FOR_EACH(const Curve, curve, *frame->curves) {
        if (!panel->mark->value_labels || (!frame->options->values && !curve->texts))
            continue;
        FOR_EACH(const DataPoint, point, points_along(curve)) {
            if (!is_in_view(panel, curve, point))
                continue;
            ValueLabel own = {curve, point, .label = label_of(panel, curve, point, &all)};
            if (label_is_empty(&own.label))
                continue;
            if (labels.all.count == most)
                fail_data(run, NULL, "keep fewer with --where",
                          "more than the limit of %zu labels from --values and --text in one panel",
                          most);
            own.text = typeset(run, frame->measurer, &own.label, (TextStyle){size, 0, 0.5});
            labels.widest = fmax(labels.widest, own.text.width + 2 * PADDING * size);
            labels.tallest = fmax(labels.tallest, own.text.height);
            PUSH(run, labels.all, own);
        }
    }
    return labels;
}

/* A cell, or a bar from its foot to its tip, as far as that is in view. */
static Rect shape_of(const Backdrop *panel, const ValueLabel *own) {
    const Frame *frame = &panel->frame;
    if (panel->covered)
        return frame_cell(frame, own->curve, own->point);
    const double base = point_channel(own->curve, own->point, "base");
    const Lane lane = frame_lane(frame, own->curve, own->point->x);
    return rect_within(frame_rect(frame, lane.centre - lane.half_width,
                                  lane.centre + lane.half_width, isnan(base) ? 0 : base,
                                  point_top(own->curve, own->point)),
                       frame->area);
}

static bool is_stacked(const ValueLabel *own) {
    return curve_channel(own->curve, "base").own > 0;
}

/* How the labels of a panel's bars lie: all level, or all on end. */
typedef struct {
    bool fits, is_turned;
    double length; /* of the longest, along the value axis */
} Posture;

static Posture posture_of(const Backdrop *panel, const ValueLabels *labels) {
    const Frame *frame = &panel->frame;
    if (!labels->all.count || panel->mark->value_labels == LABELS_BESIDE)
        return (Posture){true, false, frame->horizontal ? labels->widest : labels->tallest};
    const ValueLabel *first = labels->all.items;
    if (panel->covered) {
        const Rect cell = shape_of(panel, first);
        return (Posture){.fits = labels->widest <= rect_width(cell) &&
                                 labels->tallest <= rect_height(cell)};
    }
    /* A bar that stands alone has the gaps on either side too. */
    const double breadth =
        frame_category_length(frame) * (first->curve->lanes > 1 || is_stacked(first)
                                            ? 2 * frame_lane(frame, first->curve, 0).half_width
                                            : 1);
    const bool is_turned = !frame->horizontal && labels->widest > breadth;
    if (is_turned || frame->horizontal)
        return (Posture){labels->tallest <= breadth, is_turned, labels->widest};
    return (Posture){true, false, labels->tallest};
}

static double length_of(const Frame *frame, const ValueLabel *own, Posture posture) {
    return posture.is_turned || frame->horizontal ? own->text.width : own->text.height;
}

static bool points_down(const Backdrop *panel, const ValueLabel *own) {
    return panel->mark->from_zero && own->point->y < 0;
}

/* Where the near end of a bar's label goes: past the error bar. */
static Offset tip_of(const Backdrop *panel, const ValueLabel *own, Posture posture) {
    const Frame *frame = &panel->frame;
    const DataPoint *point = own->point;
    const bool is_down = points_down(panel, own);
    double value = point->y, gap = frame->theme->marker_size + frame->theme->tick_gap;
    if (panel->mark->value_labels == LABELS_ON_BARS) {
        value = is_down ? fmin(point->y, point->lo) : fmax(point->y, point->hi);
        gap = (frame->horizontal || posture.is_turned ? 1.5 : 0.7) * frame->theme->tick_gap;
    }
    Offset tip = frame_offset(frame, frame_lane(frame, own->curve, point->x).centre, value);
    tip.up += is_down ? -gap : gap;
    return tip;
}

double value_labels_room(const Backdrop *panel) {
    const ValueLabels labels = labels_of(panel);
    return labels.all.count ? posture_of(panel, &labels).length + 1.5 * panel->frame.theme->tick_gap
                            : 0;
}

Overshoot value_labels_overshoot(const Backdrop *panel) {
    const Frame *frame = &panel->frame;
    const ValueLabels labels = labels_of(panel);
    const Posture posture = posture_of(panel, &labels);
    const double axis = frame_value_length(frame);
    Overshoot over = {.cannot_fit = !posture.fits || posture.length > axis / 2};
    for (size_t i = 0; !panel->covered && !over.cannot_fit && i < labels.all.count; i++) {
        const ValueLabel *own = &labels.all.items[i];
        const double up = tip_of(panel, own, posture).up, length = length_of(frame, own, posture);
        if (is_stacked(own))
            continue;
        if (points_down(panel, own))
            over.below = fmax(over.below, fmin(length - up, 2 * length));
        else
            over.above = fmax(over.above, fmin(up + length - axis, 2 * length));
    }
    return over;
}

static void draw_centred(const Frame *frame, const ValueLabel *own, Point centre, Posture posture,
                         Color color) {
    draw_text(&frame->canvas, ROLE_NOTE, &own->text,
              (Anchor){centre, 0.5, 0.5, posture.is_turned ? M_PI / 2 : 0}, color);
}

/* Past the tip, or where a limit or a stack is in the way, inside. False if neither has room. */
static bool draw_on_bar(const Backdrop *panel, const ValueLabel *own, Posture posture) {
    const Frame *frame = &panel->frame;
    const double length = length_of(frame, own, posture);
    Offset middle = tip_of(panel, own, posture);
    middle.up += points_down(panel, own) ? -length / 2 : length / 2;
    if (!is_stacked(own) && middle.up >= length / 2 - 1e-6 &&
        middle.up + length / 2 <= frame_value_length(frame) + 1e-6) {
        draw_centred(frame, own, frame_offset_point(frame, middle), posture, frame->theme->ink);
        return true;
    }
    const Rect bar = shape_of(panel, own);
    if (length > (frame->horizontal ? rect_width(bar) : rect_height(bar)))
        return false;
    draw_centred(frame, own, rect_at(bar, 0.5, 0.5), posture,
                 color_legible_on(frame_style(frame, own->curve, own->point)->color));
    return true;
}

static bool draw_beside_points(const Backdrop *panel, const ValueLabels *labels) {
    const Frame *frame = &panel->frame;
    FreeSpace space = free_space_of(panel);
    FOR_EACH(const ValueLabel, own, labels->all)
        if (!place_near(&space, &own->label, frame_point(frame, own->point->x, own->point->y),
                        SIDE_ABOVE, frame->theme->ink))
            return false;
    return true;
}

bool value_labels_draw(const Backdrop *panel, size_t *left_out) {
    const Frame *frame = &panel->frame;
    const ValueLabels labels = labels_of(panel);
    const Posture posture = posture_of(panel, &labels);
    if (labels.all.count && panel->mark->value_labels == LABELS_BESIDE)
        return draw_beside_points(panel, &labels);
    FOR_EACH(const ValueLabel, own, labels.all) {
        const Rect shape = shape_of(panel, own);
        if (!panel->covered)
            *left_out += !draw_on_bar(panel, own, posture);
        else if (rect_encloses(rect_grown(frame->area, 1e-6), shape))
            draw_centred(
                frame, own, rect_at(shape, 0.5, 0.5), posture,
                color_legible_on(color_scale_at(frame->chart_style->colors, own->point->y)));
    }
    return true;
}
