/* Turns a layout into a scene. */
#pragma once

#include "layout/layout.h"

/* What a scene that fits may still get wrong. */
typedef struct {
    size_t crowded_peaks;   /* whose labels were left out */
    size_t covered_plot;    /* where an inside legend hides data, or NO_INDEX */
    size_t unlabelled_bars; /* too thin for their --values */
    CalloutPlaces *hiding;  /* per plot */
    bool has_sunken_marks;  /* limits kept the axis too short for them */
} Flaws;

/* False if an annotation's label or an inside legend finds no room. */
bool compose_scene(const Typesetter *typesetter, const Layout *layout, Scene *scene, Flaws *flaws);
