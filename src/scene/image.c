#include "scene/scene.h"

enum { CHANNELS = 4 };

/* Along a side cut into `old_count * new_count` slivers, how many two pixels have in common. */
static uint64_t overlap(size_t old_at, size_t old_count, size_t new_at, size_t new_count) {
    return size_min((old_at + 1) * new_count, (new_at + 1) * old_count) -
           size_max(old_at * new_count, new_at * old_count);
}

static uint32_t mean_pixel(const Image *old, const Image *resized, size_t column, size_t row) {
    uint64_t sums[CHANNELS] = {0};
    for (size_t y = row * old->rows / resized->rows; y * resized->rows < (row + 1) * old->rows;
         y++) {
        const uint64_t height = overlap(y, old->rows, row, resized->rows);
        for (size_t x = column * old->columns / resized->columns;
             x * resized->columns < (column + 1) * old->columns; x++) {
            const uint64_t area = height * overlap(x, old->columns, column, resized->columns);
            for (unsigned i = 0; i < CHANNELS; i++)
                sums[i] += area * (old->pixels[y * old->columns + x] >> 8 * i & 0xFF);
        }
    }
    const uint64_t whole = size_max(old->columns * old->rows, 1);
    uint32_t pixel = 0;
    for (unsigned i = 0; i < CHANNELS; i++)
        pixel |= (uint32_t)((sums[i] + whole / 2) / whole) << 8 * i;
    return pixel;
}

Image image_resized(Run *run, const Image *image, size_t columns, size_t rows) {
    const Image resized = {columns, rows, NEW_ARRAY(run, uint32_t, columns * rows)};
    for (size_t row = 0; row < rows; row++)
        for (size_t column = 0; column < columns; column++)
            resized.pixels[row * columns + column] = mean_pixel(image, &resized, column, row);
    return resized;
}

uint32_t *image_pixel(const Image *image, Rect bounds, Point point) {
    const size_t column = (size_t)((point.x - bounds.left) / rect_width(bounds) *
                                   (double)image->columns),
                 row = (size_t)((point.y - bounds.top) / rect_height(bounds) * (double)image->rows);
    return &image->pixels[size_min(row, image->rows - 1) * image->columns +
                          size_min(column, image->columns - 1)];
}
