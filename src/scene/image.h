/* Images of cells, resized without losing any. */
#pragma once

#include "base/run.h"
#include "scene/geometry.h"

#include <stdint.h>

typedef struct {
    size_t columns, rows;
    uint32_t *pixels; /* 0xAARRGGBB with the colour multiplied by the alpha, from the top left */
} Image;

/* Each new pixel is the mean of the old ones that it covers, weighted by area. */
Image image_resized(Run *run, const Image *image, size_t columns, size_t rows);

/* The pixel at a point inside `bounds`, which the image fills. */
uint32_t *image_pixel(const Image *image, Rect bounds, Point point);
