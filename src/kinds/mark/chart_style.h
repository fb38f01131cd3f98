/* How a chart's series and values look, and so what its axes, colours and legend stand for. */
#pragma once

#include "scene/scale/scale.h"
#include "table/table.h"

/* What an axis or a colour measures. */
typedef enum {
    SUBJECT_X,
    SUBJECT_VALUES,
    SUBJECT_SECOND_VALUES, /* those of --y2 */
    SUBJECT_SERIES,
    SUBJECT_COLOR_COLUMN, /* the numbers in the series column that --color names */
} Subject;

/* How a mark shows series and values. */
typedef struct {
    Subject value_axis, color; /* the values, or the series */
    bool filled;               /* a series is a fill, whose dash is a hatching */
    bool dotted;               /* a series is markers, which have no dash */
    bool boxed;                /* a panel has a line on all four sides, and by default no grid */
    size_t most_series;
    const char *series_noun;
    const char *options; /* "a|b": those that it obeys, of the ones that only some kinds do */
} Encoding;

/* Values lie along an axis, and series differ in their strokes, fills or markers. */
extern const Encoding AS_STROKES, AS_FILLS, AS_MARKERS;

/* Values are colours, and each series is a row. */
extern const Encoding AS_COLORS;

/* A line that bridges unmeasured places gets markers, if it has at most this many points. */
enum { FEW_POINTS = 10 };

/* More numbers than this under --color are a ramp. */
enum { FEW_NUMBERS = 6 };

typedef struct {
    size_t first, second;
} SeriesPair;

typedef ARRAY(SeriesPair) SeriesPairs;

typedef struct {
    SeriesStyle *series;
    SeriesStyle *categories; /* per x, where there is no series to colour by; else NULL */
    size_t series_count;
    SeriesPairs gaps;     /* that --fill-between shades */
    bool has_bands;       /* any point has one */
    bool named_positions; /* x is categories with no order */
    bool labels_points;   /* by --values or --text */
    bool is_sparse;       /* so few were measured that a bare line would claim the rest */
    bool sets_aside; /* each series stands a little aside, so that no error bar hides another */

    /* What explains the styles. */
    const ColorScale *colors; /* a colour bar, or NULL */
    Subject color_subject;
    ColumnList legend_columns;
} ChartStyle;
