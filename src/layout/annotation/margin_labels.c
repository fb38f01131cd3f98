#include "layout/annotation/annotation.h"

#include "base/number.h"

/* In tick sizes: from the panel to the labels, with room for leaders and without; and between
 * labels that stand side by side. */
static const double LEADER_GAP = 0.9, PLAIN_GAP = 0.3, WORD_GAP = 0.5;

static double gap_for(const Theme *theme, const MarginLayout *layout) {
    return (layout->labels->count > 1 && layout->margin == MARGIN_RIGHT ? LEADER_GAP : PLAIN_GAP) *
           theme->tick_size;
}

static double length_of(const Theme *theme, Margin margin, const TextBlock *text) {
    return margin == MARGIN_RIGHT ? text->height : text->width + WORD_GAP * theme->tick_size;
}

MarginLayout margin_labels_set(const Typesetter *typesetter, Margin margin,
                               const MarginLabels *labels, double width) {
    const Theme *theme = typesetter->theme;
    MarginLayout layout = {
        margin, labels, labels->count ? NEW_ARRAY(typesetter->run, TextBlock, labels->count) : NULL,
        0, 0};
    const TextStyle style = {theme->tick_size, fmax(width - WORD_GAP * theme->tick_size, 1),
                             margin == MARGIN_TOP ? 0.5 : 0};
    for (size_t i = 0; i < labels->count; i++) {
        const TextBlock text = layout.texts[i] =
            set_text(typesetter, &labels->items[i].text, style);
        layout.length += text.splits_words ? (double)INFINITY : length_of(theme, margin, &text);
        layout.depth = fmax(layout.depth, gap_for(theme, &layout) +
                                              (margin == MARGIN_RIGHT ? text.width : text.height));
    }
    return layout;
}

typedef struct {
    const MarginLabel *label;
    const TextBlock *text;
    Point subject;        /* where its line ends */
    double wanted;        /* for its middle, along the margin */
    double start, length; /* that it gets */
} Placed;

typedef ARRAY(Placed) Placings;

/* The last point that is in view along x; NaN if there is none. */
static Point end_of(const Frame *frame, const Curve *curve) {
    for (size_t i = curve->count; i-- > 0;) {
        const DataPoint *point = &curve->points[i];
        const double base = point_channel(curve, point, "base"), top = point_top(curve, point);
        if (frame_can_show(frame, point) && scale_shows(frame->position, point->x))
            return frame_point(frame, point->x, isnan(base) ? top : (base + top) / 2);
    }
    return (Point){NAN, NAN};
}

static Point subject_of(const Backdrop *panel, Margin margin, const MarginLabel *label) {
    if (label->curve)
        return end_of(&panel->frame, label->curve);
    if (!label->callout || !callout_is_in_view(panel, label->callout))
        return (Point){NAN, NAN};
    return rect_at(callout_rect(panel, label->callout), margin == MARGIN_RIGHT ? 1 : 0.5,
                   margin == MARGIN_RIGHT ? 0.5 : 0);
}

static int compare_wanted(const void *left, const void *right) {
    const Placed *a = left, *b = right;
    if (a->wanted != b->wanted)
        return a->wanted < b->wanted ? -1 : 1;
    if (a->subject.y < b->subject.y || a->subject.y > b->subject.y) /* both are out of view */
        return a->subject.y < b->subject.y ? -1 : 1;
    return a->label < b->label ? -1 : a->label > b->label;
}

/* Labels that would overlap form a stack, whose mean is as near their lines' as the ends allow. */
static void nudge_apart(Placed *placed, size_t count, double low, double high) {
    for (size_t end = 1; end <= count; end++) {
        for (size_t first = end; first-- > 0;) {
            double length = 0, sum = 0;
            for (size_t i = first; i < end; i++) {
                sum += placed[i].wanted - placed[i].length / 2 - length;
                length += placed[i].length;
            }
            double start = number_clamp(sum / (double)(end - first), low, high - length);
            if (first > 0 && start < placed[first - 1].start + placed[first - 1].length - 1e-9)
                continue;
            for (size_t i = first; i < end; i++) {
                placed[i].start = start;
                start += placed[i].length;
            }
            break;
        }
    }
}

static Placings place_all(const Backdrop *panel, const MarginLayout *layout) {
    const Frame *frame = &panel->frame;
    const bool is_right = layout->margin == MARGIN_RIGHT;
    const double low = is_right ? frame->area.top : frame->area.left,
                 high = is_right ? frame->area.bottom : frame->area.right;
    Placings all = {0};
    double first = high;
    for (size_t i = 0; i < layout->labels->count; i++) {
        const MarginLabel *label = &layout->labels->items[i];
        const Point subject = subject_of(panel, layout->margin, label);
        const double length = length_of(frame->theme, layout->margin, &layout->texts[i]);
        const bool is_title = !label->curve && !label->callout;
        if (isnan(subject.x) && !is_title)
            continue;
        const double wanted =
            is_title ? first - length : number_clamp(is_right ? subject.y : subject.x, low, high);
        first = fmin(first, wanted);
        PUSH(frame->canvas.run, all,
             (Placed){label, &layout->texts[i], subject, wanted, 0, length});
    }
    SORT(all, compare_wanted);
    nudge_apart(all.items, all.count, low, high);
    return all;
}

/* To a name that was nudged away, or whose line stops early. */
static void draw_leader(const Frame *frame, const Canvas *canvas, const Placed *own, double left) {
    const double size = frame->theme->tick_size, clearance = 0.25 * size;
    const Point name = {left - clearance, own->start + own->length / 2},
                start = {own->subject.x + clearance, own->wanted};
    const bool stops_early = frame->area.right - own->subject.x > 2 * size;
    const Point leader[] = {start, {stops_early ? frame->area.right : start.x, start.y}, name};
    if (!isnan(start.x) && (stops_early || fabs(name.y - start.y) > 0.3 * size))
        draw_line(canvas, ROLE_LEGEND_KEY, leader, COUNT_OF(leader),
                  (Pen){own->label->color, frame->theme->grid_width,
                        stops_early ? DASH_DOTTED : DASH_SOLID, false});
}

void margin_labels_draw(const Backdrop *panel, const MarginLayout *layout) {
    const Frame *frame = &panel->frame;
    const Placings all = place_all(panel, layout);
    const double gap = gap_for(frame->theme, layout);
    Canvas canvas = frame->canvas;
    canvas.clipped = false;
    FOR_EACH(const Placed, own, all) {
        const Anchor right = {{frame->area.right + gap, own->start}, 0, 0, 0},
                     top = {{own->start + own->length / 2, frame->area.top - gap}, 0.5, 1, 0};
        if (layout->margin == MARGIN_RIGHT)
            draw_leader(frame, &canvas, own, right.at.x);
        draw_text(&canvas, ROLE_LEGEND_LABEL, own->text,
                  layout->margin == MARGIN_RIGHT ? right : top, color_for_text(own->label->color));
    }
}
