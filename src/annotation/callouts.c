#include "annotation/callouts.h"

#include "annotation/free_space.h"
#include "base/number.h"
#include "scale/tick_labels.h"

#include <math.h>

/* The part of the plotting area that a line or a span takes. */
static Rect callout_rect(const Frame *frame, const Callout *callout) {
    const Scale *position = frame->position, *value = frame->value;
    if (callout->kind == ANNOTATION_HLINE)
        return frame_rect(frame, position->low, position->high, callout->y, callout->y);
    const bool is_span = callout->kind == ANNOTATION_SPAN;
    double from = is_span ? fmin(callout->x, callout->x_end) : callout->x,
           to = is_span ? fmax(callout->x, callout->x_end) : callout->x;
    /* A span that names bars, boxes or cells takes them whole. */
    if (is_span && position->categories &&
        (frame->chart_style->lane_share > 0 || frame->chart_style->colors || from == to)) {
        from -= number_is_whole(from) ? 0.5 : 0;
        to += number_is_whole(to) ? 0.5 : 0;
    }
    const Rect rect = frame_rect(frame, from, to, value->low, value->high), area = frame->area;
    return (Rect){fmax(rect.left, area.left), fmax(rect.top, area.top),
                  fmin(rect.right, area.right), fmin(rect.bottom, area.bottom)};
}

static bool is_in_view(const Frame *frame, const Callout *callout) {
    const Rect rect = callout_rect(frame, callout);
    if (callout->kind == ANNOTATION_SPAN)
        return rect_width(rect) > 0 && rect_height(rect) > 0;
    return (callout->kind == ANNOTATION_HLINE || scale_shows(frame->position, callout->x)) &&
           (callout->kind == ANNOTATION_VLINE || scale_shows(frame->value, callout->y));
}

void callouts_draw_under(const Frame *frame, const Callouts *callouts) {
    /* A shade over cells would change the values that they show. There, a span is outlined. */
    for (size_t i = 0; i < callouts->count && !frame->chart_style->colors; i++)
        if (callouts->items[i].kind == ANNOTATION_SPAN && is_in_view(frame, &callouts->items[i]))
            draw_rect(&frame->canvas, ROLE_GRID, callout_rect(frame, &callouts->items[i]),
                      (Paint){.fill = color_faded(frame->theme->soft_ink, 0.11)});
}

static void draw_reference(const Frame *frame, const Callout *callout) {
    const Rect rect = callout_rect(frame, callout);
    const Pen pen = {frame->theme->soft_ink, frame->theme->edge_width, DASH_DASHED, false};
    const bool over_cells = frame->chart_style->colors != NULL,
               is_span = callout->kind == ANNOTATION_SPAN;
    /* Cells may be as dark as the line, so it gets a pale edge. */
    const Pen halo = {color_faded(COLOR_WHITE, 0.85), .width = 2.5 * pen.width};
    if (over_cells && is_span) {
        draw_rect(&frame->canvas, ROLE_REFERENCE, rect, (Paint){.pen = halo});
        draw_rect(&frame->canvas, ROLE_REFERENCE, rect, (Paint){.pen = pen});
    } else if (over_cells) {
        draw_segment(&frame->canvas, ROLE_REFERENCE, rect_at(rect, 0, 0), rect_at(rect, 1, 1),
                     halo);
    }
    if (!is_span)
        draw_segment(&frame->canvas, ROLE_REFERENCE, rect_at(rect, 0, 0), rect_at(rect, 1, 1), pen);
}

typedef struct {
    const Curve *curve;
    const Summary *point;
} Peak;

static void seek_peak(const Frame *frame, const Curve *curve, AnnotationKind kind, Peak *peak) {
    for (size_t i = 0; i < curve->count; i++) {
        const Summary *point = &curve->points[i];
        if (frame_can_show(frame, point) &&
            (!peak->point ||
             (kind == ANNOTATION_MAX ? point->y > peak->point->y : point->y < peak->point->y)))
            *peak = (Peak){curve, point};
    }
}

static Label peak_label(const Frame *frame, const Summary *point) {
    Run *run = frame->canvas.run;
    const ColorScale *colors = frame->chart_style->colors;
    Label label = tick_label_rounded(run, colors ? &colors->scale : frame->value,
                                     &frame->options->y_axis.format, point->y);
    if (!frame->position->categories) {
        label_append_text(run, &label, " at ");
        label_append(
            run, &label,
            tick_label_rounded(run, frame->position, &frame->options->x_axis.format, point->x));
    }
    return label;
}

