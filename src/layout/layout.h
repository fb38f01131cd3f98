/* Where everything in a page's plan goes, in points. The outer size is given and never cropped. */
#pragma once

#include "layout/axis.h"
#include "layout/grid.h"
#include "layout/legend.h"

typedef struct {
    Rect area;
    AxisLayout bottom, left, right;
    TextBlock title, caption, side_title, letter;
    MarginLayout margins[MARGIN_COUNT];
    bool hangs; /* its bottom axis lies in the empty cell below, outside its row's reserve */
} PlotLayout;

typedef struct {
    Rect area, color_bar;
    double color_tip; /* the height of a pointed end, outside that bar */
    AxisLayout color_axis;
    TextBlock heading;
} RegionLayout;

typedef struct {
    const Typesetter *typesetter;
    const PagePlan *plan;
    double stretch;            /* of the panels' height, where the plan leaves it open */
    double top, bottom, right; /* what the title and the legend take at the page's edges */
    double natural;            /* as natural_height gives it; 0 if the page's height is fixed */
    double height;
    TextBlock title;
    LegendLayout *legends; /* but those that go inside wait for the data */
    double side_height;    /* that the page's legend needs on the right */
    GridLayout grid;
    PlotLayout *plots;
    RegionLayout *regions;
} Layout;

/* The space between an axis' labels and its title, and around other headings. */
static inline double heading_gap(const Theme *theme) {
    return 0.3 * theme->label_size;
}

/* False if it cannot fit. */
bool layout_fit(const Typesetter *typesetter, const PagePlan *plan, double stretch, Layout *layout);

/* Text is never shrunk nor a series dropped. A height that was left open grows; beyond that,
 * a page that cannot fit is an error that names a size which does. */
Scene lay_out_page(Run *run, const Measurer *measurer, const Figure *figure, const Page *page);
