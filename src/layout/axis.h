/* Chooses ticks whose labels fit an axis of a given length, and draws them. */
#pragma once

#include "layout/page/plan.h"
#include "layout/typesetter.h"
#include "scene/scale/ticks.h"

typedef enum { EDGE_BOTTOM, EDGE_LEFT, EDGE_RIGHT } AxisEdge;

typedef struct {
    const Typesetter *typesetter;
    const Axis *axis;
    AxisEdge edge;
    double length, room; /* as axis_fit was given them */
    Ticks ticks;
    TextBlock *labels; /* per tick */
    double angle;
    double drop;          /* of turned labels, so that the tallest's corner clears the axis */
    double depth;         /* of the ticks and their labels, away from the axis */
    double before, after; /* how far labels overhang its left or top end, and the other */
    TextBlock title;
} AxisLayout;

/* `room` is how deep category labels may be before they wrap. False if they cannot fit. */
bool axis_fit(const Typesetter *typesetter, const Axis *axis, AxisEdge edge, double length,
              double room, AxisLayout *layout);

/* The length that an upright axis would like, to name every category. */
double axis_wanted_length(const Typesetter *typesetter, const Axis *axis, double room);

void axis_draw_grid(const Canvas *canvas, const AxisLayout *layout, Rect area);

/* The ticks, their labels, and the title at `title_offset` from the axis. */
void axis_draw(const Canvas *canvas, const AxisLayout *layout, Rect area, double title_offset);
