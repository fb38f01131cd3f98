#include "layout/annotation/annotation.h"

#include "base/number.h"
#include "scene/scale/ticks.h"

static bool is_shaded(const Callout *callout) {
    return callout->kind == ANNOTATION_SPAN || callout->kind == ANNOTATION_HSPAN;
}

Rect callout_rect(const Backdrop *panel, const Callout *callout) {
    const Frame *frame = &panel->frame;
    const Scale *position = frame->position, *value = frame->value;
    if (callout->kind == ANNOTATION_HLINE)
        return frame_rect(frame, position->low, position->high, callout->y, callout->y);
    const bool is_span = is_shaded(callout), level = callout_is_level(callout);
    /* A line's end is NaN, which these pass by. */
    const double start = level ? callout->y : callout->x,
                 end = level ? callout->y_end : callout->x_end;
    double from = fmin(start, end), to = fmax(start, end);
    /* A span that names bars, boxes or cells takes them whole. */
    if (is_span && (level ? value : position)->categories &&
        (frame->lane_share > 0 || panel->covered || from == to)) {
        from -= number_is_whole(from) ? 0.5 : 0;
        to += number_is_whole(to) ? 0.5 : 0;
    }
    return rect_within(level ? frame_rect(frame, position->low, position->high, from, to)
                             : frame_rect(frame, from, to, value->low, value->high),
                       frame->area);
}

bool callout_is_in_view(const Backdrop *panel, const Callout *callout) {
    const Frame *frame = &panel->frame;
    const Rect rect = callout_rect(panel, callout);
    if (is_shaded(callout))
        return rect_width(rect) > 0 && rect_height(rect) > 0;
    return (callout->kind == ANNOTATION_HLINE || scale_shows(frame->position, callout->x)) &&
           (callout->kind == ANNOTATION_VLINE || scale_shows(frame->value, callout->y));
}

void callouts_draw_under(const Backdrop *panel, const Callouts *callouts) {
    const Frame *frame = &panel->frame;
    /* A shade over cells would change the values that they show. There, a span is outlined. */
    FOR_EACH(const Callout, span, *callouts)
        if (!panel->covered && is_shaded(span) && callout_is_in_view(panel, span))
            draw_rect(&frame->canvas, ROLE_GRID, callout_rect(panel, span),
                      (Paint){.fill = color_faded(frame->theme->soft_ink, 0.11)});
}

static void draw_outline(const Frame *frame, Rect rect, bool is_span, Pen pen) {
    if (is_span)
        draw_rect(&frame->canvas, ROLE_REFERENCE, rect, (Paint){.pen = pen});
    else
        draw_segment(&frame->canvas, ROLE_REFERENCE, rect_at(rect, 0, 0), rect_at(rect, 1, 1), pen);
}

static void draw_reference(const Backdrop *panel, const Callout *callout) {
    const Frame *frame = &panel->frame;
    const Rect rect = callout_rect(panel, callout);
    const Pen pen = {frame->theme->soft_ink, frame->theme->edge_width, DASH_DASHED, false};
    /* Cells may be as dark as the line, so it gets a pale edge. */
    const Pen halo = {color_faded(COLOR_WHITE, 0.85), .width = 2.5 * pen.width};
    if (panel->covered)
        draw_outline(frame, rect, is_shaded(callout), halo);
    if (panel->covered || !is_shaded(callout))
        draw_outline(frame, rect, is_shaded(callout), pen);
}

static Label peak_label(const Backdrop *panel, const DataPoint *point) {
    const Frame *frame = &panel->frame;
    Run *run = frame->canvas.run;
    Label label = tick_label_rounded(run, panel->values, panel->y_format, point->y);
    if (!frame->position->categories) {
        label_append_text(run, &label, " at ");
        label_append(run, &label,
                     tick_label_rounded(run, frame->position, panel->x_format, point->x));
    }
    return label;
}

/* Among bars or boxes, a label beside its peak would seem a neighbour's, so it goes past the tip.
 */
static Point label_anchor(const Frame *frame, Peak peak, AnnotationKind kind, Point at) {
    const double tip = kind == ANNOTATION_MAX ? peak.point->hi : peak.point->lo;
    if (frame->lane_share <= 0 || !scale_shows(frame->value, tip))
        return at;
    return frame_point(frame, frame_lane(frame, peak.curve, peak.point->x).centre, tip);
}

static Point peak_place(const Frame *frame, Peak peak) {
    return frame_point(frame, frame_lane(frame, peak.curve, peak.point->x).centre,
                       frame->value->categories ? (double)peak.curve->series
                                                : point_top(peak.curve, peak.point));
}

