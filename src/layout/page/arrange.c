/* Puts each panel in a row and a column. */
#include "layout/page/plan.h"

/* In label sizes: the least that a panel and its tick labels should have of the page's width. */
static const double NARROWEST_CELL = 11, OWN_AXIS_EXTRA = 2.5, LANE_WIDTH = 0.42, NAME_PITCH = 1.1;
static const double MARGIN_LABELS_EXTRA = 2, PLEASANT_ASPECT = 1.3;

static size_t panel_count(const PageChart *part) {
    return part->end - part->first;
}

static size_t divide_up(size_t count, size_t by) {
    return (count + by - 1) / by;
}

/* As few in a row as fill the rows that `most` would. */
static size_t even_wrap(size_t count, size_t most) {
    return divide_up(count, divide_up(count, most));
}

static bool is_strip(const Chart *chart) {
    const Categories *rows =
        chart->options->horizontal ? chart->categories : chart->value_categories;
    return chart->value_categories && rows->count == 1;
}

/* With a fixed height, the number of columns that leaves the panels largest. */
static size_t columns_for_area(size_t count, double width, double height) {
    size_t best = 1;
    double best_size = 0;
    for (size_t columns = 1; columns <= count; columns++) {
        const double size = fmin(width / (double)columns / PLEASANT_ASPECT,
                                 height / (double)divide_up(count, columns));
        if (size > best_size) {
            best = columns;
            best_size = size;
        }
    }
    return best;
}

static size_t choose_wrap(const PagePlan *plan, const PageChart *part, double width,
                          double height) {
    const Chart *chart = part->chart;
    const size_t count = panel_count(part);
    if (chart->options->wrap)
        return size_min(chart->options->wrap, count);
    if (is_strip(chart))
        return 1;
    double cell = NARROWEST_CELL +
                  (chart->options->legend.place == LEGEND_DIRECT ? MARGIN_LABELS_EXTRA : 0) +
                  (mapping_names_metrics(&chart->points, chart->points.col) ? OWN_AXIS_EXTRA : 0) +
                  (chart->second ? 2 * OWN_AXIS_EXTRA : 0);
    if (chart->mark->lane_share > 0 && chart->categories && !chart->options->horizontal)
        cell = fmax(cell, LANE_WIDTH * (double)(chart->categories->count *
                                                (chart->lanes + (chart->lanes > 1))));
    /* Names cannot be skipped as numbers can, so each needs room, on end at least. */
    if (chart->categories && !chart->categories->ordered && !chart->options->horizontal)
        cell = fmax(cell, NAME_PITCH * (double)chart->categories->count + OWN_AXIS_EXTRA);
    size_t most = (size_t)fmax(1, width / (cell * plan->theme.label_size));
    if (height > 0)
        most =
            columns_for_area(count, width, fmax(height - 4 * plan->theme.label_size, height / 2));
    else if (count == 4 && most == 4 && !chart->mark->needs_categories && !chart->mark->is_square)
        most = 2;
    return even_wrap(count, plan->most_across ? size_min(most, plan->most_across) : most);
}

static size_t level_of(const PageChart *part, size_t panel, bool of_rows) {
    return of_rows ? part->chart->panels.items[panel].row : part->chart->panels.items[panel].column;
}

/* The rank of `level` among the rows, or the columns, that this page's panels have. */
static size_t grid_index(const PageChart *part, size_t level, bool of_rows) {
    size_t index = 0;
    for (size_t i = part->first; i < part->end; i++) {
        bool is_first = level_of(part, i, of_rows) < level;
        for (size_t j = part->first; j < i && is_first; j++)
            is_first = level_of(part, j, of_rows) != level_of(part, i, of_rows);
        index += is_first;
    }
    return index;
}

/* Adds the region and its plots, with rows and columns counted from its own corner. */
static void add_region(Run *run, PagePlan *plan, const PageChart *part, double width,
                       double height) {
    const Chart *chart = part->chart;
    const bool is_grid = chart->points.row || (chart->points.options->col && !chart->options->wrap);
    const size_t wrap = is_grid ? 0 : choose_wrap(plan, part, width, height);
    Region region = {.source = part,
                     .color_axis.subject = part->style->color_subject,
                     .first_plot = plan->plots.count,
                     .end_plot = plan->plots.count + panel_count(part)};
    for (size_t i = 0; i < panel_count(part); i++) {
        const Panel *panel = &chart->panels.items[part->first + i];
        const Plot plot = {chart,
                           part->style,
                           panel,
                           plan->plots.count,
                           plan->regions.count,
                           .position.subject = SUBJECT_X,
                           .second.subject = SUBJECT_SECOND_VALUES,
                           .value.subject = chart->encoding->value_axis,
                           .row = wrap ? i / wrap : grid_index(part, panel->row, true),
                           .column = wrap ? i % wrap : grid_index(part, panel->column, false)};
        region.rows = size_max(region.rows, plot.row + 1);
        region.columns = size_max(region.columns, plot.column + 1);
        PUSH(run, plan->plots, plot);
    }
    PUSH(run, plan->regions, region);
}

