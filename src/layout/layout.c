#include "layout/layout.h"

#include "base/bounds.h"
#include "base/number.h"

#include <math.h>

enum { MOST_ROUNDS = 30 };

/* In label sizes. */
static const double NARROWEST_PANEL = 3.2, LOWEST_PANEL = 2.6, TITLE_SCALE = 1.12, LEGEND_GAP = 0.6;
static const double COLOR_BAR_GAP = 0.7, COLOR_BAR_WIDTH = 0.8, LONGEST_COLOR_BAR = 22;
static const double LARGEST_SQUARE = 20;

typedef struct {
    const Typesetter *typesetter;
    const PagePlan *plan;
    Layout *layout;
    double stretch;
    double top, bottom, right; /* what the title and the legend take at the page's edges */
} Fitter;

static double cell_width(const Fitter *fitter, const Plot *plot) {
    const PagePlan *plan = fitter->plan;
    const GridColumn *own = &plan->columns.items[plot->column];
    double weight = 0;
    for (size_t i = 0; i < plan->columns.count; i++)
        weight += plan->columns.items[i].strip == own->strip ? plan->columns.items[i].weight : 0;
    return (plan->width - fitter->right) * own->weight / weight;
}

/* How wide the names of categories on the left may be. Panels that share them share the cost. */
static double name_room(const Fitter *fitter, const Plot *plot) {
    const PagePlan *plan = fitter->plan;
    size_t columns = 0;
    for (size_t i = 0; i < plan->regions.count; i++)
        if (plan->regions.items[i].source->chart == plot->chart &&
            plan->regions.items[i].row == plan->regions.items[plot->region].row)
            columns += plan->regions.items[i].columns;
    return 0.36 * cell_width(fitter, plot) *
           sqrt(left_axis(plot)->group == NO_INDEX ? 1 : (double)columns);
}

static double with_gap(const Fitter *fitter, const TextBlock *text) {
    return text->runs.count ? text->height + heading_gap(fitter->typesetter->theme) : 0;
}

/* The parts of a plot that depend on its width. */
static bool fit_across(const Fitter *fitter, const Plot *plot, PlotLayout *placed) {
    const Typesetter *typesetter = fitter->typesetter;
    GridLayout *grid = &fitter->layout->grid;
    ColumnSpace *column = &grid->columns[plot->column];
    RowSpace *above = &grid->rows[plot->row], *below = &grid->rows[plot->last_row];
    const double size = typesetter->theme->label_size;
    const double room =
        fitter->plan->height > 0
            ? fmin(12 * size, 0.35 * fitter->plan->height / (double)fitter->plan->rows)
            : 12 * size;
    if (!axis_fit(typesetter, bottom_axis(plot), EDGE_BOTTOM, column->width, room,
                  &placed->bottom) ||
        !set_within(typesetter, &plot->letter, TITLE_SCALE * size, column->width,
                    &placed->letter) ||
        !set_within(typesetter, &plot->title, size, column->width, &placed->title) ||
        !set_within(typesetter, &plot->caption, size, column->width, &placed->caption))
        return false;
    grid_reserve(grid, &above->title, with_gap(fitter, &placed->title));
    grid_reserve(grid, &below->caption,
                 placed->caption.runs.count
                     ? with_gap(fitter, &placed->caption) + heading_gap(typesetter->theme) / 2
                     : 0);
    grid_reserve(grid, &column->right_overhang, placed->bottom.after);
    grid_reserve(
        grid, &column->left_overhang,
        fmax(placed->bottom.before,
             placed->letter.runs.count ? placed->letter.width + typesetter->theme->tick_gap : 0));
    /* Above an empty cell, a short axis can hang into it. */
    const Region *region = &fitter->plan->regions.items[plot->region];
    placed->hangs =
        plot->last_row + 1 < region->row + region->rows && !plot->chart->points.row &&
        !plan_neighbour(fitter->plan, plot, 0, 1) && label_is_empty(&plot->caption) &&
        placed->bottom.angle == 0 &&
        placed->bottom.depth + with_gap(fitter, &placed->bottom.title) < (LOWEST_PANEL + 1) * size;
    grid_reserve(grid, &below->labels,
                 placed->hangs ? typesetter->theme->tick_length : placed->bottom.depth);
    grid_reserve(grid, &below->axis_title,
                 placed->hangs ? 0 : with_gap(fitter, &placed->bottom.title));
    return true;
}

