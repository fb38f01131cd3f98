/* The kinds of chart. Each is a row of spec/kinds.def. */
#pragma once

#include "kinds/mark/mark.h"
#include "kinds/move/move.h"
#include "kinds/stat/stat.h"
#include "spec/spec.h"

typedef struct {
    const Stat *stat;
    const Move *move;
    const Mark *mark;
    const char *needs; /* "a|b": the options that turn it on; or NULL */
    bool is_second;    /* it draws the series of --y2, and no others */
} Overlay;

typedef ARRAY(Overlay) Overlays;

typedef struct {
    const char *name;
    const Overlay *overlays; /* the main one first; one with no stat ends them */
    KindChoice choice;
    const char *needs; /* for a variant, "option" or "option=value"; else NULL */
} Kind;

/* The kinds and their variants in order, then NULL. */
const Kind *kind_at(size_t index);
const Kind *kind_for(KindChoice choice);

/* That kind, or the variant of it that `spec` turns on. */
const Kind *kind_under(Run *run, KindChoice choice, const Spec *spec);

/* Those that `spec` turns on. */
Overlays kind_overlays(Run *run, const Kind *kind, const Spec *spec);

/* The index of the first overlay with the same stat and axis as that one. */
size_t overlays_first_like(const Overlays *overlays, size_t index);

/* The index of the first overlay on the second axis; 0 if there is none. */
size_t overlays_second_main(const Overlays *overlays);

/* False for an option that only some kinds obey, if no piece of this one lists it. */
bool kind_obeys(const Kind *kind, const char *option);

static inline const Mark *kind_mark(const Kind *kind) {
    return kind->overlays[0].mark;
}

static inline const Stat *kind_stat(const Kind *kind) {
    return kind->overlays[0].stat;
}

/* Whether it judges the values against the classes of --positive. */
bool kind_detects(const Kind *kind, const StatOptions *options);

/* Refuses options that the kind cannot do without, or could only turn into a wrong figure. */
void kind_check_options(Run *run, const Kind *kind, const Settings *settings);
