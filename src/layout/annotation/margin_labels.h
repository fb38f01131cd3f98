/* Labels just outside a panel: the names of its lines, and of annotations with no room inside. */
#pragma once

#include "layout/annotation/callouts.h"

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