static bool fit_second_axis(const Fitter *fitter, const Plot *plot, PlotLayout *placed) {
    GridLayout *grid = &fitter->layout->grid;
    if (!axis_fit(fitter->typesetter, &plot->second, EDGE_RIGHT, rect_height(placed->area), 0,
                  &placed->right))
        return false;
    grid_reserve(grid, &grid->columns[plot->column].second_axis,
                 placed->right.depth + with_gap(fitter, &placed->right.title));
    grid_reserve(grid, &grid->rows[plot->row].top_overhang, placed->right.before);
    grid_reserve(grid, &grid->rows[plot->last_row].labels, placed->right.after);
    return true;
}

/* The parts that depend on its height. */
static bool fit_down(const Fitter *fitter, const Plot *plot, PlotLayout *placed) {
    GridLayout *grid = &fitter->layout->grid;
    ColumnSpace *column = &grid->columns[plot->column];
    placed->area = grid_area(grid, plot->row, plot->last_row, plot->column, plot->column);
    const double height = rect_height(placed->area);
    if (!axis_fit(fitter->typesetter, left_axis(plot), EDGE_LEFT, height, name_room(fitter, plot),
                  &placed->left) ||
        !set_within(fitter->typesetter, &plot->side_title, fitter->typesetter->theme->label_size,
                    height, &placed->side_title))
        return false;
    grid_reserve(grid, &column->labels, placed->left.depth);
    grid_reserve(grid, &column->title, with_gap(fitter, &placed->left.title));
    grid_reserve(grid, &column->side_title, with_gap(fitter, &placed->side_title));
    grid_reserve(grid, &grid->rows[plot->row].top_overhang, placed->left.before);
    if (placed->letter.runs.count)
        grid_reserve(grid, &grid->rows[plot->row].top_overhang,
                     placed->letter.height +
                         fmax(heading_gap(fitter->typesetter->theme), placed->left.before));
    grid_reserve(grid, &grid->rows[plot->last_row].labels, placed->left.after);
    return !plot->chart->second || fit_second_axis(fitter, plot, placed);
}

static bool fit_region(const Fitter *fitter, const Region *region, RegionLayout *placed) {
    GridLayout *grid = &fitter->layout->grid;
    const double size = fitter->typesetter->theme->label_size;
    const size_t last_row = region->row + region->rows - 1,
                 last_column = region->column + region->columns - 1;
    const Rect area = placed->area =
        grid_area(grid, region->row, last_row, region->column, last_column);
    if (!set_within(fitter->typesetter, &region->heading, size, rect_width(area), &placed->heading))
        return false;
    grid_reserve(grid, &grid->rows[region->row].heading, with_gap(fitter, &placed->heading));
    if (!region->colors)
        return true;
    ColumnSpace *column = &grid->columns[last_column];
    const double left = area.right + space_beside(column) + COLOR_BAR_GAP * size;
    const double whole = fmin(rect_height(area), LONGEST_COLOR_BAR * size);
    placed->color_tip = fmin(COLOR_BAR_WIDTH * size, whole / 8);
    const double above = region->colors->has_higher ? placed->color_tip : 0,
                 length = whole - above - (region->colors->has_lower ? placed->color_tip : 0),
                 top = area.top + (rect_height(area) - whole) / 2 + above;
    placed->color_bar = (Rect){left, top, left + COLOR_BAR_WIDTH * size, top + length};
    if (!axis_fit(fitter->typesetter, &region->color_axis, EDGE_RIGHT, length, 0,
                  &placed->color_axis))
        return false;
    grid_reserve(grid, &column->color_bar,
                 (COLOR_BAR_GAP + COLOR_BAR_WIDTH) * size + placed->color_axis.depth +
                     with_gap(fitter, &placed->color_axis.title));
    grid_reserve(grid, &grid->rows[region->row].top_overhang, placed->color_axis.before);
    grid_reserve(grid, &grid->rows[last_row].labels, placed->color_axis.after);
    return true;
}