/* Returns false if the label has no room. */
static bool mark_peak(const Backdrop *panel, FreeSpace *space, Peak peak, AnnotationKind kind) {
    const Frame *frame = &panel->frame;
    const bool over_cells = panel->covered;
    const Point at = peak_place(frame, peak);
    if (!rect_holds(rect_grown(frame->area, 1e-6), at))
        return true;
    const Color color =
        over_cells ? frame->theme->ink : frame_style(frame, peak.curve, peak.point)->color;
    const double size = (over_cells ? 1.8 : 1.2) * frame->theme->marker_size;
    const Pen pen = {color, .width = 1.4 * frame->theme->edge_width},
              halo = {COLOR_WHITE, .width = 2 * pen.width};
    /* A cell that holds text has no room for a ring or another label. */
    if (over_cells && (frame->options->values || peak.curve->texts)) {
        draw_outline(frame, frame_cell(frame, peak.curve, peak.point), true, halo);
        draw_outline(frame, frame_cell(frame, peak.curve, peak.point), true, pen);
        return true;
    }
    /* Over a cell the marker is a ring with a pale edge, so that the cell's colour still shows. */
    if (over_cells)
        draw_markers(&frame->canvas, ROLE_REFERENCE, &at, 1, MARKER_CIRCLE, size,
                     (Paint){.pen = halo});
    draw_markers(&frame->canvas, ROLE_REFERENCE, &at, 1, MARKER_CIRCLE, size,
                 (Paint){color_faded(COLOR_WHITE, !over_cells), pen, DASH_SOLID});
    const Label label = peak_label(panel, peak.point);
    return place_near(space, &label, label_anchor(frame, peak, kind, at),
                      kind == ANNOTATION_MAX ? SIDE_ABOVE : SIDE_BELOW,
                      color_mix(color, COLOR_BLACK, 0.3));
}

bool callouts_draw_over(const Backdrop *panel, const Callouts *callouts, CalloutPlaces *hiding) {
    const Frame *frame = &panel->frame;
    if (!callouts->count)
        return true;
    FOR_EACH(const Callout, callout, *callouts)
        if (callout->kind < ANNOTATION_NOTE && callout_is_in_view(panel, callout))
            draw_reference(panel, callout);
    FreeSpace space = free_space_of(panel);
    bool placed = true;
    /* Notes have the least freedom, so they choose first. */
    FOR_EACH(const Callout, note, *callouts)
        if (note->kind == ANNOTATION_NOTE && callout_is_in_view(panel, note))
            placed &= place_near(&space, &note->text, frame_point(frame, note->x, note->y), SIDE_ON,
                                 frame->theme->ink);
    FOR_EACH(const Callout, arrow, *callouts)
        if (arrow->kind == ANNOTATION_ARROW && callout_is_in_view(panel, arrow))
            placed &=
                place_with_arrow(&space, &arrow->text, frame_point(frame, arrow->x, arrow->y));
    for (size_t i = 0; i < callouts->count; i++) {
        const Callout *line = &callouts->items[i];
        if (line->kind >= ANNOTATION_NOTE || !callout_is_in_view(panel, line) ||
            label_is_empty(&line->text))
            continue;
        placed &= place_along(&space, &line->text, callout_rect(panel, line),
                              callout_is_level(line) == frame->horizontal);
        if (space.hides_data)
            PUSH(frame->canvas.run, *hiding, i);
    }
    return placed;
}

size_t callouts_draw_peaks(const Backdrop *panel, const Callouts *callouts, CalloutPlaces *hiding) {
    const Frame *frame = &panel->frame;
    size_t crowded = 0;
    for (size_t i = 0; i < callouts->count; i++) {
        const AnnotationKind kind = callouts->items[i].kind;
        if (kind < ANNOTATION_MAX)
            continue;
        FreeSpace space = free_space_of(panel);
        const PeakSearch search = {kind == ANNOTATION_MIN, frame->position->log,
                                   panel->values->log};
        const Peaks peaks = curves_peaks(frame->canvas.run, frame->curves, search,
                                         frame->value->categories != NULL);
        /* No label may lie on a peak that is yet to be marked. */
        FOR_EACH(const Peak, peak, peaks) {
            const Point at = peak_place(frame, *peak);
            PUSH(frame->canvas.run, space.crowding.taken,
                 rect_grown(rect_between(at, at), frame->theme->marker_size / 2));
        }
        for (size_t j = 0; j < peaks.count; j++) {
            space.hides_data = false;
            crowded += !mark_peak(panel, &space, peaks.items[j], kind);
            if (space.hides_data)
                PUSH(frame->canvas.run, *hiding, i);
        }
    }
    return crowded;
}
