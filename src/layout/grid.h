/* The grid's bookkeeping: what each row and column reserves around its panels, and so where the
 * panels are. Reserves only ever grow, which is why layout ends. */
#ifndef LAYOUT_GRID_H
#define LAYOUT_GRID_H

#include "page/plan.h"

typedef struct {
    double labels, title, left_overhang; /* to the left of the panels */
    double right_overhang, second_axis, side_title, color_bar;
    bool is_square; /* it holds a panel that must be */
    double left, width;
} ColumnSpace;

typedef struct {
    double heading, title, top_overhang; /* above the panels */
    double labels, axis_title, caption;
    double top;
} RowSpace;

typedef struct {
    const PagePlan *plan;
    ColumnSpace *columns;
    RowSpace *rows;
    double row_height;
    double square_side; /* the most that a square panel can have; it only ever shrinks */
    bool grew;
} GridLayout;

GridLayout grid_create(Run *run, const PagePlan *plan);

/* Raises `space` to at least `wanted`, and notes that the grid must be laid out again. */
void grid_reserve(GridLayout *grid, double *space, double wanted);

/* Lowers `square_side` to at most `side`, and notes the same. */
void grid_limit_squares(GridLayout *grid, double side);

/* What a column takes between its panels and any colour bar. */
static inline double space_beside(const ColumnSpace *column) {
    return fmax(column->right_overhang, column->second_axis + column->side_title);
}

/* Shares the page from `left` to `right` among the columns. Returns the narrowest's width. */
double grid_place_columns(GridLayout *grid, double left, double right);

/* All that the rows take besides the panels' own height. */
double grid_row_overhead(const GridLayout *grid);
void grid_place_rows(GridLayout *grid, double top, double row_height);

Rect grid_area(const GridLayout *grid, size_t row, size_t last_row, size_t column,
               size_t last_column);

#endif
