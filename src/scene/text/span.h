/* A piece of a label in one style. */
#pragma once

#include "base/run.h"

typedef enum {
    SPAN_TEXT,
    SPAN_MATHS, /* text that never breaks across lines */
    SPAN_NEWLINE,
    SPAN_OPEN,    /* remembers the pen's place, until a SPAN_CLOSE or SPAN_ACCENT */
    SPAN_RESTART, /* goes back there, to set a superscript over a subscript */
    SPAN_CLOSE,
    SPAN_ACCENT, /* centres its text over all that was set since SPAN_OPEN */
} SpanKind;

typedef struct {
    bool bold, italic;
    int level;   /* 0, or 1 and more inside scripts */
    double rise; /* in ems of the label's size */
} SpanStyle;

typedef struct {
    SpanKind kind;
    const char *text;
    SpanStyle style;
    double space;        /* before it, in ems */
    const char *formula; /* as typed, in the first span of one, and "" in its others; else NULL */
} Span;

typedef ARRAY(Span) Spans;

/* The size of a script level's text, as a share of the label's. */
static inline double level_scale(int level) {
    return level == 0 ? 1 : level == 1 ? 0.72 : 0.56;
}
