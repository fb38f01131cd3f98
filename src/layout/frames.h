/* The frames that marks draw through, and the room that some marks need in them. */
#pragma once

#include "layout/layout.h"

Frame frame_for(const Typesetter *typesetter, Scene *scene, const Layout *layout, size_t plot_index,
                size_t overlay);
/* The same for annotations, against the axis of that overlay. */
Backdrop backdrop_for(const Typesetter *typesetter, Scene *scene, const Layout *layout,
                      size_t plot_index, size_t overlay);

/* Lengthens the value axes of `plan`, which is the layout's, until no mark overshoots them.
 * Returns whether any changed, so that the page must be laid out again. */
bool make_room_for_marks(const Typesetter *typesetter, const Layout *layout, PagePlan *plan);

/* The furthest that a plot's marks overshoot. */
Overshoot plot_overshoot(const Typesetter *typesetter, const Layout *layout, size_t plot_index);
