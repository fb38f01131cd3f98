/* The fonts and the notices inside the portable file. */
#pragma once

/* Defines the arrays `name` and `name_end` around the bytes. A zero follows, to end a text. */
#define EMBED(name, path)                                                                          \
    __asm__(".pushsection .rodata\n.balign 16\n" #name ": .incbin \"" path "\"\n" #name            \
            "_end: .byte 0\n.popsection");                                                         \
    extern const char(name)[], name##_end[]

typedef struct {
    const char *path;    /* made up: dist/portable/font_files.c answers for it */
    const char *pattern; /* what fontconfig would learn by scanning the font, which takes longer */
    const char *start, *end;
} BuiltInFont;

/* packaging/embed.sh writes their definition. The last has no path. */
extern const BuiltInFont BUILT_IN_FONTS[];