/* A pleasant height for the panels' width, or more where titles and categories call for it. */
static double natural_height(const Fitter *fitter) {
    const Typesetter *typesetter = fitter->typesetter;
    const PagePlan *plan = fitter->plan;
    const double size = plan->theme.label_size;
    double height = 0;
    for (size_t i = 0; i < plan->plots.count; i++) {
        const Plot *plot = &plan->plots.items[i];
        const Axis *axis = left_axis(plot);
        const double span = (double)(plot->last_row - plot->row + 1);
        const double pleasant =
            fmin(0.36 * cell_width(fitter, plot) + 5.4 * size, 19 * size) * (plan->rows > 2   ? 0.74
                                                                             : plan->rows > 1 ? 0.82
                                                                                              : 1);
        const double title =
            typeset(typesetter->run, typesetter->measurer, &axis->title, (TextStyle){size, 0, 0})
                .width +
            size / 2;
        double wanted = fmax(
            pleasant, title <= 1.4 * pleasant ? title : fmin(title / 2 + 3 * size, 1.4 * pleasant));
        if (axis->scale.categories) {
            const double lanes = (double)plot->chart->lanes,
                         categories = axis->scale.high - axis->scale.low;
            wanted = fmin(wanted, fmax(categories * (1.6 + lanes) * size,
                                       fmax(fmin(title, wanted), 6 * size)));
            wanted = fmax(wanted, plot->chart->encoding->filled
                                      ? fmin(categories * (0.3 + 0.6 * lanes), 60) * size
                                      : 0);
        }
        height = fmax(height,
                      fmax(wanted, axis_wanted_length(typesetter, axis, name_room(fitter, plot))) /
                          span);
    }
    LegendLayout legend;
    if (plan->legend.count && plan->options->legend == LEGEND_INSIDE &&
        legend_fit_wide(typesetter, plan, 0.7 * cell_width(fitter, plan->plots.items), &legend))
        height = fmax(height, legend.height + 2 * size);
    return height * fitter->stretch;
}

static bool fit_legend(Fitter *fitter) {
    const PagePlan *plan = fitter->plan;
    const LegendPlace place = plan->options->legend;
    LegendLayout *legend = &fitter->layout->legend;
    const double gap = LEGEND_GAP * plan->theme.label_size,
                 width = plan->width - 2 * plan->theme.margin;
    if (!plan->legend.count || place == LEGEND_INSIDE)
        return true;
    if (place == LEGEND_RIGHT) {
        const double natural =
            (natural_height(fitter) + 3 * plan->theme.label_size) * (double)plan->rows;
        const double height =
            plan->height > 0 ? plan->height - fitter->top - fitter->bottom : 1.5 * natural;
        const bool fits = legend_fit_tall(fitter->typesetter, plan, 0.42 * width, height, legend) ||
                          (plan->height <= 0 && legend_fit_tall(fitter->typesetter, plan,
                                                                0.42 * width, INFINITY, legend));
        fitter->right += legend->width + 1.5 * gap;
        return fits;
    }
    const bool fits = legend_fit_wide(fitter->typesetter, plan, width, legend);
    fitter->layout->legend_corner.y = fitter->top;
    *(place == LEGEND_TOP ? &fitter->top : &fitter->bottom) += legend->height + gap;
    return fits;
}

