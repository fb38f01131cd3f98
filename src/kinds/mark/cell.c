/* A cell for each x and series, coloured by its y. */
#include "kinds/mark/mark.h"

/* Up to this many cells are rectangles; more are an image, which stays small. */
enum { MOST_VECTOR_CELLS = 4096 };

/* In points. Rectangles thinner than a printer's dot let the page show through. */
static const double THINNEST_VECTOR_CELL = 0.25;

static const uint32_t OPAQUE = 0xFF000000;

/* The categories in view along one axis. */
typedef struct {
    double first, last;
} Window;

static Window window_of(const Scale *scale) {
    return (Window){fmax(floor(scale->low + 0.5), 0),
                    fmin(ceil(scale->high - 0.5), (double)scale->categories->count - 1)};
}

/* The cells as they lie on the page, so that neither way of drawing them knows of flips. */
static Image gather_cells(const Frame *frame, Window xs, Window rows, Rect bounds) {
    const size_t along = (size_t)(xs.last - xs.first + 1),
                 across = (size_t)(rows.last - rows.first + 1);
    const ColorScale *colors = frame->chart_style->colors;
    Image image = {.columns = frame->horizontal ? across : along,
                   .rows = frame->horizontal ? along : across};
    image.pixels = NEW_ARRAY(frame->canvas.run, uint32_t, along * across);
    FOR_EACH(const Curve, curve, *frame->curves) {
        for (size_t j = 0; j < curve->count; j++) {
            const DataPoint *point = &curve->points[j];
            const Point centre = frame_point(frame, point->x, (double)curve->series);
            const bool has_color = point->count && !(colors->scale.log && point->y <= 0);
            if (has_color && rect_holds(bounds, centre))
                *image_pixel(&image, bounds, centre) =
                    OPAQUE | color_to_hex(color_scale_at(colors, point->y));
        }
    }
    return image;
}

/* Antialiasing leaves a pale seam between rectangles that only touch. So each cell reaches half
 * way under its neighbours to the right and below, which are painted later. It tapers
 * there, or its colour would bleed through along their other edges. */
static void draw_cell(const Frame *frame, const Image *image, Rect bounds, size_t column,
                      size_t row) {
    const uint32_t *pixel = &image->pixels[row * image->columns + column];
    const double width = 1 / (double)image->columns, height = 1 / (double)image->rows;
    const double right = column + 1 < image->columns && pixel[1] ? 1.5 : 1;
    const double below = row + 1 < image->rows && pixel[image->columns] ? 1.5 : 1;
    const bool corner = right > 1 && below > 1 && pixel[image->columns + 1];
    const double diagonal = corner ? 1.5 : 1;
    const Point shape[] = {{0, 0},       {1, 0}, {right, 0.5}, {diagonal, diagonal},
                           {0.5, below}, {0, 1}};
    Point outline[COUNT_OF(shape)];
    for (size_t i = 0; i < COUNT_OF(shape); i++)
        outline[i] = rect_at(bounds, ((double)column + shape[i].x) * width,
                             ((double)row + shape[i].y) * height);
    if (*pixel)
        draw_polygon(&frame->canvas, ROLE_DATA, outline, COUNT_OF(outline),
                     (Paint){.fill = color_from_hex(*pixel)});
}

static void draw(const Frame *frame) {
    const Window xs = window_of(frame->position), rows = window_of(frame->value);
    if (xs.last < xs.first)
        return;
    const Rect bounds =
        frame_rect(frame, xs.first - 0.5, xs.last + 0.5, rows.first - 0.5, rows.last + 0.5);
    const Image image = gather_cells(frame, xs, rows, bounds);
    const size_t cells = image.columns * image.rows;
    size_t filled = 0;
    while (filled < cells && image.pixels[filled])
        filled++;
    /* Hatching shows through where cells are missing; white would pass for a ramp's middle. */
    if (filled < cells)
        draw_rect(&frame->canvas, ROLE_GRID, bounds,
                  (Paint){.fill = color_faded(COLOR_WHITE, 0), .hatch = DASH_DASHED});
    const bool is_image = cells > MOST_VECTOR_CELLS ||
                          rect_width(bounds) < THINNEST_VECTOR_CELL * (double)image.columns ||
                          rect_height(bounds) < THINNEST_VECTOR_CELL * (double)image.rows;
    if (is_image)
        draw_image(&frame->canvas, ROLE_DATA, bounds, image);
    for (size_t i = 0; !is_image && i < cells; i++)
        draw_cell(frame, &image, bounds, i % image.columns, i / image.columns);
}

const Mark MARK_cell = {
    .draw = draw,
    .depth = DEPTH_BACKGROUND,
    .options = "values|text|flip-rows",
    .value_labels = LABELS_IN_CELLS,
    .y_words = "Colours",
    .encoding = &AS_COLORS,
    .needs_categories = true,
    .noun = "cell",
};
