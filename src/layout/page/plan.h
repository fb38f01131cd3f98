/* One page of a figure, ready for layout: panels in their grid with scales and words, but
 * nothing measured yet. */
#pragma once

#include "chart/figure/figure.h"
#include "layout/annotation/annotation.h"

typedef struct {
    Subject subject;
    Scale scale;
    const AxisOptions *options;
    Label title;
    size_t group; /* axes of one group are identical; NO_INDEX for one on its own */
    Color ink;    /* of its words, where it serves one series of several; else invisible */
    bool has_grid, hides_labels, hides_ticks;
    bool is_square; /* its panel is, so that it is ticked like the other axis */
} Axis;

static inline bool axes_are_shared(const Axis *one, const Axis *other) {
    return one->group != NO_INDEX && one->group == other->group;
}

/* What a plot's axes must show. */
typedef struct {
    Range positions, values;
    Range firm_values, second_values; /* as the panel's */
} PlotRanges;

typedef struct {
    const Chart *chart;
    const ChartStyle *style;
    const Panel *panel;
    size_t index, region; /* its place among the page's plots, and that of its region */
    size_t row, last_row, column, last_column;
    Axis position, value;
    Axis second; /* on the right, if the chart has one */
    Label title, caption, side_title, letter;
    PlotRanges ranges; /* its own, without those that it shares axes with */
    Callouts callouts;
    MarginLabels margins[MARGIN_COUNT];
    double aspect;       /* its height over its width, where that is fixed; else 0 */
    bool lists_findings; /* of its curves, which then are not in the legend */
} Plot;

typedef ARRAY(Plot) Plots;

/* The plots of one chart. */
typedef struct {
    const PageChart *source;
    size_t first_plot, end_plot;
    size_t row, rows, column, columns;
    Label heading;
    const ColorScale *colors; /* for a colour bar at its right, or NULL */
    Axis color_axis;
} Region;

typedef struct {
    double weight;
    bool is_thin; /* it holds only heatmaps of one row, and has no weight of the user's */
} GridRow;

/* The columns of one strip lie side by side across the page. Rows of regions that do not line
 * up with the first have strips of their own. */
typedef struct {
    size_t strip;
    double weight;
} GridColumn;

typedef struct {
    Label label;
    SeriesStyle style;
    const Plot *plot;  /* one that shows it, for drawing its key */
    bool is_second;    /* it is read from the second axis */
    bool starts_group; /* as the first of the dashes does in a split legend */
} LegendEntry;

typedef ARRAY(LegendEntry) LegendEntries;

/* That of the page, of a part or of a panel. */
typedef struct {
    const LegendOptions *options;
    LegendPlace place;
    bool is_of_page;
    bool fills_gap; /* while it is inside, it takes the cells that the last row leaves empty */
    size_t first_plot, end_plot; /* that it stands at */
    LegendEntries entries;
    Label title;
    size_t period; /* entries come in runs of this many, such as Q and A */
} Legend;

typedef struct {
    double width, height; /* height is 0 where the layout chooses it */
    const PageOptions *options;
    const Venue *venue;
    Theme theme;
    Label title;
    Plots plots;
    ARRAY(Region) regions;
    ARRAY(GridColumn) columns;
    ARRAY(GridRow) rows;
    size_t strips, most_across;
    bool has_layout;       /* the spec gave its parts cells, so that a plot may span columns */
    ARRAY(Legend) legends; /* none is empty */
} PagePlan;

typedef struct {
    double width, height; /* 0 for the default width, and for an open height */
    size_t most_across;   /* panels in a row where they wrap; 0 for as many as suit the width */
} PageSize;

PagePlan plan_page(Run *run, const Figure *figure, const Page *page, PageSize size);

static inline Plots plots_between(const PagePlan *plan, size_t first, size_t end) {
    return (Plots){plan->plots.items + first, end - first, 0};
}

static inline Plots region_plots(const PagePlan *plan, const Region *region) {
    return plots_between(plan, region->first_plot, region->end_plot);
}

static inline Plots legend_plots(const PagePlan *plan, const Legend *legend) {
    return plots_between(plan, legend->first_plot, legend->end_plot);
}

