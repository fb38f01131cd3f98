/* Room for the legends that stand above, below or beside their panels. */
#include "layout/steps.h"

#include "base/number.h"

#include <math.h>

static const double LEGEND_GAP = 0.6;  /* in label sizes */
static const double SIDE_SHARE = 0.42; /* of the width, for a legend on the right */

static bool fit_at_side(Fitter *fitter, const Legend *legend, double width, LegendLayout *placed) {
    const PagePlan *plan = fitter->plan;
    const double natural =
        (natural_height(fitter) + 3 * plan->theme.label_size) * (double)plan->rows.count;
    const double height =
        plan->height > 0 ? plan->height - fitter->top - fitter->bottom : 1.5 * natural;
    const bool fits =
        legend_fit_tall(fitter->typesetter, legend, width, height, placed) ||
        (plan->height <= 0 && legend_fit_tall(fitter->typesetter, legend, width, INFINITY, placed));
    fitter->right += placed->width + 1.5 * LEGEND_GAP * plan->theme.label_size;
    fitter->layout->side_height = placed->height;
    return fits;
}

bool fit_page_legend(Fitter *fitter) {
    const PagePlan *plan = fitter->plan;
    const size_t last = plan->legends.count - 1;
    if (!plan->legends.count || !plan->legends.items[last].is_of_page ||
        plan->legends.items[last].place == LEGEND_INSIDE)
        return true;
    const Legend *legend = &plan->legends.items[last];
    LegendLayout *placed = &fitter->layout->legends[last];
    const double width = plan->width - 2 * plan->theme.margin;
    if (legend->place == LEGEND_RIGHT)
        return fit_at_side(fitter, legend, SIDE_SHARE * width, placed);
    const bool fits = legend_fit_wide(fitter->typesetter, legend, width, placed);
    fitter->layout->legend_corners[last].y = fitter->top;
    *(legend->place == LEGEND_TOP ? &fitter->top : &fitter->bottom) +=
        placed->height + LEGEND_GAP * plan->theme.label_size;
    return fits;
}

/* Its panels, and the labels on their left. */
static Rect room_of(const GridLayout *grid, const Legend *legend) {
    Rect area = grid_plots_area(grid, legend->first_plot, legend->end_plot);
    const ColumnSpace *column =
        &grid->columns[plots_cells(grid->plan, legend->first_plot, legend->end_plot).column];
    area.left -= column->labels + column->title;
    return area;
}

static bool fit_own_legend(const Fitter *fitter, const Legend *legend, LegendLayout *placed) {
    GridLayout *grid = &fitter->layout->grid;
    const GridCells cells = plots_cells(fitter->plan, legend->first_plot, legend->end_plot);
    const Rect room = room_of(grid, legend);
    const double gap = LEGEND_GAP * fitter->plan->theme.label_size;
    ColumnSpace *column = &grid->columns[cells.end_column - 1];
    if (legend->place == LEGEND_RIGHT
            ? !legend_fit_tall(fitter->typesetter, legend,
                               SIDE_SHARE * (rect_width(room) + column->legend), rect_height(room),
                               placed)
            : !legend_fit_wide(fitter->typesetter, legend, rect_width(room), placed))
        return false;
    if (legend->place == LEGEND_RIGHT)
        grid_reserve(grid, &column->legend, placed->width + gap);
    else
        grid_reserve(grid,
                     legend->place == LEGEND_TOP ? &grid->rows[cells.row].legend_above
                                                 : &grid->rows[cells.end_row - 1].legend_below,
                     placed->height + gap);
    return true;
}

bool fit_own_legends(const Fitter *fitter) {
    for (size_t i = 0; i < fitter->plan->legends.count; i++) {
        const Legend *legend = &fitter->plan->legends.items[i];
        if (!legend->is_of_page && legend->place != LEGEND_INSIDE &&
            !fit_own_legend(fitter, legend, &fitter->layout->legends[i]))
            return false;
    }
    return true;
}

/* Centred on the panels, as far as the page allows. One at the top has its `y` already. */
static Point page_corner(const Fitter *fitter, const LegendLayout *placed, double y) {
    const PagePlan *plan = fitter->plan;
    const double margin = plan->theme.margin;
    const Point centre = rect_at(grid_area(&fitter->layout->grid, 0, plan->rows.count - 1, 0,
                                           plan->columns.count - 1),
                                 0.5, 0.5),
                furthest = {plan->width - margin - placed->width,
                            fitter->layout->height - margin - placed->height};
    if (placed->source->place == LEGEND_RIGHT)
        return (Point){furthest.x,
                       number_clamp(centre.y - placed->height / 2, fitter->top, furthest.y)};
    return (Point){number_clamp(centre.x - placed->width / 2, margin, furthest.x),
                   placed->source->place == LEGEND_TOP ? y : furthest.y};
}

static Point own_corner(const GridLayout *grid, const LegendLayout *placed) {
    const Legend *legend = placed->source;
    const GridCells cells = plots_cells(grid->plan, legend->first_plot, legend->end_plot);
    const Rect area = grid_plots_area(grid, legend->first_plot, legend->end_plot);
    const Point centre = rect_at(area, 0.5, 0.5);
    const double gap = LEGEND_GAP * grid->plan->theme.label_size,
                 left = fmin(centre.x - placed->width / 2, area.right - placed->width);
    const ColumnSpace *column = &grid->columns[cells.end_column - 1];
    const RowSpace *top = &grid->rows[cells.row], *bottom = &grid->rows[cells.end_row - 1];
    if (legend->place == LEGEND_RIGHT)
        return (Point){area.right + space_beside(column) + column->color_bar + gap,
                       centre.y - placed->height / 2};
    return (Point){left, legend->place == LEGEND_TOP
                             ? area.top - fmax(top->title, top->top_overhang) - top->heading -
                                   top->legend_above
                             : area.bottom + space_under(bottom) + gap};
}

void place_legends(const Fitter *fitter) {
    Layout *layout = fitter->layout;
    for (size_t i = 0; i < fitter->plan->legends.count; i++) {
        const Legend *legend = &fitter->plan->legends.items[i];
        if (legend->place != LEGEND_INSIDE)
            layout->legend_corners[i] =
                legend->is_of_page
                    ? page_corner(fitter, &layout->legends[i], layout->legend_corners[i].y)
                    : own_corner(&layout->grid, &layout->legends[i]);
    }
}
