#include "write/pictures/font_map.h"

#include "dist/portable/embedded.h"

#include <pango/pangofc-fontmap.h>

/* For a machine without fontconfig's own files, or with some that this version cannot read. */
static const FcChar8 USUAL_FOLDERS[] =
    "<fontconfig><dir>/usr/share/fonts</dir><dir>/usr/local/share/fonts</dir>"
    "<dir prefix='xdg'>fonts</dir><dir>~/.fonts</dir>"
    "<cachedir prefix='xdg'>fontconfig</cachedir></fontconfig>";

/* Takes the configuration, and adds the built-in fonts to those that it names. */
static PangoFontMap *new_map(FcConfig *config) {
    FcConfigBuildFonts(config);
    for (const BuiltInFont *font = BUILT_IN_FONTS; font->path; font++) {
        FcPattern *pattern = FcNameParse((const FcChar8 *)font->pattern);
        FcPatternAddString(pattern, FC_FILE, (const FcChar8 *)font->path);
        FcFontSetAdd(FcConfigGetFonts(config, FcSetSystem), pattern);
    }
    /* Without a current configuration, Pango would have the system's read. */
    FcConfigSetCurrent(config);
    PangoFontMap *map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    FcConfigDestroy(config);
    return map;
}

PangoFontMap *font_map_built_in(void) {
    return new_map(FcConfigCreate());
}

PangoFontMap *font_map_complete(void) {
    FcConfig *config = FcConfigCreate();
    FcChar8 *file = FcConfigGetFilename(config, NULL);
    if (!file || !FcConfigParseAndLoad(config, file, FcTrue))
        FcConfigParseAndLoadFromMemory(config, USUAL_FOLDERS, FcFalse);
    FcStrFree(file);
    return new_map(config);
}
