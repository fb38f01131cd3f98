/* What tells series apart: colours, dashes and markers. */
#pragma once

#include "base/color.h"
#include "base/run.h"

typedef enum {
    DASH_SOLID,
    DASH_DASHED,
    DASH_DOTTED,
    DASH_DASHDOT,
    DASH_DASHDOTDOT,
    DASH_COUNT
} Dash;

typedef enum {
    MARKER_NONE,
    MARKER_CIRCLE,
    MARKER_SQUARE,
    MARKER_TRIANGLE,
    MARKER_DIAMOND,
    MARKER_TRIANGLE_DOWN,
    MARKER_PLUS,
    MARKER_CROSS,
    MARKER_STAR,
    MARKER_COUNT
} Marker;

typedef struct {
    Color color;
    Dash dash;
    Marker marker;
    double width;       /* 0 for the theme's */
    bool is_lone_point; /* it has no line for a key to show */
} SeriesStyle;

typedef enum { PALETTE_DISTINCT, PALETTE_GREYS, PALETTE_SEQUENTIAL, PALETTE_DIVERGING } PaletteKind;

typedef struct {
    PaletteKind kind;
    const Color *colors; /* for a ramp, evenly spaced stops */
    size_t count;        /* 0 if no palette was chosen */
    bool listed;         /* the user's own colours, which may also serve as a ramp */
    bool is_reversed;    /* by _r; `colors` already are */
    const char *name;    /* or NULL */
} Palette;

/* A named palette, or one with no colours if there is no such name. */
Palette palette_named(Run *run, const char *name);

/* A sequential ramp without the stops that are too faint for a line. */
Palette palette_for_ink(Palette ramp);

/* The colour at `place`, from 0 to 1, with the palette's colours as a ramp's stops. */
Color palette_ramp(const Palette *palette, double place);
