/* Finds the emptiest corner of any panel for the legend. */
#pragma once

#include "layout/layout.h"

/* False if it fits no panel. `covered_plot` is where it hides data, or NO_INDEX. */
bool legend_draw_inside(const Typesetter *typesetter, const Canvas *page, const Layout *layout,
                        size_t *covered_plot);
