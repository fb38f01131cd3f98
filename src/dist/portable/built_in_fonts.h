/* The fonts inside the portable file. packaging/embed.sh writes their definition. */
#pragma once

typedef struct {
    const char *path;    /* made up: dist/portable/font_files.c answers for it */
    const char *pattern; /* what fontconfig would learn by scanning the font, which takes longer */
    const char *start, *end;
} BuiltInFont;

/* The last has no path. */
extern const BuiltInFont BUILT_IN_FONTS[];
