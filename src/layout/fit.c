/* Measures the text around each panel, in rounds, until nothing needs more room. */
#include "layout/layout.h"

#include "base/number.h"
#include "layout/steps.h"

#include <math.h>

enum { MOST_ROUNDS = 30 };

static const double MARGIN_LABEL_SHARE = 0.45; /* of the width of their panel's cell */

/* In label sizes. */
static const double NARROWEST_PANEL = 3.2, TITLE_SCALE = 1.12;
static const double COLOR_BAR_GAP = 0.7, COLOR_BAR_WIDTH = 0.8, LONGEST_COLOR_BAR = 22;
static const double SHORTEST_COLOR_BAR = 3.4;

static double with_gap(const Fitter *fitter, const TextBlock *text) {
    return text->runs.count ? text->height + heading_gap(fitter->typesetter->theme) : 0;
}

static bool fit_margin(const Fitter *fitter, const Plot *plot, Margin margin, double length,
                       PlotLayout *placed) {
    const Typesetter *typesetter = fitter->typesetter;
    const MarginLabels *labels = &plot->margins[margin];
    const double width = margin == MARGIN_TOP ? length / (double)size_max(labels->count, 1)
                                              : MARGIN_LABEL_SHARE * cell_width(fitter, plot);
    placed->margins[margin] = margin_labels_set(typesetter->run, typesetter->measurer,
                                                typesetter->theme, margin, labels, width);
    return placed->margins[margin].length <= length + 1e-6;
}

/* The parts of a plot that depend on its width. */
static bool fit_across(const Fitter *fitter, const Plot *plot, PlotLayout *placed) {
    const Typesetter *typesetter = fitter->typesetter;
    GridLayout *grid = &fitter->layout->grid;
    ColumnSpace *column = &grid->columns[plot->column];
    RowSpace *above = &grid->rows[plot->row], *below = &grid->rows[plot->last_row];
    const double width = rect_width(grid_plot_area(grid, plot));
    const double size = typesetter->theme->label_size;
    const double room =
        fitter->plan->height > 0
            ? fmin(12 * size, 0.35 * fitter->plan->height / (double)fitter->plan->rows.count)
            : 12 * size;
    if (width < NARROWEST_PANEL * size ||
        !axis_fit(typesetter, bottom_axis(plot), EDGE_BOTTOM, width, room, &placed->bottom) ||
        !set_within(typesetter, &plot->letter, typesetter->theme->letter_size, width,
                    &placed->letter) ||
        !fit_margin(fitter, plot, MARGIN_TOP, width, placed) ||
        !set_within(typesetter, &plot->title, size, width, &placed->title) ||
        !set_within(typesetter, &plot->caption, size, width, &placed->caption))
        return false;
    grid_reserve(grid, &above->margin, placed->margins[MARGIN_TOP].depth);
    grid_reserve(grid, &above->title, above->margin + with_gap(fitter, &placed->title));
    grid_reserve(grid, &below->caption,
                 placed->caption.runs.count
                     ? with_gap(fitter, &placed->caption) + heading_gap(typesetter->theme) / 2
                     : 0);
    grid_reserve(grid, &grid->columns[plot->last_column].right_overhang, placed->bottom.after);
    grid_reserve(
        grid, &column->left_overhang,
        fmax(placed->bottom.before,
             placed->letter.runs.count ? placed->letter.width + typesetter->theme->tick_gap : 0));
    /* Above an empty cell, a short axis can hang into it. */
    const Region *region = &fitter->plan->regions.items[plot->region];
    placed->hangs =
        plot->last_row + 1 < region->row + region->rows && !plot->chart->points.row &&
        !plan_neighbour(fitter->plan, plot, 0, 1) && below->legend_below <= 0 &&
        label_is_empty(&plot->caption) && !fitter->plan->rows.items[plot->last_row].is_thin &&
        placed->bottom.depth + with_gap(fitter, &placed->bottom.title) <
            fmax((LOWEST_PANEL + 1) * size,
                 plot->aspect > 0
                     ? 0
                     : fitter->natural * fitter->plan->rows.items[plot->last_row].weight /
                           heaviest_row(fitter->plan));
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
    grid_reserve(grid, &grid->columns[plot->last_column].second_axis,
                 placed->right.depth + with_gap(fitter, &placed->right.title));
    grid_reserve(grid, &grid->rows[plot->row].top_overhang, placed->right.before);
    grid_reserve(grid, &grid->rows[plot->last_row].labels, placed->right.after);
    return true;
}

/* The parts that depend on its height. */
static bool fit_down(const Fitter *fitter, const Plot *plot, PlotLayout *placed) {
    GridLayout *grid = &fitter->layout->grid;
    ColumnSpace *column = &grid->columns[plot->column];
    placed->area = grid_plot_area(grid, plot);
    const double height = rect_height(placed->area);
    if (!axis_fit(fitter->typesetter, left_axis(plot), EDGE_LEFT, height, name_room(fitter, plot),
                  &placed->left) ||
        !set_within(fitter->typesetter, &plot->side_title, fitter->typesetter->theme->label_size,
                    height, &placed->side_title))
        return false;
    grid_reserve(grid, &column->labels, placed->left.depth);
    grid_reserve(grid, &column->title, with_gap(fitter, &placed->left.title));
    grid_reserve(grid, &grid->columns[plot->last_column].side_title,
                 with_gap(fitter, &placed->side_title));
    grid_reserve(grid, &grid->rows[plot->row].top_overhang, placed->left.before);
    if (placed->letter.runs.count)
        grid_reserve(grid, &grid->rows[plot->row].top_overhang,
                     placed->letter.height +
                         fmax(heading_gap(fitter->typesetter->theme), placed->left.before));
    grid_reserve(grid, &grid->rows[plot->last_row].labels, placed->left.after);
    const MarginLayout *names = &placed->margins[MARGIN_RIGHT];
    if (!fit_margin(fitter, plot, MARGIN_RIGHT, height, placed))
        return false;
    grid_reserve(grid, &grid->columns[plot->last_column].second_axis, names->depth);
    return !plot->chart->second || fit_second_axis(fitter, plot, placed);
}

