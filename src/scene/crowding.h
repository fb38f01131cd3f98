/* A coarse map of the ink in a panel, for putting labels and the legend where they hide least. */
#pragma once

#include "scene/scene.h"

typedef struct {
    Rect area;
    float *ink;
    ARRAY(Rect) taken; /* by text, which nothing may cover */
} Crowding;

/* Maps the panel's data, reference lines and leaders. Its notes and legend take their places. */
Crowding crowding_of(Run *run, const Scene *scene, size_t panel, Rect area);

/* How much ink `rect` would cover; INFINITY if it leaves the area or meets a taken place. */
double crowding_cost(const Crowding *crowding, Rect rect);

/* Whether it would cover a line, a marker or a shape, beyond bands and reference lines. */
bool crowding_hides_data(const Crowding *crowding, Rect rect);

/* The colour of the panel's cell or bar at that point; white where there is none. */
Color cell_color_at(const Scene *scene, size_t panel, Point point);
