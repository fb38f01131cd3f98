/* The charts of one command, styled alike, on a page for each value of its output paths' columns.
 */
#pragma once

#include "chart/chart.h"

/* One chart's panels on a page. */
typedef struct {
    const Chart *chart;
    const ChartStyle *style;
    size_t first, end;
    size_t part; /* the chart's place in the figure */
} PageChart;

typedef struct {
    Strings values; /* of the split columns, in their order */
    ARRAY(PageChart) charts;
} Page;

typedef struct {
    const Request *request;
    const ChartOptions *options; /* those outside any "parts" */
    const PageOptions *page_options;
    Charts charts;
    const ChartStyle *styles; /* per chart */
    ARRAY(Page) pages;
} Figure;

const Figure *figure_assemble(Run *run, const Request *request, const ChartOptions *options,
                              const PageOptions *page_options, Charts charts);

/* The text of the column of that name throughout a page; an error if it has several values. */
const char *page_value(Run *run, const Page *page, const char *name);

/* Whether a part has a legend of its own; and the options of that, or else of the page's. */
bool part_has_legend(const Figure *figure, size_t part);
const LegendOptions *figure_legend(const Figure *figure, size_t part);

/* Whether a "share" beside "parts" could join the x, or the values, of two charts; and whether it
 * does, as they draw the same thing there. */
bool parts_may_share(const Figure *figure, const Chart *one, const Chart *other, Subject subject);
bool parts_share(Run *run, const Figure *figure, const Chart *one, const Chart *other,
                 Subject subject);