/* A copy whose plots and legends can be changed. */
PagePlan plan_copy(Run *run, const PagePlan *plan);

/* Lengthens a plot's value axes, and those shared with them, by a share of their range: at the low
 * end if that is negative. False if limits stand in the way. */
bool plan_lengthen_axis(PagePlan *plan, size_t plot_index, double share);

typedef enum { LEFTWARD, RIGHTWARD, DOWNWARD } Direction;

/* The plot next to `plot` in the grid, or NULL. */
const Plot *plan_plot_beside(const PagePlan *plan, const Plot *plot, Direction direction);

/* The same within its region. */
const Plot *plan_neighbour(const PagePlan *plan, const Plot *plot, Direction direction);

/* The rightmost of its row in its region, which may be `plot` itself. */
const Plot *plan_last_in_row(const PagePlan *plan, const Plot *plot);

/* The axis or the colour bar that a plot's values are read from. */
static inline const Axis *axis_of_values(const PagePlan *plan, const Plot *plot) {
    return plot->value.subject == SUBJECT_VALUES ? &plot->value
                                                 : &plan->regions.items[plot->region].color_axis;
}

static inline const Axis *bottom_axis(const Plot *plot) {
    return plot->chart->options->horizontal ? &plot->value : &plot->position;
}

static inline const Axis *left_axis(const Plot *plot) {
    return plot->chart->options->horizontal ? &plot->position : &plot->value;
}

/* The steps of plan_page, in order. */
void plan_arrange(Run *run, PagePlan *plan, const Figure *figure, const Page *page);
void plan_place_in_layout(Run *run, PagePlan *plan, const Request *request); /* a step of that */
void plan_add_words(Run *run, PagePlan *plan, const Figure *figure, const Page *page);
void plan_train_axes(Run *run, PagePlan *plan, const Figure *figure);
void plan_add_legends(Run *run, PagePlan *plan, const Figure *figure, const Page *page);
void plan_join_plots(Run *run, PagePlan *plan);

/* Fill the legend with keys for each channel, or name the lines at their ends. Each warns and
 * returns false if it cannot. */
bool region_split_legend(Run *run, const Region *region, const Plot *const *showing,
                         LegendEntries *entries);
bool region_label_ends(Run *run, PagePlan *plan, const Region *region, Label title);

/* Adds a plot's annotations, and later warns of those that its axes cannot show. */
void plot_add_callouts(Run *run, const PagePlan *plan, Plot *plot);
void plot_check_callouts(Run *run, const Plot *plot);

/* Moves the label of a line or a span out of the panel. False if it has none, or an axis is there.
 */
bool plot_move_label_out(Run *run, const PagePlan *plan, Plot *plot, size_t callout);

/* Gives the plots of one chart their aspect, if it is fixed. Their axes are trained by now. */
void plots_fix_shapes(Plots plots);

/* The position that `option` names by a number or a category. */
double place_on_x(Run *run, const Chart *chart, const char *text, const char *option);

/* The column whose value in that plot names its values, or NULL. */
const Column *plot_metric_column(Run *run, const Plot *plot);

/* The title of an axis or a colour bar of that plot. */
Label axis_title(Run *run, const PagePlan *plan, const Plot *plot, Subject subject);

/* a, b and so on, by a place from 0; and by the plot's place on the page. */
const char *letter_text(Run *run, size_t index);
Label letter_label(Run *run, const PagePlan *plan, const Plot *plot);

/* Typed text, with {name} filled in from the plot's panel or from the whole page. */
Label plot_text(Run *run, const PagePlan *plan, const Plot *plot, const char *text);
Label page_text(Run *run, const Page *page, const char *text);

PlotRanges plot_ranges(const Plot *plot);

/* Gives each axis its group. */
void plan_share_axes(Run *run, PagePlan *plan, const Figure *figure);

/* One plot's ranges, with those of the plots that it shares axes with. */
PlotRanges ranges_shared(const PagePlan *plan, const Plot *plot);

/* All values, unless a band from two values would flatten the rest. A note then says so. */
Range ranges_values_in_view(Run *run, const Plot *plot, const PlotRanges *ranges);
