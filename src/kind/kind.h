/* The kinds of chart. Each is a row of spec/kinds.def. */
#ifndef KIND_KIND_H
#define KIND_KIND_H

#include "mark/mark.h"
#include "move/move.h"
#include "spec/spec.h"
#include "stat/stat.h"

typedef struct {
    const Stat *stat;
    const Move *move;
    const Mark *mark;
    const char *needs; /* the switch that turns it on, or NULL */
} Overlay;

typedef ARRAY(Overlay) Overlays;

typedef struct {
    const char *name;
    const Overlay *overlays; /* the main one first; one with no stat ends them */
} Kind;

/* The kinds in order, then NULL. */
const Kind *kind_at(size_t index);
const Kind *kind_for(KindChoice choice);

/* Those that `spec` turns on. */
Overlays kind_overlays(Run *run, const Kind *kind, const Spec *spec);

/* The index of the first overlay with that stat, which one must have. */
size_t overlays_first_with(const Overlays *overlays, const Stat *stat);

/* False for an option that only some kinds obey, if no piece of this one lists it. */
bool kind_obeys(const Kind *kind, const char *option);

static inline const Mark *kind_mark(const Kind *kind) {
    return kind->overlays[0].mark;
}

#endif