/* "widths" has an entry for each part, or for each place in a row of parts. 0 if it has none. */
static double given_weight(const Figure *figure, const PageChart *part) {
    const size_t count = figure->request->widths.count;
    return count ? figure->request->widths.items[part->part % count] : 0;
}

static double column_weight(const Figure *figure, const Region *region) {
    const double given = given_weight(figure, region->source);
    return given > 0 ? given / (double)region->columns : 1;
}

static bool lines_up_with_first(const PagePlan *plan, const Figure *figure, size_t first,
                                size_t end) {
    size_t column = 0;
    for (size_t i = first; i < end; i++)
        for (size_t j = 0; j < plan->regions.items[i].columns; j++, column++)
            if (column >= plan->columns.count || plan->columns.items[column].strip != 0 ||
                plan->columns.items[column].weight !=
                    column_weight(figure, &plan->regions.items[i]))
                return false;
    return true;
}

/* Places one row of regions below the others. A region of fewer rows stretches where it can.
 * `height` is the row's entry in "heights", or 0. */
static void place_band(Run *run, PagePlan *plan, const Figure *figure, size_t first, size_t end,
                       double height) {
    const bool shares_columns = lines_up_with_first(plan, figure, first, end);
    size_t rows = 0, column = shares_columns ? 0 : plan->columns.count;
    bool is_thin = height <= 0;
    for (size_t i = first; i < end; i++) {
        rows = size_max(rows, plan->regions.items[i].rows);
        is_thin &= is_strip(plan->regions.items[i].source->chart);
    }
    for (size_t i = first; i < end; i++) {
        Region *region = &plan->regions.items[i];
        const bool stretches =
            rows % region->rows == 0 && !chart_has_fixed_shape(region->source->chart);
        const size_t span = stretches ? rows / region->rows : 1;
        for (size_t j = 0; !shares_columns && j < region->columns; j++)
            PUSH(run, plan->columns, (GridColumn){plan->strips, column_weight(figure, region)});
        FOR_EACH(Plot, plot, region_plots(plan, region)) {
            plot->row = plan->rows.count + plot->row * span;
            plot->last_row = plot->row + span - 1;
            plot->last_column = plot->column += column;
        }
        region->row = plan->rows.count;
        region->rows *= span;
        region->column = column;
        column += region->columns;
    }
    for (size_t i = 0; i < rows; i++)
        PUSH(run, plan->rows, (GridRow){height > 0 ? height / (double)rows : 1, is_thin});
    plan->strips += !shares_columns;
}

static double estimated_weight(const Figure *figure, const PageChart *part) {
    const double given = given_weight(figure, part);
    return given > 0 ? given : (double)size_min(panel_count(part), 3);
}

/* Without "parts", the regions are heatmaps with a colour bar each, and wrap as panels do. */
static size_t regions_in_row(const PagePlan *plan, const Figure *figure, const Page *page) {
    const size_t count = page->charts.count,
                 asked = request_wrap(figure->request, figure->options->wrap, count);
    const Chart *chart = page->charts.items[0].chart;
    const bool has_parts = figure->request->parts.count > 0;
    if (asked)
        return asked;
    if (!has_parts && (chart->points.row || is_strip(chart)))
        return 1;
    return even_wrap(count, !has_parts && plan->most_across ? size_min(plan->most_across, 3) : 3);
}

/* The share of the rows, or the columns, of "layout" that a part's cells take. */
static double share_of(const Weights *weights, size_t first, size_t end, size_t count) {
    return (weights_before(weights, end) - weights_before(weights, first)) /
           weights_before(weights, count);
}

static void arrange_by_layout(Run *run, PagePlan *plan, const Request *request, const Page *page) {
    const Strings *layout = &request->layout;
    FOR_EACH(const PageChart, part, page->charts) {
        const GridCells cells = layout_cells(layout, part->part);
        add_region(
            run, plan, part,
            plan->width *
                share_of(&request->widths, cells.column, cells.end_column, strlen(*layout->items)),
            plan->height * share_of(&request->heights, cells.row, cells.end_row, layout->count));
    }
    plan_place_in_layout(run, plan, request);
}

void plan_arrange(Run *run, PagePlan *plan, const Figure *figure, const Page *page) {
    if (figure->request->layout.count) {
        arrange_by_layout(run, plan, figure->request, page);
        return;
    }
    const size_t count = page->charts.count, wrap = size_max(regions_in_row(plan, figure, page), 1);
    const Weights *heights = &figure->request->heights;
    for (size_t first = 0, band = 0; first < count; first += wrap, band++) {
        const size_t end = size_min(first + wrap, count);
        double total = 0;
        for (size_t i = first; i < end; i++)
            total += estimated_weight(figure, &page->charts.items[i]);
        for (size_t i = first; i < end; i++)
            add_region(run, plan, &page->charts.items[i],
                       plan->width * estimated_weight(figure, &page->charts.items[i]) / total,
                       plan->height / (double)divide_up(count, wrap));
        place_band(run, plan, figure, first, end, band < heights->count ? heights->items[band] : 0);
    }
}
