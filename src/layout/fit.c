/* Measures the text around each panel, in rounds, until nothing needs more room. */
#include "layout/steps.h"

enum { MOST_ROUNDS = 30 };

static const double MARGIN_LABEL_SHARE = 0.45; /* of the width of their panel's cell */

/* In label sizes. */
static const double NARROWEST_PANEL = 3.2, TITLE_SCALE = 1.12;
static const double COLOR_BAR_GAP = 0.7, COLOR_BAR_WIDTH = 0.8, LONGEST_COLOR_BAR = 22;
static const double SHORTEST_COLOR_BAR = 3.4;

static double with_gap(const Layout *layout, const TextBlock *text) {
    return text->runs.count ? text->height + heading_gap(&layout->plan->theme) : 0;
}

static bool fit_margin(Layout *layout, const Plot *plot, Margin margin, double length,
                       PlotLayout *placed) {
    const MarginLabels *labels = &plot->margins[margin];
    const double width = margin == MARGIN_TOP ? length / (double)size_max(labels->count, 1)
                                              : MARGIN_LABEL_SHARE * cell_width(layout, plot);
    placed->margins[margin] = margin_labels_set(layout->typesetter, margin, labels, width);
    return placed->margins[margin].length <= length + 1e-6;
}

/* Above an empty cell, a short axis can hang into it. */
static bool can_hang(const Layout *layout, const Plot *plot, const AxisLayout *axis) {
    const PagePlan *plan = layout->plan;
    const Region *region = &plan->regions.items[plot->region];
    const GridRow *row = &plan->rows.items[plot->last_row];
    const bool is_over_gap = plot->last_row + 1 < region->row + region->rows &&
                             !plot->chart->points.row && !plan_neighbour(plan, plot, DOWNWARD);
    if (!is_over_gap || row->is_thin || !label_is_empty(&plot->caption) ||
        layout->grid.rows[plot->last_row].legend_below > 0)
        return false;
    const double cell = plot->aspect > 0 ? 0 : layout->natural * row->weight / heaviest_row(plan);
    return axis->depth + with_gap(layout, &axis->title) <
           fmax((LOWEST_PANEL + 1) * plan->theme.label_size, cell);
}

/* The parts of a plot that depend on its width. */
static bool fit_across(Layout *layout, const Plot *plot, PlotLayout *placed) {
    const Typesetter *typesetter = layout->typesetter;
    GridLayout *grid = &layout->grid;
    ColumnSpace *column = &grid->columns[plot->column];
    RowSpace *above = &grid->rows[plot->row], *below = &grid->rows[plot->last_row];
    const double width = rect_width(grid_plot_area(grid, plot));
    const double size = typesetter->theme->label_size;
    const double row_share = 0.35 * layout->plan->height / (double)layout->plan->rows.count,
                 room = row_share > 0 ? fmin(12 * size, row_share) : 12 * size;
    if (width < NARROWEST_PANEL * size ||
        !axis_fit(typesetter, bottom_axis(plot), EDGE_BOTTOM, width, room, &placed->bottom) ||
        !set_within(typesetter, &plot->letter, typesetter->theme->letter_size, width,
                    &placed->letter) ||
        !fit_margin(layout, plot, MARGIN_TOP, width, placed) ||
        !set_within(typesetter, &plot->title, size, width, &placed->title) ||
        !set_within(typesetter, &plot->caption, size, width, &placed->caption))
        return false;
    grid_reserve(grid, &above->margin, placed->margins[MARGIN_TOP].depth);
    grid_reserve(grid, &above->title, above->margin + with_gap(layout, &placed->title));
    if (placed->caption.runs.count)
        grid_reserve(grid, &below->caption,
                     with_gap(layout, &placed->caption) + heading_gap(typesetter->theme) / 2);
    grid_reserve(grid, &grid->columns[plot->last_column].right_overhang, placed->bottom.after);
    grid_reserve(grid, &column->left_overhang, placed->bottom.before);
    if (placed->letter.runs.count)
        grid_reserve(grid, &column->left_overhang,
                     placed->letter.width + typesetter->theme->tick_gap);
    placed->hangs = can_hang(layout, plot, &placed->bottom);
    grid_reserve(grid, &below->labels,
                 placed->hangs ? typesetter->theme->tick_length : placed->bottom.depth);
    grid_reserve(grid, &below->axis_title,
                 placed->hangs ? 0 : with_gap(layout, &placed->bottom.title));
    return true;
}

static bool fit_second_axis(Layout *layout, const Plot *plot, PlotLayout *placed) {
    GridLayout *grid = &layout->grid;
    if (!axis_fit(layout->typesetter, &plot->second, EDGE_RIGHT, rect_height(placed->area), 0,
                  &placed->right))
        return false;
    grid_reserve(grid, &grid->columns[plot->last_column].second_axis,
                 placed->right.depth + with_gap(layout, &placed->right.title));
    grid_reserve(grid, &grid->rows[plot->row].top_overhang, placed->right.before);
    grid_reserve(grid, &grid->rows[plot->last_row].labels, placed->right.after);
    return true;
}

