/* cairo and Pango open fonts only by path. The link sends the three calls that they do it with
 * here (ld's --wrap), so that a built-in font's path leads to its bytes. */
#include "dist/portable/embedded.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
FT_Error __real_FT_New_Face(FT_Library library, const char *path, FT_Long index, FT_Face *face);
FT_Error __wrap_FT_New_Face(FT_Library library, const char *path, FT_Long index, FT_Face *face);
hb_blob_t *__real_hb_blob_create_from_file(const char *path);
hb_blob_t *__wrap_hb_blob_create_from_file(const char *path);
int __real_access(const char *path, int mode);
int __wrap_access(const char *path, int mode);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static const BuiltInFont *find_font(const char *path) {
    for (const BuiltInFont *font = BUILT_IN_FONTS; path && font->path; font++)
        if (strcmp(font->path, path) == 0)
            return font;
    return NULL;
}

FT_Error __wrap_FT_New_Face(FT_Library library, const char *path, FT_Long index, FT_Face *face) {
    const BuiltInFont *font = find_font(path);
    return font ? FT_New_Memory_Face(library, (const FT_Byte *)font->start, font->end - font->start,
                                     index, face)
                : __real_FT_New_Face(library, path, index, face);
}

hb_blob_t *__wrap_hb_blob_create_from_file(const char *path) {
    const BuiltInFont *font = find_font(path);
    return font ? hb_blob_create(font->start, (unsigned)(font->end - font->start),
                                 HB_MEMORY_MODE_READONLY, NULL, NULL)
                : __real_hb_blob_create_from_file(path);
}

/* cairo asks whether the file is there, and looks for another font if it is not. */
int __wrap_access(const char *path, int mode) {
    return find_font(path) ? 0 : __real_access(path, mode);
}
