/* How a chart's series and values look, in every panel. */
#ifndef MARK_CHART_STYLE_H
#define MARK_CHART_STYLE_H

#include "mark/encoding.h"
#include "scale/scale.h"
#include "table/table.h"

typedef struct {
    Color color;
    Dash dash;
    Marker marker;
    double width; /* 0 for the theme's */
} SeriesStyle;

/* A line through no more than these, and over places that were not measured, marks them. */
enum { FEW_POINTS = 10 };

typedef struct {
    SeriesStyle *series;
    SeriesStyle *categories; /* per x, where there is no series to colour by; else NULL */
    size_t series_count;
    bool has_bands;       /* any point has one */
    bool named_positions; /* x is categories with no order */
    bool skips_layers;    /* so few were measured that a bare line would claim the rest */

    /* What explains the styles. */
    const ColorScale *colors; /* a colour bar, or NULL */
    Subject color_subject;
    ColumnList legend_columns;
} ChartStyle;

#endif
