/* TeX-style maths, set in the figure's own font, and the commands that stand for one symbol. */
#pragma once

#include "scene/text/label.h"

/* TeX's classes of atom, which decide the space between neighbours. */
typedef enum {
    ATOM_NONE,
    ATOM_VARIABLE, /* italic */
    ATOM_ORDINARY,
    ATOM_FUNCTION,
    ATOM_BINARY,
    ATOM_RELATION,
    ATOM_OPEN,
    ATOM_CLOSE,
    ATOM_PUNCTUATION,
} AtomClass;

typedef struct {
    const char *text;
    AtomClass class; /* ATOM_NONE for an unknown command */
} Atom;

Atom symbol_find(Run *run, const char *command);
Strings symbol_names(Run *run);

/* The first command that stands for that character, or NULL. */
const char *symbol_command(Run *run, Slice character);

#define SUPERSCRIPT_RISE 0.38 /* ems */

/* Appends the spans of `formula`, which is the text between two dollars. */
void maths_parse(Run *run, const char *formula, Spans *spans);
