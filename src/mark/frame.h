/* What a mark draws through: positions and values in, page points out. Scaling, dodging and
 * --horizontal all happen here, so no mark knows of them. */
#ifndef MARK_FRAME_H
#define MARK_FRAME_H

#include "mark/chart_style.h"
#include "scene/scene.h"
#include "scene/theme.h"
#include "stat/curve.h"

typedef struct {
    Canvas canvas;
    Rect area;
    const Scale *position, *value; /* under AS_COLORS, a series' number is its `value` */
    bool horizontal;
    double lane_share; /* the mark's; 0 on a number axis, which has no room for lanes */
    const Theme *theme;
    const MarkOptions *options; /* the panel's */
    const ChartStyle *chart_style;
    const Curves *curves;
} Frame;

/* A value that a log axis cannot show lands on its floor. */
Point frame_point(const Frame *frame, double position, double value);
Rect frame_rect(const Frame *frame, double from, double to, double low, double high);

/* Whether the point has a value and its axes can show it. */
bool frame_can_show(const Frame *frame, const DataPoint *point);

/* The part of an x category that a series has, in position units. */
typedef struct {
    double centre, half_width;
} Lane;

Lane frame_lane(const Frame *frame, const Curve *curve, double position);

/* The length on the page of one unit of position, for categories. */
double frame_category_length(const Frame *frame);

const SeriesStyle *frame_style(const Frame *frame, const Curve *curve, const DataPoint *point);
Canvas frame_canvas(const Frame *frame, const Curve *curve);

/* Calls `draw` for each point that has a value. */
void frame_each_point(const Frame *frame,
                      void (*draw)(const Frame *, const Curve *, const DataPoint *));

/* A line from the point's lo to its hi, with caps of that length. */
void frame_draw_interval(const Frame *frame, const Canvas *canvas, double position,
                         const DataPoint *point, double cap, Pen pen);

/* The fill of a box or a bar. */
Paint filled_paint(const SeriesStyle *style, Pen edge);

#endif
