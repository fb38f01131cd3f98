#include "layout/steps.h"

#include "base/bounds.h"

/* In label sizes. */
static const double LARGEST_SQUARE = 20, THIN_ROW = 1.7, LOWEST_STRIP = 0.5;

static const double LINE_HEIGHT = 1.3; /* in tick sizes */

double cell_width(const Layout *layout, const Plot *plot) {
    const PagePlan *plan = layout->plan;
    const GridColumn *own = &plan->columns.items[plot->column];
    double weight = 0, spanned = 0;
    for (size_t i = 0; i < plan->columns.count; i++) {
        weight += plan->columns.items[i].strip == own->strip ? plan->columns.items[i].weight : 0;
        spanned += i >= plot->column && i <= plot->last_column ? plan->columns.items[i].weight : 0;
    }
    return (plan->width - layout->right) * spanned / weight;
}

/* Panels that share the names share their cost. */
double name_room(const Layout *layout, const Plot *plot) {
    const PagePlan *plan = layout->plan;
    size_t columns = 0;
    FOR_EACH(const Region, region, plan->regions)
        if (region->source->chart == plot->chart &&
            region->row == plan->regions.items[plot->region].row)
            columns += region->columns;
    return 0.36 * cell_width(layout, plot) *
           sqrt(left_axis(plot)->group == NO_INDEX ? 1 : (double)columns);
}

double heaviest_row(const PagePlan *plan) {
    double heaviest = 0;
    FOR_EACH(const GridRow, row, plan->rows)
        heaviest = fmax(heaviest, row->weight);
    return heaviest;
}

static size_t count_full_rows(const PagePlan *plan) {
    size_t count = 0;
    FOR_EACH(const GridRow, row, plan->rows)
        count += !row->is_thin && 2 * row->weight > heaviest_row(plan);
    return count;
}

static double title_length(const Layout *layout, const Label *title) {
    const double size = layout->plan->theme.label_size;
    return set_text(layout->typesetter, title, (TextStyle){size, 0, 0}).width + size / 2;
}

static double pleasant_height(const Layout *layout, const Plot *plot) {
    const double size = layout->plan->theme.label_size;
    static const double by_rows[] = {1, 1, 0.82, 0.74};
    const Axis *axis = left_axis(plot);
    const double pleasant = fmin(0.36 * cell_width(layout, plot) + 5.4 * size, 19 * size) *
                            by_rows[size_min(count_full_rows(layout->plan), 3)];
    const double title = title_length(layout, &axis->title);
    const double wanted = fmax(
        pleasant, title <= 1.4 * pleasant ? title : fmin(title / 2 + 3 * size, 1.4 * pleasant));
    if (!axis->scale.categories)
        return wanted;
    const double lanes = (double)plot->chart->lanes,
                 categories = axis->scale.high - axis->scale.low;
    const double least = fmax(fmin(title, wanted), 6 * size),
                 ample = fmax(categories * (1.6 + lanes) * size, least),
                 for_bars = fmin(categories * (0.3 + 0.6 * lanes), 60) * size;
    return fmax(fmin(wanted, ample), plot->chart->encoding->filled ? for_bars : 0);
}

/* For the names of its categories, for any text in each, and for the labels in its margin. */
static double needed_height(const Layout *layout, const Plot *plot) {
    const Axis *axis = left_axis(plot);
    const Mark *mark = plot->chart->mark;
    const double line = LINE_HEIGHT * layout->plan->theme.tick_size;
    const double lines =
                     (double)plot->panel->options->mark.values + (plot->chart->points.text != NULL),
                 lanes = (double)plot->chart->lanes / (mark->lane_share > 0 ? mark->lane_share : 1);
    const double texts = axis->scale.categories && mark->value_labels
                             ? (axis->scale.high - axis->scale.low) * lanes * lines
                             : 0;
    return fmax(axis_wanted_length(layout->typesetter, axis, name_room(layout, plot)),
                line * fmax(texts, (double)plot->margins[MARGIN_RIGHT].count));
}

double natural_height(const Layout *layout) {
    const PagePlan *plan = layout->plan;
    double height = 0;
    FOR_EACH(const Plot, plot, plan->plots) {
        double share = 0;
        for (size_t row = plot->row; row <= plot->last_row; row++)
            share += plan->rows.items[row].weight / heaviest_row(plan);
        if (!plan->rows.items[plot->row].is_thin)
            height = fmax(height, fmax(pleasant_height(layout, plot) / fmax(share, 1),
                                       needed_height(layout, plot) / share));
    }
    FOR_EACH(const Legend, legend, plan->legends) {
        LegendLayout placed;
        if (legend->place == LEGEND_INSIDE && !legend->fills_gap &&
            legend_fit_wide(layout->typesetter, legend,
                            0.7 * cell_width(layout, &plan->plots.items[legend->first_plot]),
                            &placed))
            height = fmax(height, placed.height + 2 * plan->theme.label_size);
    }
    return height * layout->stretch;
}

