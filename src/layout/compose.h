/* Turns a layout into a scene. */
#ifndef LAYOUT_COMPOSE_H
#define LAYOUT_COMPOSE_H

#include "layout/layout.h"

/* False if an annotation's label or an inside legend finds no room. */
bool compose_scene(const Setter *setter, const Layout *layout, Scene *scene, size_t *crowded_peaks);

#endif
