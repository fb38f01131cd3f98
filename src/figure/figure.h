/* All the charts of one command. It has a page for each value of the columns in its output paths.
 */
#ifndef FIGURE_FIGURE_H
#define FIGURE_FIGURE_H

#include "chart/chart.h"

/* One chart's panels on a page. */
typedef struct {
    const Chart *chart;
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
    ARRAY(Page) pages;
} Figure;

/* Styles the charts alike and sorts their panels onto pages. */
void figure_complete(Run *run, Figure *figure);

/* The text of the column of that name throughout a page; an error if it has several values. */
const char *page_value(Run *run, const Page *page, const char *name);

#endif