/* The parts that depend on its height. */
static bool fit_down(Layout *layout, const Plot *plot, PlotLayout *placed) {
    GridLayout *grid = &layout->grid;
    ColumnSpace *column = &grid->columns[plot->column];
    placed->area = grid_plot_area(grid, plot);
    const double height = rect_height(placed->area);
    if (!axis_fit(layout->typesetter, left_axis(plot), EDGE_LEFT, height, name_room(layout, plot),
                  &placed->left) ||
        !set_within(layout->typesetter, &plot->side_title, layout->plan->theme.label_size, height,
                    &placed->side_title))
        return false;
    grid_reserve(grid, &column->labels, placed->left.depth);
    grid_reserve(grid, &column->title, with_gap(layout, &placed->left.title));
    grid_reserve(grid, &grid->columns[plot->last_column].side_title,
                 with_gap(layout, &placed->side_title));
    grid_reserve(grid, &grid->rows[plot->row].top_overhang, placed->left.before);
    if (placed->letter.runs.count)
        grid_reserve(grid, &grid->rows[plot->row].top_overhang,
                     placed->letter.height +
                         fmax(heading_gap(layout->typesetter->theme), placed->left.before));
    grid_reserve(grid, &grid->rows[plot->last_row].labels, placed->left.after);
    if (!fit_margin(layout, plot, MARGIN_RIGHT, height, placed))
        return false;
    grid_reserve(grid, &grid->columns[plot->last_column].second_axis,
                 placed->margins[MARGIN_RIGHT].depth);
    return !plot->chart->second || fit_second_axis(layout, plot, placed);
}

/* Whether a colour bar can hang down beside the plot under its region. */
static bool has_free_side_below(const PagePlan *plan, const Region *region) {
    const Plot *below = plan_plot_beside(plan, &plan->plots.items[region->end_plot - 1], DOWNWARD);
    return below && below->last_column + 1 == region->column + region->columns &&
           !plan->regions.items[below->region].colors && !plan->rows.items[below->row].is_thin &&
           plan->rows.items[below->row].weight >= heaviest_row(plan) && plan->height <= 0;
}

static bool fit_color_bar(Layout *layout, const Region *region, RegionLayout *placed) {
    GridLayout *grid = &layout->grid;
    const double size = layout->plan->theme.label_size;
    const size_t last_row = region->row + region->rows - 1,
                 last_column = region->column + region->columns - 1;
    const Rect area = placed->area;
    ColumnSpace *column = &grid->columns[last_column];
    const double left = area.right + space_beside(column) + COLOR_BAR_GAP * size;
    /* Beside a thin strip, it reaches below the panel to hold its ticks and its title. */
    const TextStyle style = {size, 8 * size, 0};
    const double title = set_text(layout->typesetter, &region->color_axis.title, style).width;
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
    if (!axis_fit(layout->typesetter, &region->color_axis, EDGE_RIGHT, length, 0,
                  &placed->color_axis))
        return false;
    grid_reserve(grid, &column->color_bar,
                 (COLOR_BAR_GAP + COLOR_BAR_WIDTH) * size + placed->color_axis.depth +
                     with_gap(layout, &placed->color_axis.title));
    grid_reserve(grid, &grid->rows[region->row].top_overhang, placed->color_axis.before);
    const double excess = has_free_side_below(layout->plan, region) ? 0 : whole - rect_height(area);
    grid_reserve(grid, &grid->rows[last_row].bar_overhang,
                 placed->color_axis.after + fmax(excess, 0));
    return true;
}

static bool fit_region(Layout *layout, const Region *region, RegionLayout *placed) {
    GridLayout *grid = &layout->grid;
    placed->area = grid_plots_area(grid, region_plots(layout->plan, region));
    if (!set_within(layout->typesetter, &region->heading, layout->plan->theme.label_size,
                    rect_width(placed->area), &placed->heading))
        return false;
    grid_reserve(grid, &grid->rows[region->row].heading, with_gap(layout, &placed->heading));
    return !region->colors || fit_color_bar(layout, region, placed);
}

static bool fit_round(Layout *layout) {
    const PagePlan *plan = layout->plan;
    GridLayout *grid = &layout->grid;
    grid->grew = false;
    if (grid_place_columns(grid, plan->theme.margin, plan->width - layout->right) <= 0)
        return false;
    for (size_t i = 0; i < plan->plots.count; i++)
        if (!fit_across(layout, &plan->plots.items[i], &layout->plots[i]))
            return false;
    if (!fit_rows(layout))
        return false;
    bool fits = true;
    for (size_t i = 0; fits && i < plan->plots.count; i++)
        fits = fit_down(layout, &plan->plots.items[i], &layout->plots[i]);
    for (size_t i = 0; fits && i < plan->regions.count; i++)
        fits = fit_region(layout, &plan->regions.items[i], &layout->regions[i]);
    return fits && fit_own_legends(layout);
}

bool layout_fit(const Typesetter *typesetter, const PagePlan *plan, double stretch,
                Layout *layout) {
    const double margin = plan->theme.margin;
    *layout = (Layout){typesetter,
                       plan,
                       stretch,
                       .grid = grid_create(typesetter->run, plan),
                       .plots = NEW_ARRAY(typesetter->run, PlotLayout, plan->plots.count),
                       .legends = NEW_ARRAY(typesetter->run, LegendLayout, plan->legends.count),
                       .regions = NEW_ARRAY(typesetter->run, RegionLayout, plan->regions.count)};
    layout->top = layout->bottom = layout->right = margin;
    if (!set_within(typesetter, &plan->title, TITLE_SCALE * plan->theme.label_size,
                    plan->width - 2 * margin, &layout->title))
        return false;
    layout->top += with_gap(layout, &layout->title);
    if (!fit_page_legend(layout))
        return false;
    layout->natural = plan->height > 0 ? 0 : natural_height(layout);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (!fit_round(layout))
            return false;
        if (!layout->grid.grew) {
            place_legends(layout);
            return true;
        }
    }
    return false;
}
