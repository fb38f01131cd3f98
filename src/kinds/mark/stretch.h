/* For marks that join points: the runs of a curve that no gap breaks. */
#pragma once

#include "kinds/mark/frame.h"

typedef ARRAY(const DataPoint *) Stretch;

typedef ARRAY(Stretch) Stretches;

/* The caller releases them. */
Stretches curve_stretches(const Frame *frame, const Curve *curve);
void stretches_release(Run *run, Stretches *stretches);

/* Calls `draw` for each stretch of each curve. */
void frame_each_stretch(const Frame *frame,
                        void (*draw)(const Frame *, const Curve *, const Stretch *));

/* Joined points that are drawn in one tone. Its ends are those of its neighbours too. */
typedef struct {
    const DataPoint *const *points;
    size_t count;
    bool is_faint; /* each of its segments has a partial point */
} Piece;

/* The first of the pieces of those points, at least one, or else the one after `previous`. Its
 * count is 0 past the end. */
Piece next_piece(const DataPoint *const *points, size_t count, const Piece *previous);

typedef enum { LEVEL_ESTIMATE, LEVEL_LOW, LEVEL_HIGH } Level;

/* The points' y, lo or hi on the page, thinned to what can be seen. The caller releases it. */
Points trace_level(const Frame *frame, const DataPoint *const *points, size_t count, Level level);
