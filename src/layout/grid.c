#include "layout/grid.h"

/* In label sizes. */
static const double COLUMN_GAP = 0.7, TITLE_GAP = 1.3, ROW_GAP = 0.65;

/* Reserves grow in steps of this many points, so that they settle in a few rounds. */
static const double STEP = 0.25;

GridLayout grid_create(Run *run, const PagePlan *plan) {
    const GridLayout grid = {plan, NEW_ARRAY(run, ColumnSpace, plan->columns.count),
                             NEW_ARRAY(run, RowSpace, plan->rows.count), false};
    for (size_t i = 0; i < plan->columns.count; i++)
        grid.columns[i] = (ColumnSpace){.most_width = INFINITY, .is_bare = true};
    FOR_EACH(const Plot, plot, plan->plots)
        grid.columns[plot->column].is_bare &=
            left_axis(plot)->hides_labels && label_is_empty(&left_axis(plot)->title);
    return grid;
}

void grid_limit_width(GridLayout *grid, ColumnSpace *column, double width) {
    if (width >= column->width - 1e-6)
        return;
    column->most_width = width;
    grid->grew = true;
}

void grid_reserve(GridLayout *grid, double *space, double wanted) {
    if (wanted <= *space + 1e-9)
        return;
    *space = ceil(wanted / STEP) * STEP;
    grid->grew = true;
}

static double space_right(const ColumnSpace *column) {
    return space_beside(column) + column->color_bar + column->legend;
}

static size_t strip_end(const PagePlan *plan, size_t first) {
    size_t end = first + 1;
    while (end < plan->columns.count &&
           plan->columns.items[end].strip == plan->columns.items[first].strip)
        end++;
    return end;
}

/* From the panels of that column's left neighbour to its own. An axis title must be plainly nearer
 * to its own panel. */
static double least_gap(const GridLayout *grid, size_t index) {
    const double gap = grid->columns[index].title > 0 ? TITLE_GAP : COLUMN_GAP;
    return space_right(&grid->columns[index - 1]) + gap * grid->plan->theme.label_size +
           space_left(&grid->columns[index]);
}

static bool follows_closely(const GridLayout *grid, size_t index) {
    const ColumnSpace *before = &grid->columns[index - 1];
    return grid->columns[index].is_bare &&
           before->color_bar + before->legend + before->second_axis + before->side_title <= 0;
}

/* Where nothing stands between panels, all gaps are as wide as the widest overhang needs. */
static double gap_before(const GridLayout *grid, size_t index, size_t first, size_t end) {
    double gap = least_gap(grid, index);
    for (size_t i = first + 1; follows_closely(grid, index) && i < end; i++)
        gap = follows_closely(grid, i) ? fmax(gap, least_gap(grid, i)) : gap;
    return gap;
}

static double place_strip(GridLayout *grid, size_t first, size_t end, double left, double right) {
    const GridColumn *columns = grid->plan->columns.items;
    double room = right - left, weight = 0, narrowest = INFINITY;
    for (size_t i = first; i < end; i++) {
        room -= i > first ? gap_before(grid, i, first, end) : 0;
        weight += columns[i].weight;
    }
    /* What panels of fixed shape leave over is shared between the strip's two ends. */
    for (size_t i = first; i < end; i++) {
        ColumnSpace *column = &grid->columns[i];
        const double share = room * columns[i].weight / weight;
        column->width = fmin(share, column->most_width);
        left += (share - column->width) / 2;
    }
    for (size_t i = first; i < end; i++) {
        ColumnSpace *column = &grid->columns[i];
        column->left = i > first ? left + gap_before(grid, i, first, end) : left;
        left = column->left + column->width;
        narrowest = fmin(narrowest, column->width);
    }
    return narrowest;
}

double grid_place_columns(GridLayout *grid, double left, double right) {
    const PagePlan *plan = grid->plan;
    /* Every strip starts and ends at the same place, so that their outer axes line up. */
    double before = 0, after = 0, narrowest = INFINITY;
    for (size_t first = 0; first < plan->columns.count; first = strip_end(plan, first)) {
        before = fmax(before, space_left(&grid->columns[first]));
        after = fmax(after, space_right(&grid->columns[strip_end(plan, first) - 1]));
    }
    for (size_t first = 0; first < plan->columns.count; first = strip_end(plan, first))
        narrowest = fmin(narrowest, place_strip(grid, first, strip_end(plan, first), left + before,
                                                right - after));
    return narrowest;
}

