/* A line through each curve's y. */
#include "kinds/mark/mark.h"

#include "kinds/mark/stretch.h"

/* Markers that only tell series apart stand this many diameters from each other. */
static const double MARKER_SPACING = 3.2;

/* Markers within this share of a diameter of each other look like one. */
static const double MARKER_OVERLAP = 0.2;

static Marker marker_for(const Frame *frame, const SeriesStyle *style, bool needs_one) {
    const ChartStyle *chart = frame->chart_style;
    const Switch markers = frame->options->markers;
    const bool is_usual =
        chart->named_positions || chart->labels_points || chart->is_sparse || chart->sets_aside;
    const bool wanted = needs_one || markers == SWITCH_ON || (markers == SWITCH_AUTO && is_usual);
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

/* Every point but those under another's marker, so that a long log stays a small file. */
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

static void draw_piece(const Frame *frame, const Curve *curve, const Stretch *piece,
                       bool is_faint) {
    Pen pen = frame_line_pen(frame, curve_style(frame, curve));
    pen.color = point_color(pen.color, is_faint);
    frame_stroke(frame, ROLE_DATA, trace_level(frame, piece, LEVEL_ESTIMATE), pen);
}

/* Marks the points that are partial, or else the others. */
static void mark_points(const Frame *frame, const Curve *curve, const Stretch *stretch,
                        Marker marker, bool are_partial) {
    Stretch own = {0};
    for (size_t i = 0; i < stretch->count; i++)
        if (stretch->items[i]->is_partial == are_partial)
            PUSH(frame->canvas.run, own, stretch->items[i]);
    const Points places =
        (frame->options->markers == SWITCH_ON ? all_places : spaced_places)(frame, &own);
    const Color color = curve_style(frame, curve)->color;
    draw_markers(&frame->canvas, ROLE_DETAIL, places.items, places.count, marker,
                 frame->theme->marker_size, (Paint){.fill = point_color(color, are_partial)});
    run_release(frame->canvas.run, places.items);
    run_release(frame->canvas.run, own.items);
}

static void draw_stretch(const Frame *frame, const Curve *curve, const Stretch *stretch) {
    frame_each_piece(frame, curve, stretch, draw_piece);
    const bool bridges_gaps =
        (size_t)(stretch->items[stretch->count - 1] - stretch->items[0]) >= stretch->count;
    const bool shows_points = bridges_gaps && stretch->count <= FEW_POINTS &&
                              frame->options->gaps == GAPS_AUTO &&
                              frame->options->markers == SWITCH_AUTO;
    const Marker marker =
        marker_for(frame, curve_style(frame, curve), stretch->count == 1 || shows_points);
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
    if (!style->is_lone_point)
        frame_draw_key_line(frame, style);
    draw_markers(&frame->canvas, ROLE_LEGEND_KEY, &centre, 1,
                 marker_for(frame, style, style->is_lone_point), frame->theme->marker_size,
                 (Paint){.fill = style->color});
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
