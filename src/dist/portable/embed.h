/* Puts a file's bytes in the program. */
#pragma once

/* Defines the arrays `name` and `name_end` around the bytes. A zero follows, to end a text. */
#define EMBED(name, path)                                                                          \
    __asm__(".pushsection .rodata\n.balign 16\n" #name ": .incbin \"" path "\"\n" #name            \
            "_end: .byte 0\n.popsection");                                                         \
    extern const char(name)[], name##_end[]
