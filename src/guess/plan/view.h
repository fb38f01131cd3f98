/* What follows from a plan's kind and places, for the rules and the costs to judge. */
#pragma once

#include "guess/plan/plan.h"
#include "guess/weights.h"

enum { FEW_VALUES = 6, MOST_SLOTS = 64, LONG_NAME = 20, PAGE_LINES = 54 /* of text */ };

typedef struct {
    const Planner *planner;
    const Model *model;
    const MappingOptions *given;
    Plan *plan;
    const Key *x, *only_series; /* either may be NULL */
    bool is_heatmap, is_line, is_box;
    KeySet along, series, panels, lines; /* `lines` are all that tell lines apart */
    size_t positions, series_count;
    bool has_replicates;

    /* Set by fill_page. */
    size_t across;         /* panels that fit side by side */
    size_t key_panels;     /* panels of the keys, before any are cut */
    size_t longest_side;   /* values of the key of panels that has most */
    size_t drawn, sharing; /* measures in all, and at most in one panel */
    double left_out;       /* the share of the measures, in which the best weigh most */
} View;

View view_of(Plan *plan);

static inline size_t view_count(const View *view, KeySet set) {
    return keys_count(view->planner, set);
}

static inline bool has_several(KeySet set) {
    return set & (set - 1);
}

/* A heatmap whose rows each need a line of text. */
static inline bool names_its_rows(const View *view) {
    return view->is_heatmap && !(view->only_series && view->only_series->is_axis);
}

/* Whether some of the measures are of different quantities. */
static inline bool has_unlike_measures(const View *view) {
    return view->planner->most_alike < view->planner->variables.count;
}

/* A few depths with many samples at each are compared as distributions. */
bool is_few_depths(const View *view);

/* Gives the plan as many panels and measures as a page holds. False if its panels cannot be cut. */
bool fill_page(View *view);

/* The hard rules, which no saving elsewhere can outweigh. */
typedef ARRAY(const Kind *) Kinds;
Kinds kinds_allowed(const Model *model);
bool plan_is_allowed(const View *view);

double keys_cost(const View *view);
double kind_cost(const View *view);
double page_cost(const View *view);

static inline double left_out_cost(size_t shown, size_t values) {
    return weigh(VALUES_LEFT_OUT, 1 + fmin(2, log2((double)values / (double)shown) / 2));
}
