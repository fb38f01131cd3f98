/* What speaks against a figure. It should be truthful, then show the main measures, then be easy
 * to read. A cost of 1 or 2 is a matter of taste. */
#pragma once

#include "guess/plan.h"

enum {
    UNTRUE = 25,     /* a condition is averaged over, or an option has no effect */
    MISLEADING = 12, /* a line joins what is no sequence, or a box has one value */
    CROWDED = 7,     /* more series, names or panels than can be read */
    PARTIAL = 6,     /* some values of a key, or some measures, are left out */
    OFF_KIND = 4,    /* bars along an axis, or lines across a grid */
    CATEGORIES = 3,  /* lines come first */
};

enum { FEW_VALUES = 6, MOST_SLOTS = 64, LONG_NAME = 20 };

/* What follows from a plan's kind and places. */
typedef struct {
    const Planner *planner;
    const MappingOptions *given;
    Plan *plan;
    const Key *x, *only_series; /* either may be NULL */
    bool is_heatmap, is_line, is_box;
    KeySet along, series, panels, lines; /* `lines` are all that tell lines apart */
    size_t positions, series_count;
    bool has_replicates;
} View;

static inline size_t view_count(const View *view, KeySet set) {
    return keys_count(view->planner, set);
}

static inline double partial_cost(size_t shown, size_t values) {
    return PARTIAL * (1 + fmin(2, log2((double)values / (double)shown) / 2));
}

/* Whether the kind suits x and the other keys. */
double kind_cost(const View *view);

/* Fills the page with the best measures, and says how crowded it is and what is left over. */
double page_cost(const View *view);
