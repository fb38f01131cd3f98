/* A line through each curve's y. */
#include "kinds/mark/mark.h"

#include "kinds/mark/stretch.h"

#include <math.h>

/* Markers that only tell series apart stand this many diameters from each other. */
static const double MARKER_SPACING = 3.2;

/* Markers within this share of a diameter of each other look like one. */
static const double MARKER_OVERLAP = 0.2;

static Marker marker_for(const Frame *frame, const SeriesStyle *style) {
    const Switch markers = frame->options->markers;
    const bool wanted = markers == SWITCH_ON ||
                        (markers == SWITCH_AUTO &&
                         (frame->chart_style->named_positions ||
                          frame->chart_style->labels_points || frame->chart_style->is_sparse));
    return style->marker == MARKER_NONE && wanted ? MARKER_CIRCLE : style->marker;
}

/* Every point where they have room, and otherwise evenly fewer. */
static Points spaced_places(const Frame *frame, const Stretch *stretch) {
    Points places = {0};
    const double spacing = frame->theme->marker_size * MARKER_SPACING;
    for (size_t i = 0; i < stretch->count; i++) {
        const Point place = frame_point(frame, stretch->items[i]->x, stretch->items[i]->y);
        const Point *last = places.count ? &places.items[places.count - 1] : NULL;
        if (!last || fabs(frame->horizontal ? place.y - last->y : place.x - last->x) >= spacing ||
            stretch->count <= 16)
            PUSH(frame->canvas.run, places, place);
    }
    return places;
}

/* Every point, except those whose marker would lie under another's: a long log stays a small file.
 */
static Points all_places(const Frame *frame, const Stretch *stretch) {
    Run *run = frame->canvas.run;
    Points places = {0};
    Dictionary *taken = dictionary_create(run);
    const double pitch = frame->theme->marker_size * MARKER_OVERLAP;
    for (size_t i = 0; i < stretch->count; i++) {
        const Point place = frame_point(frame, stretch->items[i]->x, stretch->items[i]->y);
        const double spot[] = {floor(place.x / pitch), floor(place.y / pitch)};
        if (dictionary_intern(run, taken, (Slice){(const char *)spot, sizeof spot}) == places.count)
            PUSH(run, places, place);
    }
    dictionary_release(run, taken);
    return places;
}

static void draw_pieces(const Frame *frame, const Curve *curve, const Stretch *stretch) {
    const Canvas canvas = frame_canvas(frame, curve);
    for (Piece piece = next_piece(stretch->items, stretch->count, NULL); piece.count;
         piece = next_piece(stretch->items, stretch->count, &piece)) {
        const Points line = trace_level(frame, piece.points, piece.count, LEVEL_ESTIMATE);
        Pen pen = frame_line_pen(frame, &frame->chart_style->series[curve->series]);
        pen.color = point_color(pen.color, piece.is_faint);
        draw_line(&canvas, ROLE_DATA, line.items, line.count, pen);
        run_release(canvas.run, line.items);
    }
}

/* Marks the points that are partial, or else the others. */
static void mark_points(const Frame *frame, const Curve *curve, const Stretch *stretch,
                        Marker marker, bool are_partial) {
    const Canvas canvas = frame_canvas(frame, curve);
    Stretch own = {0};
    for (size_t i = 0; i < stretch->count; i++)
        if (stretch->items[i]->is_partial == are_partial)
            PUSH(canvas.run, own, stretch->items[i]);
    const Points places =
        (frame->options->markers == SWITCH_ON ? all_places : spaced_places)(frame, &own);
    const Color color = frame->chart_style->series[curve->series].color;
    draw_markers(&canvas, ROLE_DETAIL, places.items, places.count, marker,
                 frame->theme->marker_size, (Paint){.fill = point_color(color, are_partial)});
    run_release(canvas.run, places.items);
    run_release(canvas.run, own.items);
}

static void draw_stretch(const Frame *frame, const Curve *curve, const Stretch *stretch) {
    const SeriesStyle *style = &frame->chart_style->series[curve->series];
    draw_pieces(frame, curve, stretch);
    Marker marker = marker_for(frame, style);
    const bool bridges_gaps =
        (size_t)(stretch->items[stretch->count - 1] - stretch->items[0]) >= stretch->count;
    const bool shows_points = bridges_gaps && stretch->count <= FEW_POINTS &&
                              frame->options->gaps == GAPS_AUTO &&
                              frame->options->markers == SWITCH_AUTO;
    if (marker == MARKER_NONE && (stretch->count == 1 || shows_points))
        marker = MARKER_CIRCLE;
    if (marker == MARKER_NONE)
        return;
    mark_points(frame, curve, stretch, marker, true);
    mark_points(frame, curve, stretch, marker, false);
}

static void draw(const Frame *frame) {
    frame_each_stretch(frame, draw_stretch);
    if (!frame->chart_style->sets_aside)
        stripe_coinciding_lines(frame);
}

static void draw_key(const Frame *frame, const SeriesStyle *style) {
    const Point centre = rect_at(frame->area, 0.5, 0.5);
    const Marker marker = marker_for(frame, style);
    if (!style->is_lone_point)
        frame_draw_key_line(frame, style);
    draw_markers(&frame->canvas, ROLE_LEGEND_KEY, &centre, 1,
                 style->is_lone_point && marker == MARKER_NONE ? MARKER_CIRCLE : marker,
                 frame->theme->marker_size, (Paint){.fill = style->color});
}

const Mark MARK_line = {
    .draw = draw,
    .draw_key = draw_key,
    .options = "gaps|markers|marker|values|text|equal-aspect|overall",
    .value_labels = LABELS_BESIDE,
    .y_words = "Lines",
    .encoding = &AS_STROKES,
    .joins_points = true,
    .noun = "point",
};
