/* Many dots in one panel. The more there are, the smaller and fainter. Beyond what a small file
 * holds, one dot stands for all in each cell of a fine grid, and is as dark as they are many. */
#pragma once

#include "kinds/mark/frame.h"

typedef struct {
    Color color;
    Marker marker;
    size_t series;
} DotLook;

typedef struct {
    Point at;
    uint32_t look;  /* an index */
    uint32_t count; /* of the dots that it stands for; 0 for an empty cell */
} Dot;

typedef struct {
    const Frame *frame;
    double size, alpha;
    double pitch; /* of the grid; 0 if every dot is kept */
    size_t columns, rows;
    ARRAY(DotLook) looks;
    ARRAY(Dot) dots;
} Cloud;

/* For all points of the frame's curves. A few have `size`, and `crowd` says how few they look. */
Cloud cloud_create(const Frame *frame, double size, size_t crowd);

/* `look` is a place in `looks`, which the caller fills. */
void cloud_add(Cloud *cloud, Point at, size_t look);

/* Draws it, and releases it. */
void cloud_draw(Cloud *cloud, Role role);
