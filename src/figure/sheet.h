/* One page of a figure, ready for layout: panels in their grid with scales and words, but
 * nothing measured yet. */
#ifndef FIGURE_SHEET_H
#define FIGURE_SHEET_H

#include "figure/figure.h"
#include "marks/annotations.h"

typedef struct {
    Scale scale;
    const AxisOptions *options;
    Label title;
    size_t group; /* axes of one group in one part are identical; NO_INDEX for one on its own */
    bool has_grid, hides_labels;
} Axis;

typedef struct {
    const Chart *chart;
    const Panel *panel;
    size_t block;
    size_t row, last_row, column;
    Axis position, value;
    Label title, caption, side_title, letter;
    Callouts callouts;
} Plot;

/* The plots of one chart. */
typedef struct {
    const PageChart *source;
    size_t first_plot, end_plot;
    size_t row, rows, column, columns;
    Label heading;
    const ColorScale *colors; /* for a colour bar at its right, or NULL */
    Axis color_axis;
} Block;

/* The columns of one strip lie side by side across the page. Rows of blocks that do not line
 * up with the first have strips of their own. */
typedef struct {
    size_t strip;
    double weight;
} GridColumn;

typedef struct {
    Label label;
    Look look;
    const Plot *plot; /* one that shows it, for drawing its key */
} LegendEntry;

typedef struct {
    double width, height; /* height is 0 where the layout chooses it */
    const Settings *settings;
    Theme theme;
    Label title;
    ARRAY(Plot) plots;
    ARRAY(Block) blocks;
    ARRAY(GridColumn) columns;
    size_t rows, strips;
    ARRAY(LegendEntry) legend;
    Label legend_title;
    size_t legend_period; /* entries come in runs of this many, such as Q and A */
} Sheet;

/* A width of 0 is the default. */
Sheet sheet_compose(Run *run, const Figure *figure, const Page *page, double width, double height);

/* Lengthens a plot's value axis, and those shared with it, by a share of its range: at the low
 * end if that is negative. False if limits or zero stand in the way. */
bool sheet_extend_values(Sheet *sheet, size_t plot_index, double share);

/* The plot next to `plot` in its block, or NULL. */
const Plot *sheet_neighbour(const Sheet *sheet, const Plot *plot, int across, int down);

static inline const Axis *bottom_axis(const Plot *plot) {
    return plot->chart->settings->horizontal ? &plot->value : &plot->position;
}

static inline const Axis *left_axis(const Plot *plot) {
    return plot->chart->settings->horizontal ? &plot->position : &plot->value;
}

/* The steps of sheet_compose, in order. */
void sheet_arrange(Run *run, Sheet *sheet, const Figure *figure, const Page *page);
void sheet_add_words(Run *run, Sheet *sheet, const Figure *figure, const Page *page);
void sheet_train_axes(Run *run, Sheet *sheet);
void sheet_add_legend(Run *run, Sheet *sheet, const Page *page);

/* Typed text, with {name} filled in from the plot's panel or from the whole page. */
Label plot_text(Run *run, const Sheet *sheet, const Plot *plot, const char *text);
Label page_text(Run *run, const Settings *settings, const Page *page, const char *text);

#endif
