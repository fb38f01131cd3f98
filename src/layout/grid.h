/* The grid's bookkeeping: what each row and column reserves around its panels, and so where the
 * panels are. Reserves only ever grow, which is why layout ends. */
#pragma once

#include "layout/page/plan.h"

typedef struct {
    double labels, title, left_overhang; /* to the left of the panels */
    double right_overhang, second_axis, side_title, color_bar,
        legend;        /* labels in the margin count as a second axis */
    double most_width; /* that a panel of fixed shape allows; it only ever shrinks */
    bool is_bare;      /* no panel has labels or a title on its left */
    double left, width;
} ColumnSpace;

typedef struct {
    double heading, title, margin,
        top_overhang; /* above the panels; the title's includes the margin */
    double legend_above, legend_below;
    double labels, axis_title, caption, bar_overhang;
    double top, height;
} RowSpace;

typedef struct {
    const PagePlan *plan;
    ColumnSpace *columns;
    RowSpace *rows;
    bool grew;
} GridLayout;

GridLayout grid_create(Run *run, const PagePlan *plan);

/* Raises `space` to at least `wanted`, and notes that the grid must be laid out again. */
void grid_reserve(GridLayout *grid, double *space, double wanted);

/* Lowers a column's `most_width` to at most `width`, and notes the same. */
void grid_limit_width(GridLayout *grid, ColumnSpace *column, double width);

static inline double space_left(const ColumnSpace *column) {
    return fmax(column->labels + column->title, column->left_overhang);
}

/* What a column takes between its panels and any colour bar. */
static inline double space_beside(const ColumnSpace *column) {
    return fmax(column->right_overhang, column->second_axis + column->side_title);
}

/* What a row takes below its panels, down to any legend. */
static inline double space_under(const RowSpace *row) {
    return fmax(row->labels + row->axis_title + row->caption, row->bar_overhang);
}

/* Shares the page from `left` to `right` among the columns. Returns the narrowest's width. */
double grid_place_columns(GridLayout *grid, double left, double right);

/* All that the rows take besides the panels' own height. */
double grid_row_overhead(const GridLayout *grid);

/* Stacks the rows, which have their heights by now. */
void grid_place_rows(GridLayout *grid, double top);

Rect grid_area(const GridLayout *grid, size_t row, size_t last_row, size_t column,
               size_t last_column);

/* Where a plot lies. Under "layout", those of one part are made equal, and one of a fixed shape is
 * the largest that its cells hold. */
Rect grid_plot_area(const GridLayout *grid, const Plot *plot);

/* The rows and columns that those plots span. */
GridCells plots_cells(Plots plots);

/* The least rectangle that holds those plots. */
Rect grid_plots_area(const GridLayout *grid, Plots plots);
