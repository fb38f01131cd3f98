/* Text in an SVG that stays text. */
#pragma once

#include "scene/scene.h"
#include "write/pictures/fonts.h"

/* For an element's content or an attribute's value. */
void svg_add_escaped(Run *run, Buffer *svg, const char *text);

/* A <text> element for each of the scene's texts, at its measured place. */
void svg_add_texts(Run *run, Buffer *svg, const Fonts *fonts, const Scene *scene);
