/* The drawn numbers as a table, with the keys panel, series and x and a row for each point that has
 * a value. --stats, --numbers and the tables of -o all write this. */
#pragma once

#include "chart/figure/figure.h"

/* The rows of one series in one panel. */
typedef struct {
    const Chart *chart;
    const Panel *panel;
    size_t part, page;
    const char *panel_name, *series_name;
    const Series *series;
    const Curve *curve;
    const Curve *tests;  /* for each of its points; or NULL */
    Channel *channels;   /* for each of the summary's columns */
    size_t first_tested; /* the columns from here on are those of `tests` */
} SummaryCurve;

/* That of one chart. */
typedef struct {
    Strings columns; /* after the keys: n, and then those of its stats */
    ARRAY(SummaryCurve) curves;
} Summary;

/* It covers the pages for which `wanted` holds, or all if that is NULL. If they are several, a
 * page's values come before its panels' own. */
Summary summary_of(Run *run, const Figure *figure, size_t part, const bool *wanted);

/* NaN for an empty cell. */
double summary_value(const SummaryCurve *rows, size_t point, size_t column);

/* A point's x, as a number if `*text` is left NULL. */
double summary_x(Run *run, const Chart *chart, const DataPoint *point, const char **text);
