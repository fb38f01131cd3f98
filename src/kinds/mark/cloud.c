#include "kinds/mark/cloud.h"

#include "base/hash.h"

/* On a page. A dot takes about 15 bytes of a PDF, and another marker up to 60. */
static const double MOST_DOTS = 70000, MOST_SHAPES = 24000;

static const double FEW_DOTS = 100, FAINTEST = 0.22, STRONGEST = 0.85;

/* Dots are painted in this many shuffled rounds, so that no series lies on top of all others. Those
 * of one round and look are one shape, and do not darken each other. */
enum { ROUNDS = 12, SHADES = 12 };

static uint64_t place_hash(Point at) {
    return hash_combine(double_bits(at.x), double_bits(at.y));
}

static bool has_shapes(const Frame *frame) {
    FOR_EACH(const Curve, curve, *frame->curves)
        if (curve_style(frame, curve)->marker > MARKER_CIRCLE)
            return true;
    return false;
}

Cloud cloud_create(const Frame *frame, double size, size_t crowd) {
    const Scene *scene = frame->canvas.scene;
    const double excess = fmax((double)crowd / FEW_DOTS, 1);
    Cloud cloud = {frame, size * fmax(pow(excess, -0.15), 0.42),
                   fmax(STRONGEST * pow(excess, -0.2), FAINTEST)};
    const double pitch =
        sqrt(scene->width * scene->height / (has_shapes(frame) ? MOST_SHAPES : MOST_DOTS));
    const size_t columns = (size_t)(rect_width(frame->area) / pitch) + 1,
                 rows = (size_t)(rect_height(frame->area) / pitch) + 1;
    if (curves_count_points(frame->curves) > columns * rows) {
        cloud.pitch = pitch;
        cloud.size = fmax(cloud.size, 1.7 * pitch);
        cloud.columns = columns;
        cloud.rows = rows;
        cloud.dots.items = NEW_ARRAY(frame->canvas.run, Dot, cloud.dots.count = columns * rows);
    }
    return cloud;
}

/* A cell's dot is one of its own, chosen as if at random but whatever their order. */
void cloud_add(Cloud *cloud, Point at, size_t look) {
    const Rect area = cloud->frame->area;
    if (!rect_holds(rect_grown(area, 1e-6), at))
        return;
    if (cloud->pitch <= 0) {
        PUSH(cloud->frame->canvas.run, cloud->dots, (Dot){at, (uint32_t)look, 1});
        return;
    }
    const size_t column = (size_t)(fabs(at.x - area.left) / cloud->pitch),
                 row = (size_t)(fabs(at.y - area.top) / cloud->pitch);
    Dot *dot = &cloud->dots.items[size_min(row, cloud->rows - 1) * cloud->columns +
                                  size_min(column, cloud->columns - 1)];
    if (!dot->count++ ||
        hash_combine(place_hash(at), look) < hash_combine(place_hash(dot->at), dot->look))
        *dot = (Dot){at, (uint32_t)look, dot->count};
}

typedef struct {
    uint32_t round, look, shade;
    Point at;
} Painted;

static int compare_batches(const Painted *a, const Painted *b) {
    if (a->round != b->round)
        return a->round < b->round ? -1 : 1;
    if (a->look != b->look)
        return a->look < b->look ? -1 : 1;
    return a->shade < b->shade ? -1 : a->shade > b->shade;
}

static int compare_painted(const void *left, const void *right) {
    const Painted *a = left, *b = right;
    const int order = compare_batches(a, b);
    if (order)
        return order;
    if (a->at.x != b->at.x)
        return a->at.x < b->at.x ? -1 : 1;
    return a->at.y < b->at.y ? -1 : a->at.y > b->at.y;
}

typedef ARRAY(Painted) Paintings;

/* The shade grows as the square root of the count, which shows both a core and its outskirts. */
static Paintings in_painting_order(const Cloud *cloud) {
    Paintings order = {0};
    double most = 2;
    FOR_EACH(const Dot, dot, cloud->dots)
        most = fmax(most, dot->count);
    FOR_EACH(const Dot, dot, cloud->dots) {
        if (!dot->count)
            continue;
        const long shade = lround((SHADES - 1) * (sqrt(dot->count) - 1) / (sqrt(most) - 1));
        PUSH(cloud->frame->canvas.run, order,
             (Painted){(uint32_t)(place_hash(dot->at) % ROUNDS), dot->look, (uint32_t)shade,
                       dot->at});
    }
    SORT(order, compare_painted);
    return order;
}

void cloud_draw(Cloud *cloud, Role role) {
    Canvas canvas = cloud->frame->canvas;
    const Paintings order = in_painting_order(cloud);
    Points batch = {0};
    for (size_t i = 0; i < order.count; i++) {
        const Painted *dot = &order.items[i];
        PUSH(canvas.run, batch, dot->at);
        if (i + 1 < order.count && compare_batches(dot, dot + 1) == 0)
            continue;
        const DotLook *look = &cloud->looks.items[dot->look];
        const double alpha = cloud->alpha + (STRONGEST - cloud->alpha) * dot->shade / (SHADES - 1);
        canvas.series = look->series;
        draw_dots(&canvas, role, batch.items, batch.count, look->marker, cloud->size,
                  color_faded(look->color, alpha));
        batch.count = 0;
    }
    run_release(canvas.run, batch.items);
    run_release(canvas.run, order.items);
    run_release(canvas.run, cloud->dots.items);
    run_release(canvas.run, cloud->looks.items);
}
