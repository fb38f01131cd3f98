#include "layout/steps.h"

/* More ink than a whole panel holds. */
static const double NO_CORNER = 1e6, HIDES_DATA = 1e7;

static const double PADDING = 0.35; /* in tick sizes */

typedef struct {
    LegendLayout legend;
    Rect box; /* with its padding */
    size_t panel;
    double cost;
} Corner;

static void consider_corners(const Layout *layout, const Scene *scene, const Legend *source,
                             size_t index, Corner *best) {
    /* The places after the four corners are for when data or labels have taken those. */
    static const Point corners[] = {{1, 0},   {0, 0},    {0, 1},    {1, 1},    {1, 0.5},
                                    {0, 0.5}, {1, 0.25}, {1, 0.75}, {0.5, 0.5}};
    const double padding = PADDING * layout->plan->theme.tick_size;
    const Rect area = layout->plots[index].area, inner = rect_grown(area, -2 * padding);
    LegendLayout legend;
    if (!legend_fit_tall(layout->typesetter, source, rect_width(inner), rect_height(inner),
                         &legend))
        return;
    const Crowding crowding = crowding_of(layout->typesetter->run, scene, index, area);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const Point at = legend.corner =
            (Point){inner.left + corners[i].x * (rect_width(inner) - legend.width),
                    inner.top + corners[i].y * (rect_height(inner) - legend.height)};
        const Rect box =
            rect_grown((Rect){at.x, at.y, at.x + legend.width, at.y + legend.height}, padding);
        const double cost = crowding_cost(&crowding, box) + (i < 4 ? 0 : NO_CORNER) +
                            (crowding_hides_data(&crowding, box) ? HIDES_DATA : 0);
        if (cost < best->cost)
            *best = (Corner){legend, box, index, cost};
    }
}

/* To the right of the last panel, and under any axis that hangs there. */
static Rect empty_cells(const Layout *layout) {
    const PagePlan *plan = layout->plan;
    const Plot *last = &plan->plots.items[plan->plots.count - 1];
    const double size = plan->theme.label_size;
    Rect area = grid_area(&layout->grid, last->row, last->last_row, last->last_column + 1,
                          plan->columns.count - 1);
    area.left -= layout->grid.columns[last->last_column + 1].labels;
    for (const PlotLayout *plot = layout->plots; plot < layout->plots + plan->plots.count; plot++)
        if (plot->hangs)
            area.top = fmax(area.top, plot->area.bottom + plot->bottom.depth +
                                          plot->bottom.title.height + size);
    area.bottom += layout->grid.rows[last->last_row].labels;
    return area;
}

static bool draw_in_gap(const Canvas *page, const Layout *layout, const Legend *source) {
    const Rect area = empty_cells(layout);
    LegendLayout legend;
    if (!legend_fit_tall(layout->typesetter, source, rect_width(area), rect_height(area), &legend))
        return false;
    const Point centre = rect_at(area, 0.5, 0.5);
    legend.corner = (Point){centre.x - legend.width / 2, centre.y - legend.height / 2};
    legend_draw(page, &legend);
    return true;
}

bool legend_draw_inside(const Canvas *page, const Layout *layout, const Legend *legend,
                        Flaws *flaws) {
    if (legend->fills_gap) {
        flaws->covered_plots += !draw_in_gap(page, layout, legend);
        return true;
    }
    Corner best = {.cost = INFINITY};
    for (size_t i = legend->first_plot; i < legend->end_plot && best.cost > 0; i++)
        consider_corners(layout, page->scene, legend, i, &best);
    if (!isfinite(best.cost))
        return false;
    flaws->is_covered[best.panel] |= best.cost >= HIDES_DATA;
    flaws->covered_plots += best.cost >= HIDES_DATA;
    const Theme *theme = &layout->plan->theme;
    const Paint paint = {color_faded(COLOR_WHITE, 0.88),
                         .pen = {theme->grid, .width = theme->grid_width}};
    draw_rect(&(Canvas){page->run, page->scene, best.panel, .series = NO_INDEX}, ROLE_BACKDROP,
              best.box, paint);
    legend_draw(page, &best.legend);
    return true;
}
