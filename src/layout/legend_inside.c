#include "layout/steps.h"

#include "scene/crowding.h"

#include <math.h>

/* More ink than a whole panel holds. */
static const double NO_CORNER = 1e6, HIDES_DATA = 1e7;

typedef struct {
    LegendLayout legend;
    Rect box;
    size_t panel;
    double cost;
} Corner;

static void consider_corners(const Typesetter *typesetter, const Layout *layout, const Scene *scene,
                             const Legend *source, size_t index, Corner *best) {
    /* The places after the four corners are for when data or labels have taken those. */
    static const Point corners[] = {{1, 0},   {0, 0},    {0, 1},    {1, 1},    {1, 0.5},
                                    {0, 0.5}, {1, 0.25}, {1, 0.75}, {0.5, 0.5}};
    const double padding = 0.35 * typesetter->theme->tick_size;
    const Rect area = layout->plots[index].area, inner = rect_grown(area, -2 * padding);
    LegendLayout legend;
    if (!legend_fit_tall(typesetter, source, rect_width(inner), rect_height(inner), &legend))
        return;
    const Crowding crowding = crowding_of(typesetter->run, scene, index, area);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const Point corner = {inner.left + corners[i].x * (rect_width(inner) - legend.width),
                              inner.top + corners[i].y * (rect_height(inner) - legend.height)};
        const Rect box = {corner.x, corner.y, corner.x + legend.width, corner.y + legend.height};
        const double cost =
            crowding_cost(&crowding, rect_grown(box, padding)) + (i < 4 ? 0 : NO_CORNER) +
            (crowding_hides_data(&crowding, rect_grown(box, padding)) ? HIDES_DATA : 0);
        if (cost < best->cost)
            *best = (Corner){legend, box, index, cost};
    }
}

bool legend_draw_inside(const Typesetter *typesetter, const Canvas *page, const Layout *layout,
                        const Legend *legend, Flaws *flaws) {
    Corner best = {.cost = INFINITY};
    for (size_t i = legend->first_plot; i < legend->end_plot && best.cost > 0; i++)
        consider_corners(typesetter, layout, page->scene, legend, i, &best);
    if (!isfinite(best.cost))
        return false;
    flaws->is_covered[best.panel] |= best.cost >= HIDES_DATA;
    flaws->covered_plots += best.cost >= HIDES_DATA;
    draw_rect(&(Canvas){page->run, page->scene, best.panel, .series = NO_INDEX}, ROLE_BACKDROP,
              rect_grown(best.box, 0.35 * typesetter->theme->tick_size),
              (Paint){color_faded(COLOR_WHITE, 0.88),
                      {typesetter->theme->grid, .width = typesetter->theme->grid_width},
                      DASH_SOLID});
    legend_draw(page, typesetter->theme, &best.legend, rect_at(best.box, 0, 0));
    return true;
}
