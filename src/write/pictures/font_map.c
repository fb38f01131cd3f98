#include "write/pictures/font_map.h"

PangoFontMap *font_map_built_in(void) {
    return NULL;
}

PangoFontMap *font_map_complete(void) {
    /* Asking for fontconfig by name leaves $PANGOCAIRO_BACKEND, and macOS's CoreText, no say. */
    return pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
}
