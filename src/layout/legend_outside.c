/* Room for the legends that stand above, below or beside their panels. */
#include "layout/steps.h"

#include "base/number.h"

static const double LEGEND_GAP = 0.6;  /* in label sizes */
static const double SIDE_SHARE = 0.42; /* of the width, for a legend on the right */

static bool fit_at_side(Layout *layout, const Legend *legend, double width, LegendLayout *placed) {
    const PagePlan *plan = layout->plan;
    const double natural =
        (natural_height(layout) + 3 * plan->theme.label_size) * (double)plan->rows.count;
    const double height =
        plan->height > 0 ? plan->height - layout->top - layout->bottom : 1.5 * natural;
    const bool fits =
        legend_fit_tall(layout->typesetter, legend, width, height, placed) ||
        (plan->height <= 0 && legend_fit_tall(layout->typesetter, legend, width, INFINITY, placed));
    layout->right += placed->width + 1.5 * LEGEND_GAP * plan->theme.label_size;
    layout->side_height = placed->height;
    return fits;
}

bool fit_page_legend(Layout *layout) {
    const PagePlan *plan = layout->plan;
    const size_t last = plan->legends.count - 1;
    if (!plan->legends.count || !plan->legends.items[last].is_of_page ||
        plan->legends.items[last].place == LEGEND_INSIDE)
        return true;
    const Legend *legend = &plan->legends.items[last];
    LegendLayout *placed = &layout->legends[last];
    const double width = plan->width - 2 * plan->theme.margin;
    if (legend->place == LEGEND_RIGHT)
        return fit_at_side(layout, legend, SIDE_SHARE * width, placed);
    const bool fits = legend_fit_wide(layout->typesetter, legend, width, placed);
    placed->corner.y = layout->top;
    *(legend->place == LEGEND_TOP ? &layout->top : &layout->bottom) +=
        placed->height + LEGEND_GAP * plan->theme.label_size;
    return fits;
}

static bool fit_own_legend(Layout *layout, const Legend *legend, LegendLayout *placed) {
    GridLayout *grid = &layout->grid;
    const GridCells cells = plots_cells(legend_plots(layout->plan, legend));
    const double gap = LEGEND_GAP * layout->plan->theme.label_size;
    /* It has the room of its panels, and of the labels on their left. */
    Rect room = grid_plots_area(grid, legend_plots(layout->plan, legend));
    room.left -= grid->columns[cells.column].labels + grid->columns[cells.column].title;
    if (legend->place == LEGEND_RIGHT) {
        double *beside = &grid->columns[cells.end_column - 1].legend;
        const bool fits =
            legend_fit_tall(layout->typesetter, legend, SIDE_SHARE * (rect_width(room) + *beside),
                            rect_height(room), placed);
        grid_reserve(grid, beside, placed->width + gap);
        return fits;
    }
    const bool fits = legend_fit_wide(layout->typesetter, legend, rect_width(room), placed);
    grid_reserve(grid,
                 legend->place == LEGEND_TOP ? &grid->rows[cells.row].legend_above
                                             : &grid->rows[cells.end_row - 1].legend_below,
                 placed->height + gap);
    return fits;
}

bool fit_own_legends(Layout *layout) {
    for (size_t i = 0; i < layout->plan->legends.count; i++) {
        const Legend *legend = &layout->plan->legends.items[i];
        if (!legend->is_of_page && legend->place != LEGEND_INSIDE &&
            !fit_own_legend(layout, legend, &layout->legends[i]))
            return false;
    }
    return true;
}

/* Centred on the panels, as far as the page allows. One at the top has its `y` already. */
static Point page_corner(const Layout *layout, const LegendLayout *placed) {
    const PagePlan *plan = layout->plan;
    const double margin = plan->theme.margin;
    const Point centre = rect_at(
                    grid_area(&layout->grid, 0, plan->rows.count - 1, 0, plan->columns.count - 1),
                    0.5, 0.5),
                furthest = {plan->width - margin - placed->width,
                            layout->height - margin - placed->height};
    if (placed->source->place == LEGEND_RIGHT)
        return (Point){furthest.x,
                       number_clamp(centre.y - placed->height / 2, layout->top, furthest.y)};
    return (Point){number_clamp(centre.x - placed->width / 2, margin, furthest.x),
                   placed->source->place == LEGEND_TOP ? placed->corner.y : furthest.y};
}

static Point own_corner(const GridLayout *grid, const LegendLayout *placed) {
    const Legend *legend = placed->source;
    const GridCells cells = plots_cells(legend_plots(grid->plan, legend));
    const Rect area = grid_plots_area(grid, legend_plots(grid->plan, legend));
    const Point centre = rect_at(area, 0.5, 0.5);
    const double gap = LEGEND_GAP * grid->plan->theme.label_size,
                 left = fmin(centre.x - placed->width / 2, area.right - placed->width);
    const ColumnSpace *column = &grid->columns[cells.end_column - 1];
    const RowSpace *top = &grid->rows[cells.row], *bottom = &grid->rows[cells.end_row - 1];
    if (legend->place == LEGEND_RIGHT)
        return (Point){area.right + space_beside(column) + column->color_bar + gap,
                       centre.y - placed->height / 2};
    if (legend->place == LEGEND_TOP)
        return (Point){left, area.top - fmax(top->title, top->top_overhang) - top->heading -
                                 top->legend_above};
    return (Point){left, area.bottom + space_under(bottom) + gap};
}

void place_legends(Layout *layout) {
    for (size_t i = 0; i < layout->plan->legends.count; i++) {
        const Legend *legend = &layout->plan->legends.items[i];
        LegendLayout *placed = &layout->legends[i];
        if (legend->place != LEGEND_INSIDE)
            placed->corner = legend->is_of_page ? page_corner(layout, placed)
                                                : own_corner(&layout->grid, placed);
    }
}
