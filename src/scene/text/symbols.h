/* The TeX commands that stand for one symbol or word. */
#pragma once

#include "base/str.h"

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
