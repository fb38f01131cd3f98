/* What a mark draws through: positions and values in, page points out. Scaling, dodging and
 * --horizontal all happen here, so no mark knows of them. */
#ifndef MARKS_FRAME_H
#define MARKS_FRAME_H

#include "scale/scale.h"
#include "scene/scene.h"
#include "scene/theme.h"
#include "stats/summary.h"

/* How a series is drawn, in every panel. */
typedef struct {
    Color color;
    Dash dash;
    Marker marker;
    double width; /* 0 for the theme's */
} Look;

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
    Look *looks;      /* per series */
    Look *slot_looks; /* per x slot, where there is no series to colour by; else NULL */
    size_t series_count;
    size_t lanes;             /* side by side within a slot */
    double lane_share;        /* of the slot, that they fill together */
    bool has_bands;           /* any point has one */
    bool named_positions;     /* x is categories with no order */
    bool skips_layers;        /* so few were measured that a bare line would claim the rest */
    const ColorScale *colors; /* for a mark that colours its values */
} Styling;

typedef struct {
    Canvas canvas;
    Rect area;
    const Scale *position, *value; /* `value` has a slot per series if values are colours */
    bool horizontal;
    const Theme *theme;
    const Settings *settings; /* the panel's */
    const Styling *styling;
    const Curves *curves, *traces;
} Frame;

/* A value that a log axis cannot show lands on its floor. */
Point frame_point(const Frame *frame, double position, double value);
Rect frame_rect(const Frame *frame, double from, double to, double low, double high);

/* Whether the point has a value and its axes can show it. */
bool frame_can_show(const Frame *frame, const Summary *point);

/* The part of an x slot that a series has, in position units. */
typedef struct {
    double centre, half_width;
} Lane;

Lane frame_lane(const Frame *frame, size_t series, double position);

/* The length on the page of one unit of position, for slots. */
double frame_slot_length(const Frame *frame);

const Look *frame_look(const Frame *frame, const Curve *curve, const Summary *point);
Canvas frame_canvas(const Frame *frame, const Curve *curve);

/* Calls `draw` for each point that has a value. */
void frame_each_point(const Frame *frame,
                      void (*draw)(const Frame *, const Curve *, const Summary *));

/* A line from the point's lo to its hi, with caps of that length. */
void frame_draw_interval(const Frame *frame, const Canvas *canvas, double position,
                         const Summary *point, double cap, Pen pen);

#endif
