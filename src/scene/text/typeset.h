/* Sets a label in lines. Lengths are in points, with y growing down the page. */
#pragma once

#include "scene/text/label.h"

typedef struct {
    double size;
    bool bold, italic;
} Face;

/* The ink's edges, from the start of the baseline; `above` and `below` are both positive. */
typedef struct {
    double advance, left, right, above, below;
} Extent;

/* Layout knows fonts only through this, so that tests can pass a fake. */
typedef struct {
    Extent (*measure)(Run *run, void *context, const char *text, Face face);
    void *context;
} Measurer;

typedef struct {
    const char *text;
    Face face;
    double x, y; /* the start of its baseline, from the block's top left corner */
} TextRun;

typedef struct {
    ARRAY(TextRun) runs;
    double width, height;
    size_t lines;
    bool splits_words; /* a word was too long for a line */
    const char *source;
} TextBlock;

typedef struct {
    double size;
    double width; /* where lines wrap; 0 for never */
    double align; /* 0 left, 0.5 centred, 1 right */
} TextStyle;

/* An empty label gives an empty block. Maths does not wrap, so a block may exceed the width. */
TextBlock typeset(Run *run, const Measurer *measurer, const Label *label, TextStyle style);
