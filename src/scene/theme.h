/* The page's sizes, in points, and its neutral colours. */
#pragma once

#include "spec/settings.h"

typedef struct {
    double label_size, tick_size, letter_size;
    double line_width, axis_width, grid_width, edge_width;
    double marker_size; /* a diameter */
    double tick_length, tick_gap, margin;
    Color ink, soft_ink, grid;
} Theme;

Theme theme_for(const PageOptions *options);