/* Among bars or boxes, a label beside its peak would seem a neighbour's. It goes past the whisker.
 */
static Point label_anchor(const Frame *frame, Peak peak, AnnotationKind kind, Point at) {
    const double tip = kind == ANNOTATION_MAX ? peak.point->hi : peak.point->lo;
    if (frame->chart_style->lane_share <= 0 || !scale_shows(frame->value, tip))
        return at;
    return frame_point(frame, frame_lane(frame, peak.curve->series, peak.point->x).centre, tip);
}

/* Returns false if the label has no room. */
static bool mark_peak(const Frame *frame, FreeSpace *space, Peak peak, AnnotationKind kind) {
    const bool over_cells = frame->chart_style->colors != NULL;
    const Point at = frame_point(frame, frame_lane(frame, peak.curve->series, peak.point->x).centre,
                                 over_cells ? (double)peak.curve->series : peak.point->y);
    if (!rect_holds(rect_grown(frame->area, 1e-6), at))
        return true;
    const Color color =
        over_cells ? frame->theme->ink : frame_style(frame, peak.curve, peak.point)->color;
    const double size = (over_cells ? 1.8 : 1.2) * frame->theme->marker_size;
    const Pen pen = {color, .width = 1.4 * frame->theme->edge_width};
    /* Over a cell the marker is a ring with a pale edge, so that the cell's colour still shows. */
    if (over_cells)
        draw_markers(&frame->canvas, ROLE_REFERENCE, &at, 1, MARKER_CIRCLE, size,
                     (Paint){.pen = {COLOR_WHITE, .width = 2 * pen.width}});
    draw_markers(&frame->canvas, ROLE_REFERENCE, &at, 1, MARKER_CIRCLE, size,
                 (Paint){color_faded(COLOR_WHITE, !over_cells), pen, DASH_SOLID});
    const Label label = peak_label(frame, peak.point);
    return place_near(space, &label, label_anchor(frame, peak, kind, at),
                      kind == ANNOTATION_MAX ? SIDE_ABOVE : SIDE_BELOW,
                      color_mix(color, COLOR_BLACK, 0.3));
}

/* A peak for each series, or one in all where the series are rows of cells. */
static size_t mark_peaks(const Frame *frame, FreeSpace *space, AnnotationKind kind) {
    size_t crowded = 0;
    Peak peak = {0};
    for (size_t i = 0; i < frame->curves->count; i++) {
        seek_peak(frame, &frame->curves->items[i], kind, &peak);
        if (peak.point && (!frame->chart_style->colors || i + 1 == frame->curves->count)) {
            crowded += !mark_peak(frame, space, peak, kind);
            peak = (Peak){0};
        }
    }
    return crowded;
}

bool callouts_draw_over(const Frame *frame, const Callouts *callouts, const Measurer *measurer) {
    if (!callouts->count)
        return true;
    for (size_t i = 0; i < callouts->count; i++)
        if (callouts->items[i].kind <= ANNOTATION_SPAN && is_in_view(frame, &callouts->items[i]))
            draw_reference(frame, &callouts->items[i]);
    FreeSpace space = free_space_of(frame, measurer);
    bool placed = true;
    /* Notes have the least freedom, so they choose first. */
    for (size_t i = 0; i < callouts->count; i++) {
        const Callout *note = &callouts->items[i];
        if (note->kind == ANNOTATION_NOTE && is_in_view(frame, note))
            placed &= place_near(&space, &note->text, frame_point(frame, note->x, note->y), SIDE_ON,
                                 frame->theme->ink);
    }
    for (size_t i = 0; i < callouts->count; i++) {
        const Callout *line = &callouts->items[i];
        if (line->kind <= ANNOTATION_SPAN && is_in_view(frame, line))
            placed &= place_along(&space, &line->text, callout_rect(frame, line),
                                  (line->kind == ANNOTATION_HLINE) == frame->horizontal);
    }
    return placed;
}

size_t callouts_draw_peaks(const Frame *frame, const Callouts *callouts, const Measurer *measurer) {
    size_t crowded = 0;
    for (size_t i = 0; i < callouts->count; i++) {
        if (callouts->items[i].kind < ANNOTATION_MAX)
            continue;
        FreeSpace space = free_space_of(frame, measurer);
        crowded += mark_peaks(frame, &space, callouts->items[i].kind);
    }
    return crowded;
}