/* Under "layout", a panel of fixed shape fits into its cells. Otherwise they take its shape. */
static bool shapes_its_cell(const PagePlan *plan, const Plot *plot) {
    return plot->aspect > 0 && !plan->has_layout;
}

/* The most that a row's panels of fixed shape allow at their present widths; else INFINITY. */
static double shaped_height(const Layout *layout, size_t row) {
    const PagePlan *plan = layout->plan;
    const double largest = fmax(LARGEST_SQUARE * plan->theme.label_size, 0.45 * plan->width);
    double height = INFINITY;
    FOR_EACH(const Plot, plot, plan->plots) {
        if (plot->row != row || !shapes_its_cell(plan, plot))
            continue;
        height = fmin(height, plot->aspect * layout->grid.columns[plot->column].width);
        if (plan->height <= 0)
            height = fmin(height, fmax(largest, needed_height(layout, plot)) * layout->stretch);
    }
    return height;
}

static double thin_height(const Layout *layout, size_t row) {
    const PagePlan *plan = layout->plan;
    double height = THIN_ROW * plan->theme.label_size;
    FOR_EACH(const Plot, plot, plan->plots) {
        if (plot->row != row)
            continue;
        const double title = fmax(title_length(layout, &left_axis(plot)->title),
                                  title_length(layout, &plot->side_title));
        height = fmax(height,
                      fmax(needed_height(layout, plot), fmin(title, 7.5 * plan->theme.label_size)));
    }
    return height * layout->stretch;
}

/* Returns their sum. Strips alone on a page of a given height fill it. */
static double set_heights(Layout *layout, double unit) {
    const PagePlan *plan = layout->plan;
    const bool keeps_thin = plan->height <= 0 || count_full_rows(plan) > 0;
    double total = 0;
    for (size_t i = 0; i < plan->rows.count; i++) {
        const GridRow *row = &plan->rows.items[i];
        const double shaped = shaped_height(layout, i),
                     share = unit * row->weight / heaviest_row(plan);
        double height = isfinite(shaped) && plan->height <= 0 ? shaped : fmin(share, shaped);
        if (row->is_thin && keeps_thin)
            height = thin_height(layout, i);
        total += layout->grid.rows[i].height = height;
    }
    return total;
}

/* The height for a row of the greatest weight, at which the rows fill `room`. */
static double unit_for(const Layout *layout, double room) {
    const PagePlan *plan = layout->plan;
    const bool has_full_rows = count_full_rows(plan) > 0;
    double weight = 0;
    for (size_t i = 0; i < plan->rows.count; i++) {
        const bool is_fixed = plan->rows.items[i].is_thin && has_full_rows;
        room -= is_fixed ? thin_height(layout, i) : 0;
        weight += is_fixed ? 0 : plan->rows.items[i].weight;
    }
    return room / weight * heaviest_row(plan);
}

static bool settle_plots(Layout *layout) {
    const PagePlan *plan = layout->plan;
    GridLayout *grid = &layout->grid;
    FOR_EACH(const Plot, plot, plan->plots) {
        const double height = rect_height(grid_plot_area(grid, plot));
        const bool is_strip =
            plot->value.subject == SUBJECT_SERIES && left_axis(plot)->scale.categories->count == 1;
        if (height < (is_strip ? LOWEST_STRIP : LOWEST_PANEL) * plan->theme.label_size)
            return false;
        if (shapes_its_cell(plan, plot))
            grid_limit_width(grid, &grid->columns[plot->column], height / plot->aspect);
    }
    return true;
}

bool fit_rows(Layout *layout) {
    const PagePlan *plan = layout->plan;
    const double overhead = layout->top + grid_row_overhead(&layout->grid) + layout->bottom;
    const double beside = layout->top + layout->side_height + layout->bottom;
    /* A whole number of points makes a tidy page size. */
    layout->height = plan->height > 0
                         ? plan->height
                         : ceil(fmax(overhead + set_heights(layout, layout->natural), beside));
    bool is_shaped = false;
    FOR_EACH(const Plot, plot, plan->plots)
        is_shaped |= shapes_its_cell(plan, plot);
    const double room = layout->height - overhead;
    const double used = set_heights(
        layout, is_shaped && plan->height <= 0 ? layout->natural : unit_for(layout, room));
    grid_place_rows(&layout->grid, layout->top + (room - used) / 2);
    return layout->height <= MAX_PAGE_INCHES * POINTS_PER_INCH && settle_plots(layout);
}
