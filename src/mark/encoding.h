/* How a mark shows series and values, and so what the axes, the colours and the legend stand for.
 */
#ifndef MARK_ENCODING_H
#define MARK_ENCODING_H

#include "spec/settings.h"

/* What an axis or a colour measures. */
typedef enum {
    SUBJECT_X,
    SUBJECT_VALUES,
    SUBJECT_SERIES,
    SUBJECT_COLOR_COLUMN, /* the numbers in the series column that --color names */
} Subject;

typedef struct {
    Subject value_axis, color; /* the values, or the series */
    bool filled;               /* a series is a fill, whose dash is a hatching */
    bool has_grid, boxed;      /* by default; and with a line on all four sides of a panel */
    size_t readable_series;    /* the most that guessing will choose */
    size_t most_series;
    const char *series_noun;
    const char *options; /* "a|b": those that it obeys, of the ones that only some kinds do */
} Encoding;

/* Values lie along an axis, and series differ in their strokes, or in their fills. */
extern const Encoding AS_STROKES, AS_FILLS;

/* Values are colours, and each series is a row. */
extern const Encoding AS_COLORS;

#endif
