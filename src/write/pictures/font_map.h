/* Where fonts come from. The portable file has its own answers, in dist/portable/font_map.c. */
#pragma once

#include <pango/pangocairo.h>

/* The fonts inside the program, which are quick to load, or NULL if it has none. */
PangoFontMap *font_map_built_in(void);

/* Those and the system's, or NULL if Pango was built without fontconfig. */
PangoFontMap *font_map_complete(void);