/* Centres the legend on the panels, as far as the page allows. */
static void place_legend(const Fitter *fitter) {
    Layout *layout = fitter->layout;
    const PagePlan *plan = fitter->plan;
    const LegendLayout *legend = &layout->legend;
    const double margin = plan->theme.margin;
    const Rect panels = grid_area(&layout->grid, 0, plan->rows - 1, 0, plan->columns.count - 1);
    const Point centre = rect_at(panels, 0.5, 0.5);
    const Point furthest = {plan->width - margin - legend->width,
                            layout->height - margin - legend->height};
    layout->legend_corner.x = plan->options->legend == LEGEND_RIGHT
                                  ? furthest.x
                                  : number_clamp(centre.x - legend->width / 2, margin, furthest.x);
    if (plan->options->legend != LEGEND_TOP)
        layout->legend_corner.y =
            plan->options->legend == LEGEND_RIGHT
                ? number_clamp(centre.y - legend->height / 2, fitter->top, furthest.y)
                : furthest.y;
}

/* The narrowest column that holds a square panel; INFINITY if there is none. */
static double square_width(const GridLayout *grid) {
    double width = INFINITY;
    for (size_t i = 0; i < grid->plan->columns.count; i++)
        width = grid->columns[i].is_square ? fmin(width, grid->columns[i].width) : width;
    return width;
}

static bool fit_round(const Fitter *fitter, double natural) {
    const PagePlan *plan = fitter->plan;
    Layout *layout = fitter->layout;
    GridLayout *grid = &layout->grid;
    const double size = plan->theme.label_size, rows = (double)plan->rows;
    grid->grew = false;
    if (grid_place_columns(grid, plan->theme.margin, plan->width - fitter->right) <
        NARROWEST_PANEL * size)
        return false;
    for (size_t i = 0; i < plan->plots.count; i++)
        if (!fit_across(fitter, &plan->plots.items[i], &layout->plots[i]))
            return false;
    const double side = square_width(grid);
    if (isfinite(side) && plan->height <= 0)
        natural = fmin(side, fmax(LARGEST_SQUARE * size, 0.45 * plan->width) * fitter->stretch);
    const double overhead = fitter->top + grid_row_overhead(grid) + fitter->bottom;
    const double beside = plan->options->legend == LEGEND_RIGHT
                              ? fitter->top + layout->legend.height + fitter->bottom
                              : 0;
    /* A whole number of points makes a tidy page size. */
    layout->height =
        plan->height > 0 ? plan->height : ceil(fmax(overhead + natural * rows, beside));
    const double room = (layout->height - overhead) / rows, row_height = fmin(room, side);
    if (isfinite(side))
        grid_limit_squares(grid, row_height);
    if (row_height < LOWEST_PANEL * size || layout->height > MAX_PAGE_INCHES * POINTS_PER_INCH)
        return false;
    grid_place_rows(grid, fitter->top + (room - row_height) * rows / 2, row_height);
    bool fits = true;
    for (size_t i = 0; fits && i < plan->plots.count; i++)
        fits = fit_down(fitter, &plan->plots.items[i], &layout->plots[i]);
    for (size_t i = 0; fits && i < plan->regions.count; i++)
        fits = fit_region(fitter, &plan->regions.items[i], &layout->regions[i]);
    return fits;
}

bool layout_fit(const Typesetter *typesetter, const PagePlan *plan, double stretch,
                Layout *layout) {
    const double margin = plan->theme.margin;
    *layout = (Layout){.plan = plan,
                       .grid = grid_create(typesetter->run, plan),
                       .plots = NEW_ARRAY(typesetter->run, PlotLayout, plan->plots.count),
                       .regions = NEW_ARRAY(typesetter->run, RegionLayout, plan->regions.count)};
    Fitter fitter = {typesetter, plan, layout, stretch, margin, margin, margin};
    if (!set_within(typesetter, &plan->title, TITLE_SCALE * plan->theme.label_size,
                    plan->width - 2 * margin, &layout->title))
        return false;
    fitter.top += with_gap(&fitter, &layout->title);
    if (!fit_legend(&fitter))
        return false;
    const double natural = plan->height > 0 ? 0 : natural_height(&fitter);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (!fit_round(&fitter, natural))
            return false;
        if (!layout->grid.grew) {
            place_legend(&fitter);
            return true;
        }
    }
    return false;
}
