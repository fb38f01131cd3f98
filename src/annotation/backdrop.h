/* What annotations need to know of the panel that they are drawn on. */
#ifndef ANNOTATION_BACKDROP_H
#define ANNOTATION_BACKDROP_H

#include "mark/frame.h"

typedef struct {
    Frame frame;         /* the main overlay's */
    bool covered;        /* by its mark, so that there is no blank paper to draw on */
    const Scale *values; /* of the axis or the colour bar that shows them */
    const TickFormat *x_format, *y_format;
    const Measurer *measurer;
} Backdrop;

#endif
