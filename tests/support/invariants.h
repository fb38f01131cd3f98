/* What must hold of every scene. */
#pragma once

#include "scene/scene.h"

/* NULL, or the first thing that is wrong. */
const char *scene_fault(Run *run, const Scene *scene);

typedef ARRAY(const Item *) ItemList;

/* The items of a role in one panel, or with NO_INDEX in all. */
ItemList scene_items(Run *run, const Scene *scene, Role role, size_t panel);

Rect item_bounds(const Item *item);

/* The same for a figure of parts, whose panels may span others' rows and columns. */
const char *parts_fault(Run *run, const Scene *scene);
