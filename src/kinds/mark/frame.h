/* What a mark draws through: positions and values in, page points out. Scaling, dodging and
 * --horizontal all happen here, so no mark knows of them. */
#pragma once

#include "kinds/mark/chart_style.h"
#include "kinds/stat/curve.h"
#include "scene/scene.h"

typedef struct Mark Mark;

/* One overlay's share of a panel. */
typedef struct {
    const Mark *mark;
    const Curves *curves;
} Drawing;

typedef ARRAY(Drawing) Drawings;

typedef struct {
    Canvas canvas;
    Rect area;
    const Scale *position, *value; /* under AS_COLORS, a series' number is its `value` */
    bool horizontal;
    double lane_share; /* the main mark's; 0 on a number axis, which has no room for lanes */
    const Theme *theme;
    const MarkOptions *options; /* the panel's */
    const ChartStyle *chart_style;
    const Curves *curves;

    /* For a mark that sets text, or keeps clear of the others. */
    const Measurer *measurer;
    Drawings drawings;   /* all that is drawn against this value axis */
    Range values;        /* that they reach */
    double label_room;   /* in points, that --values takes beyond each bar */
    bool lists_findings; /* the panel names them, as the legend cannot */
} Frame;

/* A value that a log axis cannot show lands on its floor. */
Point frame_point(const Frame *frame, double position, double value);
Rect frame_rect(const Frame *frame, double from, double to, double low, double high);

/* The cell of a heatmap's point. */
Rect frame_cell(const Frame *frame, const Curve *curve, const DataPoint *point);

/* For what is sized in points: `along` the position axis, as a page coordinate, and `up` from the
 * low end of the value axis. */
typedef struct {
    double along, up;
} Offset;

Offset frame_offset(const Frame *frame, double position, double value);
Point frame_offset_point(const Frame *frame, Offset offset);
double frame_position_length(const Frame *frame);
double frame_value_length(const Frame *frame);

/* Whether the point has a value and its axes can show it. */
bool frame_can_show(const Frame *frame, const DataPoint *point);

/* The part of an x category that a series has, in position units. */
typedef struct {
    double centre, half_width;
} Lane;

Lane frame_lane(const Frame *frame, const Curve *curve, double position);

/* The length on the page of one unit of position, for categories. */
double frame_category_length(const Frame *frame);

static inline const SeriesStyle *curve_style(const Frame *frame, const Curve *curve) {
    return &frame->chart_style->series[curve->series];
}

/* That of the point's series, or of its category where those have the colours. */
const SeriesStyle *frame_style(const Frame *frame, const Curve *curve, const DataPoint *point);

/* What is drawn through these belongs to the curve's series. */
Canvas frame_canvas(const Frame *frame, const Curve *curve);
Frame frame_for_curve(const Frame *frame, const Curve *curve);

/* Faint for a point that lacks its curve's units. */
Color point_color(Color color, bool is_partial);

/* These call `draw` with the frame for each curve: once, or for each point that has a value. */
void frame_each_curve(const Frame *frame, void (*draw)(const Frame *, const Curve *));
void frame_each_point(const Frame *frame,
                      void (*draw)(const Frame *, const Curve *, const DataPoint *));

/* The points' x and y on the page. */
Points frame_path(const Frame *frame, const DataPoint *points, size_t count);

/* These draw the points and release them. */
void frame_stroke(const Frame *frame, Role role, Points line, Pen pen);
void frame_fill(const Frame *frame, Role role, Points outline, Paint paint);

/* Without the points that could not be seen. */
Points frame_thinned(const Frame *frame, Points line);

/* A shape with two like sides. Each x of `side` is a distance from the lane's centre, and y a
 * value. */
void frame_draw_mirrored(const Frame *frame, Lane lane, const Point *side, size_t count,
                         Paint paint);

/* A line from the point's lo to its hi, with caps of that length. */
void frame_draw_interval(const Frame *frame, double position, const DataPoint *point, double cap,
                         Pen pen);

/* The line of a series. */
Pen frame_line_pen(const Frame *frame, const SeriesStyle *style);

/* A legend key's stretch of that line. */
void frame_draw_key_line(const Frame *frame, const SeriesStyle *style);

/* The fill of a box or a bar. */
Paint filled_paint(const SeriesStyle *style, Pen edge);

/* Of the lines on a box or a bar that is so wide on the page. */
static inline double edge_width_for(const Theme *theme, double width) {
    return width > 8 * theme->edge_width ? theme->edge_width : theme->grid_width;
}
