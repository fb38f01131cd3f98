/* The picture as a flat list of items, painted in order. Each has a role, so that tests and
 * label placement can ask what is where without looking at pixels. */
#pragma once

#include "scene/geometry.h"
#include "scene/text/typeset.h"
#include "spec/settings.h"

#include <stdint.h>

/* Images of cells, resized without losing any. */
typedef struct {
    size_t columns, rows;
    uint32_t *pixels; /* 0xAARRGGBB with the colour multiplied by the alpha, from the top left */
} Image;

/* Each new pixel is the mean of the old ones that it covers, weighted by area. */
Image image_resized(Run *run, const Image *image, size_t columns, size_t rows);

/* The pixel at a point inside `bounds`, which the image fills. */
uint32_t *image_pixel(const Image *image, Rect bounds, Point point);

#define NO_INDEX SIZE_MAX

typedef enum {
    ROLE_PANEL, /* the plotting area itself, which is not painted */
    ROLE_GRID,
    ROLE_AXIS,
    ROLE_X_TICK, /* along the bottom */
    ROLE_Y_TICK, /* along the left */
    ROLE_X_TICK_LABEL,
    ROLE_Y_TICK_LABEL,
    ROLE_HEADING, /* titles, captions and axis labels */
    ROLE_BAND,
    ROLE_TRACE,
    ROLE_DATA,
    ROLE_DETAIL, /* markers, error bars, whiskers, medians */
    ROLE_REFERENCE,
    ROLE_NOTE,
    ROLE_BACKDROP,
    ROLE_LEGEND_KEY,
    ROLE_LEGEND_LABEL,
    ROLE_COLOR_BAR,
    ROLE_SECOND_AXIS, /* its ticks and their labels */
} Role;

typedef struct {
    Color color; /* invisible for no line */
    double width;
    Dash dash;
    bool round; /* joins, and the caps of a solid line */
    struct {
        unsigned turn, turns;
    } stripes; /* it draws one stripe in so many, in place of its dash; or both are 0 */
} Pen;

typedef struct {
    Color fill;
    Pen pen;
    Dash hatch; /* each dash but solid has a hatching that stands for it on a filled shape */
} Paint;

typedef enum { ITEM_LINE, ITEM_POLYGON, ITEM_MARKERS, ITEM_TEXT, ITEM_IMAGE } ItemKind;

typedef struct {
    ItemKind kind;
    Role role;
    size_t panel, series; /* or NO_INDEX */
    bool clipped;
    Rect clip;
    Paint paint;
    Points points; /* vertices, markers' centres, or a text's top left corner */
    Marker marker;
    bool is_cloud; /* markers with no edge, so many that each byte counts */
    double size;   /* a marker's diameter */
    double angle;  /* of text, in radians anticlockwise about its corner */
    TextBlock text;
    double anchor; /* the share of its width by which text was placed */
    Image image;
    Rect bounds; /* of an image */
} Item;

typedef struct {
    double width, height;
    bool transparent;
    const char *title, *description;
    ARRAY(Item) items;
} Scene;

/* Copies the items of `part`, so that nothing in the copies points into it. */
void scene_paste(Run *run, Scene *scene, const Scene *part, Point corner, double scale);

/* Where items go, and what they belong to. It is copied and changed freely. */
typedef struct {
    Run *run;
    Scene *scene;
    size_t panel, series;
    bool clipped;
    Rect clip;
} Canvas;

/* Shapes are cut to the canvas' clip. A marker is whole if its centre is inside, else left out. */
void draw_line(const Canvas *canvas, Role role, const Point *points, size_t count, Pen pen);
void draw_segment(const Canvas *canvas, Role role, Point from, Point to, Pen pen);
void draw_polygon(const Canvas *canvas, Role role, const Point *points, size_t count, Paint paint);
void draw_rect(const Canvas *canvas, Role role, Rect rect, Paint paint);
void draw_markers(const Canvas *canvas, Role role, const Point *centres, size_t count,
                  Marker marker, double size, Paint paint);
/* Markers that are known to lie inside the clip, and may be very many. */
void draw_dots(const Canvas *canvas, Role role, const Point *centres, size_t count, Marker marker,
               double size, Color color);
void draw_image(const Canvas *canvas, Role role, Rect bounds, Image image);

/* Puts the point of `text` at the shares `across` and `down` of its size on `at`. */
typedef struct {
    Point at;
    double across, down, angle;
} Anchor;

void draw_text(const Canvas *canvas, Role role, const TextBlock *text, Anchor anchor, Color color);

/* The lengths of a dash's strokes and gaps; returns how many. */
enum { MOST_DASH_LENGTHS = 6 };
size_t dash_lengths(Pen pen, double lengths[MOST_DASH_LENGTHS]);

/* The page's sizes, in points, and its neutral colours. */
typedef struct {
    double label_size, tick_size, letter_size;
    double line_width, axis_width, grid_width, edge_width;
    double marker_size; /* a diameter */
    double tick_length, tick_gap, margin;
    Color ink, soft_ink, grid;
} Theme;

Theme theme_for(const PageOptions *options);
