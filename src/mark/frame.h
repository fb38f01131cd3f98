/* What a mark draws through: positions and values in, page points out. Scaling, dodging and
 * --horizontal all happen here, so no mark knows of them. */
#ifndef MARK_FRAME_H
#define MARK_FRAME_H

#include "numeric/summary.h"
#include "scale/scale.h"
#include "scene/scene.h"
#include "scene/theme.h"

/* How a series is drawn, in every panel. */
typedef struct {
    Color color;
    Dash dash;
    Marker marker;
    double width; /* 0 for the theme's */
} SeriesStyle;

/* One series in one panel, in order of x. */
typedef struct {
    size_t series;
    Summary *points;
    size_t count;
} Curve;

typedef ARRAY(Curve) Curves;

/* A line through no more than these, and over places that were not measured, marks them. */
enum { FEW_POINTS = 10 };

/* What the panels of a chart have in common. */
typedef struct {
    SeriesStyle *styles; /* per series */
    SeriesStyle
        *category_styles; /* per x category, where there is no series to colour by; else NULL */
    size_t series_count;
    size_t lanes;             /* side by side within a category */
    double lane_share;        /* of the category, that they fill together */
    bool has_bands;           /* any point has one */
    bool named_positions;     /* x is categories with no order */
    bool skips_layers;        /* so few were measured that a bare line would claim the rest */
    const ColorScale *colors; /* for a mark that colours its values */
} ChartStyle;

typedef struct {
    Canvas canvas;
    Rect area;
    const Scale *position, *value; /* `value` has a category per series if values are colours */
    bool horizontal;
    const Theme *theme;
    const PanelOptions *options; /* the panel's */
    const ChartStyle *chart_style;
    const Curves *curves, *traces;
} Frame;

/* A value that a log axis cannot show lands on its floor. */
Point frame_point(const Frame *frame, double position, double value);
Rect frame_rect(const Frame *frame, double from, double to, double low, double high);

/* Whether the point has a value and its axes can show it. */
bool frame_can_show(const Frame *frame, const Summary *point);

/* The part of an x category that a series has, in position units. */
typedef struct {
    double centre, half_width;
} Lane;

Lane frame_lane(const Frame *frame, size_t series, double position);

/* The length on the page of one unit of position, for categories. */
double frame_category_length(const Frame *frame);

const SeriesStyle *frame_style(const Frame *frame, const Curve *curve, const Summary *point);
Canvas frame_canvas(const Frame *frame, const Curve *curve);

/* Calls `draw` for each point that has a value. */
void frame_each_point(const Frame *frame,
                      void (*draw)(const Frame *, const Curve *, const Summary *));

/* A line from the point's lo to its hi, with caps of that length. */
void frame_draw_interval(const Frame *frame, const Canvas *canvas, double position,
                         const Summary *point, double cap, Pen pen);

#endif
