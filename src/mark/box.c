/* Box plots, by matplotlib's rules. */
#include "mark/mark.h"

#include <math.h>

static const double BOX_SHARE = 0.86, DARK_FILL = 0.38;

static void extend(const PanelOptions *options, const Summary *point, Range *range) {
    const BoxSummary *box = point->box;
    estimate_extend(options, point, range);
    if (options->stat.notch) {
        range_add(range, point->y - box->notch);
        range_add(range, point->y + box->notch);
    }
    for (size_t i = 0; options->stat.outliers && i < box->outlier_count; i++)
        range_add(range, box->outliers[i]);
}

/* A little paler than a line of the same series, as large areas look heavier. */
static Paint box_paint(const Frame *frame, const SeriesStyle *style, double width) {
    const Pen edge = {.color = color_mix(frame->theme->ink, frame->theme->soft_ink, 0.5),
                      .width = width};
    Paint paint = filled_paint(style, edge);
    paint.fill = color_mix(paint.fill, COLOR_WHITE, 0.14);
    return paint;
}

static void draw_outliers(const Frame *frame, const Canvas *canvas, const BoxSummary *box,
                          double position, Marker marker, double size) {
    Points places = {0};
    for (size_t i = 0; i < box->outlier_count; i++)
        if (!frame->value->log || box->outliers[i] > 0)
            PUSH(canvas->run, places, frame_point(frame, position, box->outliers[i]));
    draw_markers(canvas, ROLE_DETAIL, places.items, places.count,
                 marker == MARKER_NONE ? MARKER_DIAMOND : marker, size,
                 (Paint){.fill = frame->theme->soft_ink});
    run_release(canvas->run, places.items);
}

static void draw_body(const Frame *frame, const Canvas *canvas, const Summary *point, Lane lane,
                      Paint paint) {
    const BoxSummary *box = point->box;
    const double half = lane.half_width, waist = frame->options->stat.notch ? half / 2 : half;
    const double levels[] = {box->q1, point->y - box->notch, point->y, point->y + box->notch,
                             box->q3};
    const size_t count = frame->options->stat.notch ? 5 : 2,
                 step = frame->options->stat.notch ? 1 : 4;
    Point outline[2 * COUNT_OF(levels)];
    for (size_t i = 0; i < count; i++) {
        const double reach = i == 2 ? waist : half;
        outline[i] = frame_point(frame, lane.centre - reach, levels[i * step]);
        outline[2 * count - 1 - i] = frame_point(frame, lane.centre + reach, levels[i * step]);
    }
    draw_polygon(canvas, ROLE_DATA, outline, 2 * count, paint);
    paint.pen.width *= 1.5;
    paint.pen.color = color_lightness(paint.fill) < DARK_FILL ? COLOR_WHITE : paint.pen.color;
    draw_segment(canvas, ROLE_DETAIL, frame_point(frame, lane.centre - waist, point->y),
                 frame_point(frame, lane.centre + waist, point->y), paint.pen);
}

static void draw_box(const Frame *frame, const Curve *curve, const Summary *point) {
    const Canvas canvas = frame_canvas(frame, curve);
    const SeriesStyle *style = frame_style(frame, curve, point);
    Lane lane = frame_lane(frame, curve->series, point->x);
    lane.half_width *= BOX_SHARE;
    const double width = 2 * lane.half_width * frame_category_length(frame);
    const Theme *theme = frame->theme;
    Paint paint = box_paint(frame, style,
                            width > 8 * theme->edge_width ? theme->edge_width : theme->grid_width);
    /* A sliver of a box would be all edge, and lose its colour. */
    if (width < 5 * theme->grid_width)
        paint.pen.color = color_mix(style->color, theme->ink, 0.25);
    frame_draw_interval(frame, &canvas, lane.centre, point, width / 2, paint.pen);
    draw_body(frame, &canvas, point, lane, paint);
    if (frame->options->stat.outliers)
        draw_outliers(frame, &canvas, point->box, lane.centre, style->marker,
                      fmax(fmin(0.9 * theme->marker_size, width / 2), 1.2));
}

static void draw(const Frame *frame) {
    frame_each_point(frame, draw_box);
}

static void draw_key(const Frame *frame, const SeriesStyle *style) {
    const Point centre = rect_at(frame->area, 0.5, 0.5);
    draw_rect(&frame->canvas, ROLE_LEGEND_KEY, frame->area,
              box_paint(frame, style, frame->theme->grid_width));
    draw_markers(&frame->canvas, ROLE_LEGEND_KEY, &centre, 1, style->marker,
                 frame->theme->marker_size, (Paint){.fill = frame->theme->soft_ink});
}

static size_t stats_row(const Summary *point, double numbers[MOST_STATS_COLUMNS]) {
    const BoxSummary *box = point->box;
    const double row[] = {
        box->mean, point->lo, box->q1, point->y, box->q3, point->hi, (double)box->outlier_count};
    for (size_t i = 0; i < COUNT_OF(row); i++)
        numbers[i] = row[i];
    return COUNT_OF(row);
}

static const char *describe(Run *run, const PanelOptions *options, const ChartStyle *chart_style) {
    (void)chart_style;
    const Whiskers *rule = &options->stat.whiskers;
    const bool is_range = rule->by_percentile && rule->low == 0 && rule->high == 100;
    const char *reach =
        is_range ? "the minimum and maximum"
        : rule->by_percentile
            ? str_format(run, "the furthest values within percentiles %g to %g", rule->low,
                         rule->high)
            : str_format(run, "the furthest values within %g times the interquartile range (IQR)",
                         rule->reach);
    return str_format(
        run, "Boxes show the median and quartiles%s, and whiskers %s%s",
        options->stat.notch ? ", notches the median's 95% confidence interval (±1.57 IQR/√n)" : "",
        reach,
        is_range                 ? ""
        : options->stat.outliers ? ", with outliers drawn singly"
                                 : ", with outliers not shown");
}

const Mark MARK_box = {
    .needs_categories = true,
    .filled = true,
    .lane_share = 0.74,
    .unused_options = "estimator|band|resamples|seed|lo|hi|err|band-style|traces|gaps|markers|logx",
    .summarise = summarise_box,
    .extend = extend,
    .draw = draw,
    .draw_key = draw_key,
    .stats_header = "mean,lo,q1,median,q3,hi,outliers",
    .stats_row = stats_row,
    .describe = describe,
    .point_noun = "box",
};
