/* "layout": the page's rows and columns are cut wherever any panel starts or ends, and each panel
 * spans the pieces between its own edges. */
#include "layout/page/plan.h"

static const double SAME_EDGE = 1e-9; /* in weights */

/* A region's extent one way, and the number of its panels that way. */
typedef struct {
    double start, end;
    size_t panels;
} PartExtent;

static PartExtent extent_of(const Request *request, const Region *region, bool is_down) {
    const GridCells cells = layout_cells(&request->layout, region->source->part);
    const Weights *weights = is_down ? &request->heights : &request->widths;
    return (PartExtent){weights_before(weights, is_down ? cells.row : cells.column),
                        weights_before(weights, is_down ? cells.end_row : cells.end_column),
                        is_down ? region->rows : region->columns};
}

static double edge_at(PartExtent extent, size_t panel) {
    return extent.start + (extent.end - extent.start) * (double)panel / (double)extent.panels;
}

static size_t edges_before(const Weights *edges, double edge) {
    size_t count = 0;
    while (count < edges->count && edges->items[count] < edge - SAME_EDGE)
        count++;
    return count;
}

static void add_edge(Run *run, Weights *edges, double edge) {
    const size_t at = edges_before(edges, edge);
    if (at == edges->count || edges->items[at] >= edge + SAME_EDGE)
        INSERT(run, *edges, at, edge);
}

/* In order. Empty cells at the rim keep their room. */
static Weights all_edges(Run *run, const PagePlan *plan, const Request *request, bool is_down) {
    Weights edges = {0};
    add_edge(run, &edges, 0);
    add_edge(run, &edges,
             is_down ? weights_before(&request->heights, request->layout.count)
                     : weights_before(&request->widths, strlen(*request->layout.items)));
    FOR_EACH(const Region, region, plan->regions) {
        const PartExtent extent = extent_of(request, region, is_down);
        for (size_t i = 0; i <= extent.panels; i++)
            add_edge(run, &edges, edge_at(extent, i));
    }
    return edges;
}

void plan_place_in_layout(Run *run, PagePlan *plan, const Request *request) {
    const Weights across = all_edges(run, plan, request, false),
                  down = all_edges(run, plan, request, true);
    FOR_EACH(Region, region, plan->regions) {
        const PartExtent wide = extent_of(request, region, false),
                         tall = extent_of(request, region, true);
        FOR_EACH(Plot, plot, region_plots(plan, region)) {
            plot->last_column = edges_before(&across, edge_at(wide, plot->column + 1)) - 1;
            plot->column = edges_before(&across, edge_at(wide, plot->column));
            plot->last_row = edges_before(&down, edge_at(tall, plot->row + 1)) - 1;
            plot->row = edges_before(&down, edge_at(tall, plot->row));
        }
        region->column = edges_before(&across, wide.start);
        region->columns = edges_before(&across, wide.end) - region->column;
        region->row = edges_before(&down, tall.start);
        region->rows = edges_before(&down, tall.end) - region->row;
    }
    for (size_t i = 1; i < across.count; i++)
        PUSH(run, plan->columns, (GridColumn){0, across.items[i] - across.items[i - 1]});
    for (size_t i = 1; i < down.count; i++)
        PUSH(run, plan->rows, (GridRow){down.items[i] - down.items[i - 1], false});
    plan->strips = 1;
    plan->has_layout = true;
}