static double space_above(const GridLayout *grid, size_t index) {
    const RowSpace *row = &grid->rows[index];
    /* A caption must be plainly nearer to its own panel than to the one below. */
    const double gap = index && row[-1].caption > 0 ? TITLE_GAP : ROW_GAP;
    return (index ? gap : 0) * grid->plan->theme.label_size + row->legend_above + row->heading +
           fmax(row->title, row->top_overhang);
}

static double space_below(const RowSpace *row) {
    return space_under(row) + row->legend_below;
}

double grid_row_overhead(const GridLayout *grid) {
    double overhead = 0;
    for (size_t i = 0; i < grid->plan->rows.count; i++)
        overhead += space_above(grid, i) + space_below(&grid->rows[i]);
    return overhead;
}

void grid_place_rows(GridLayout *grid, double top) {
    for (size_t i = 0; i < grid->plan->rows.count; i++) {
        grid->rows[i].top = top + space_above(grid, i);
        top = grid->rows[i].top + grid->rows[i].height + space_below(&grid->rows[i]);
    }
}

Rect grid_area(const GridLayout *grid, size_t row, size_t last_row, size_t column,
               size_t last_column) {
    return (Rect){grid->columns[column].left, grid->rows[row].top,
                  grid->columns[last_column].left + grid->columns[last_column].width,
                  grid->rows[last_row].top + grid->rows[last_row].height};
}

/* From and to, one way. */
typedef struct {
    double start, end;
} Reach;

static Reach reach_of(const GridLayout *grid, const Plot *plot, bool is_down) {
    const Rect area = grid_area(grid, plot->row, plot->last_row, plot->column, plot->last_column);
    return is_down ? (Reach){area.top, area.bottom} : (Reach){area.left, area.right};
}

/* A panel that spans another part's gap would be longer than its neighbours, so they even out. */
static Reach evened(const GridLayout *grid, const Plot *plot, bool is_down) {
    const Region *region = &grid->plan->regions.items[plot->region];
    const Reach own = reach_of(grid, plot, is_down);
    double last = -INFINITY, total = 0, before = 0, count = 0, place = 0;
    FOR_EACH(const Plot, other, region_plots(grid->plan, region)) {
        const Reach reach = reach_of(grid, other, is_down);
        if (reach.start <= last)
            continue;
        last = reach.start;
        total += reach.end - reach.start;
        count++;
        before += reach.start < own.start ? reach.end - reach.start : 0;
        place += reach.start < own.start;
    }
    const double start = own.start - before + place * total / count;
    return (Reach){start, start + total / count};
}

Rect grid_plot_area(const GridLayout *grid, const Plot *plot) {
    if (!grid->plan->has_layout)
        return grid_area(grid, plot->row, plot->last_row, plot->column, plot->last_column);
    const Reach across = evened(grid, plot, false), down = evened(grid, plot, true);
    const double width = across.end - across.start, height = down.end - down.start;
    /* Before the rows have heights, only the width is of use. */
    if (plot->aspect <= 0 || grid->rows[plot->row].height <= 0)
        return (Rect){across.start, down.start, across.end, down.end};
    const double side = fmin(width, height / plot->aspect),
                 left = across.start + (width - side) / 2;
    return (Rect){left, down.end - side * plot->aspect, left + side, down.end};
}

GridCells plots_cells(Plots plots) {
    GridCells cells = {SIZE_MAX, 0, SIZE_MAX, 0};
    FOR_EACH(const Plot, plot, plots)
        cells =
            (GridCells){size_min(cells.row, plot->row), size_max(cells.end_row, plot->last_row + 1),
                        size_min(cells.column, plot->column),
                        size_max(cells.end_column, plot->last_column + 1)};
    return cells;
}

Rect grid_plots_area(const GridLayout *grid, Plots plots) {
    Rect all = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    FOR_EACH(const Plot, plot, plots) {
        const Rect area = grid_plot_area(grid, plot);
        all = (Rect){fmin(all.left, area.left), fmin(all.top, area.top),
                     fmax(all.right, area.right), fmax(all.bottom, area.bottom)};
    }
    return all;
}