/* Whether a colour bar can hang down beside the plot under its region. */
static bool has_free_side_below(const PagePlan *plan, const Region *region) {
    const Plot *below = plan_plot_beside(plan, &plan->plots.items[region->end_plot - 1], 0, 1);
    return below && below->last_column + 1 == region->column + region->columns &&
           !plan->regions.items[below->region].colors && !plan->rows.items[below->row].is_thin &&
           plan->rows.items[below->row].weight >= heaviest_row(plan) && plan->height <= 0;
}

static bool fit_region(const Fitter *fitter, const Region *region, RegionLayout *placed) {
    GridLayout *grid = &fitter->layout->grid;
    const double size = fitter->typesetter->theme->label_size;
    const size_t last_row = region->row + region->rows - 1,
                 last_column = region->column + region->columns - 1;
    const Rect area = placed->area =
        fitter->plan->has_layout
            ? grid_plots_area(grid, region->first_plot, region->end_plot)
            : grid_area(grid, region->row, last_row, region->column, last_column);
    if (!set_within(fitter->typesetter, &region->heading, size, rect_width(area), &placed->heading))
        return false;
    grid_reserve(grid, &grid->rows[region->row].heading, with_gap(fitter, &placed->heading));
    if (!region->colors)
        return true;
    ColumnSpace *column = &grid->columns[last_column];
    const double left = area.right + space_beside(column) + COLOR_BAR_GAP * size;
    /* Beside a thin strip, it reaches below the panel to hold its ticks and its title. */
    const double title = typeset(fitter->typesetter->run, fitter->typesetter->measurer,
                                 &region->color_axis.title, (TextStyle){size, 8 * size, 0})
                             .width;
    const double shortest =
        fmax(SHORTEST_COLOR_BAR * size,
             title * (region->colors->has_higher || region->colors->has_lower ? 1.34 : 1) + 1);
    const double whole = fmax(fmin(rect_height(area), LONGEST_COLOR_BAR * size),
                              rect_height(area) < 7 * size ? shortest : 0);
    placed->color_tip = fmin(COLOR_BAR_WIDTH * size, whole / 8);
    const double above = region->colors->has_higher ? placed->color_tip : 0,
                 length = whole - above - (region->colors->has_lower ? placed->color_tip : 0),
                 top = area.top + fmax(rect_height(area) - whole, 0) / 2 + above;
    placed->color_bar = (Rect){left, top, left + COLOR_BAR_WIDTH * size, top + length};
    if (!axis_fit(fitter->typesetter, &region->color_axis, EDGE_RIGHT, length, 0,
                  &placed->color_axis))
        return false;
    grid_reserve(grid, &column->color_bar,
                 (COLOR_BAR_GAP + COLOR_BAR_WIDTH) * size + placed->color_axis.depth +
                     with_gap(fitter, &placed->color_axis.title));
    grid_reserve(grid, &grid->rows[region->row].top_overhang, placed->color_axis.before);
    grid_reserve(grid, &grid->rows[last_row].bar_overhang,
                 placed->color_axis.after + (has_free_side_below(fitter->plan, region)
                                                 ? 0
                                                 : fmax(whole - rect_height(area), 0)));
    return true;
}

static bool fit_round(const Fitter *fitter) {
    const PagePlan *plan = fitter->plan;
    Layout *layout = fitter->layout;
    GridLayout *grid = &layout->grid;
    grid->grew = false;
    if (grid_place_columns(grid, plan->theme.margin, plan->width - fitter->right) <= 0)
        return false;
    for (size_t i = 0; i < plan->plots.count; i++)
        if (!fit_across(fitter, &plan->plots.items[i], &layout->plots[i]))
            return false;
    if (!fit_rows(fitter))
        return false;
    bool fits = true;
    for (size_t i = 0; fits && i < plan->plots.count; i++)
        fits = fit_down(fitter, &plan->plots.items[i], &layout->plots[i]);
    for (size_t i = 0; fits && i < plan->regions.count; i++)
        fits = fit_region(fitter, &plan->regions.items[i], &layout->regions[i]);
    return fits && fit_own_legends(fitter);
}

bool layout_fit(const Typesetter *typesetter, const PagePlan *plan, double stretch,
                Layout *layout) {
    const double margin = plan->theme.margin;
    *layout = (Layout){.plan = plan,
                       .grid = grid_create(typesetter->run, plan),
                       .plots = NEW_ARRAY(typesetter->run, PlotLayout, plan->plots.count),
                       .legends = NEW_ARRAY(typesetter->run, LegendLayout, plan->legends.count),
                       .legend_corners = NEW_ARRAY(typesetter->run, Point, plan->legends.count),
                       .regions = NEW_ARRAY(typesetter->run, RegionLayout, plan->regions.count)};
    Fitter fitter = {typesetter, plan, layout, stretch, margin, margin, margin, 0};
    if (!set_within(typesetter, &plan->title, TITLE_SCALE * plan->theme.label_size,
                    plan->width - 2 * margin, &layout->title))
        return false;
    fitter.top += with_gap(&fitter, &layout->title);
    if (!fit_page_legend(&fitter))
        return false;
    fitter.natural = plan->height > 0 ? 0 : natural_height(&fitter);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (!fit_round(&fitter))
            return false;
        if (!layout->grid.grew) {
            place_legends(&fitter);
            return true;
        }
    }
    return false;
}
