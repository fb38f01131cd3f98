/* For marks that join points: the runs of a curve that no gap breaks. */
#pragma once

#include "kinds/mark/frame.h"

typedef ARRAY(const DataPoint *) Stretch;
typedef ARRAY(Stretch) Stretches;

/* The caller releases them. */
Stretches curve_stretches(const Frame *frame, const Curve *curve);
void stretches_release(Run *run, Stretches *stretches);

/* Calls `draw` for each stretch of each curve, with the frame for that curve. */
void frame_each_stretch(const Frame *frame,
                        void (*draw)(const Frame *, const Curve *, const Stretch *));

/* Calls `draw` for each piece of one tone. A segment is faint if either of its ends is partial. */
void frame_each_piece(const Frame *frame, const Curve *curve, const Stretch *stretch,
                      void (*draw)(const Frame *, const Curve *, const Stretch *, bool is_faint));

typedef enum { LEVEL_ESTIMATE, LEVEL_LOW, LEVEL_HIGH } Level;

/* The points' y, lo or hi on the page, thinned to what can be seen. The caller releases it. */
Points trace_level(const Frame *frame, const Stretch *stretch, Level level);
