/* Labels on marks and in the margin. */
#pragma once

#include "layout/annotation/callouts.h"
#include "layout/annotation/free_space.h"

/* --values and --text: in each cell, on each bar or beside each point. */

/* How far the labels would reach beyond the value axis, and whether they can fit at all. */
Overshoot value_labels_overshoot(const Backdrop *panel);

/* What the longest takes beyond the end of its bar, in points. */
double value_labels_room(const Backdrop *panel);

/* False if one finds no room. Those of stacked bars that are too thin are counted and left out. */
bool value_labels_draw(const Backdrop *panel, size_t *left_out);

/* Labels just outside a panel: the names of its lines, and of annotations with no room inside. */
typedef enum { MARGIN_RIGHT, MARGIN_TOP, MARGIN_COUNT } Margin;

/* With neither a curve nor a callout, it is a title above the others. */
typedef struct {
    Label text;
    Color color;
    const Curve *curve; /* whose end it names */
    const Callout *callout;
} MarginLabel;

typedef ARRAY(MarginLabel) MarginLabels;

typedef struct {
    Margin margin;
    const MarginLabels *labels;
    TextBlock *texts; /* per label */
    double depth;     /* that they take, away from the panel */
    double length;    /* and along it */
} MarginLayout;

/* Each label wraps to `width`. The length is infinite if one cannot. */
MarginLayout margin_labels_set(Run *run, const Measurer *measurer, const Theme *theme,
                               Margin margin, const MarginLabels *labels, double width);

void margin_labels_draw(const Backdrop *panel, const MarginLayout *layout);
