/* Whole figures that could be drawn from a model, and what speaks against each. */
#pragma once

#include "guess/model.h"

enum { DISTINCT_COLORS = 10 }; /* of the default palette */

enum { MOST_KEYS = 12, MOST_VARIABLES = 64 };
enum { MOST_PANELS = 12, MOST_LINES = 12, MOST_COLUMNS = 4, MOST_ROWS = 4 }; /* on a page */

typedef uint32_t KeySet; /* a bit for each key */

typedef enum {
    KEY_SURE,     /* it tells rows apart, so a figure must show it or pool it */
    KEY_CAPTURE,  /* the same, but it comes from the columns' names */
    KEY_LABEL,    /* it tells no rows apart, but could be x */
    KEY_DOUBTFUL, /* a column with few values, which could be x or the series */
} KeyOrigin;

typedef struct {
    const Profile *profile;
    KeyOrigin origin;
    KeySet bit;
    const Column *points; /* its column, with a row for each combination of the keys */
    bool is_axis;
    bool is_variable;   /* it is the planner's `variable_key` */
    bool is_designed;   /* a doubtful key whose values are evenly filled */
    bool is_noise;      /* it only counts, and the measure does not follow it */
    bool names_metrics; /* its values are acc, loss: each needs a scale of its own */
} Key;

typedef ARRAY(Key) KeyList;

static inline bool key_is_optional(const Key *key) {
    return key->origin == KEY_LABEL || key->origin == KEY_DOUBTFUL;
}

/* What plans are made from. */
typedef struct {
    const Model *model;
    KeyList keys;
    const Key *variable_key; /* the names that -y lists, or NULL */
    KeySet captures;
    size_t point_count;
    bool has_samples; /* there are many rows for each combination of the sure keys */
    bool has_worded_key;
    size_t *counts; /* for each KeySet, or 0 until it is needed */

    Variables variables;   /* those to draw, best first, with their quantities */
    Dictionary *names;     /* of those */
    size_t most_alike;     /* variables of one quantity */
    bool names_are_axis;   /* as embed, block1, block2 and logits are */
    bool joins_quantities; /* they share an axis, though they are several quantities */
    size_t most_panels;    /* for the measures */
} Planner;

/* How several measures are shown. */
typedef enum {
    SPLIT_APART,       /* a panel each */
    SPLIT_NONE,        /* those of the best quantity, as series or along x */
    SPLIT_BY_QUANTITY, /* a panel for each quantity */
} Split;

typedef struct {
    const Planner *planner;
    const Kind *kind;
    Split split;
    KeySet placed[PLACE_COUNT];
    const Key *x;          /* NULL where the measures' names are x */
    uint64_t drawn;        /* a bit for each variable */
    size_t panel_limit;    /* for the key of panels with most values; 0 if all are shown */
    size_t measure_panels; /* 1 if the measures share */
    bool is_ramp;
    double cost;
    size_t order; /* in which it was found */
} Plan;

typedef ARRAY(Plan) Plans;

/* For the model's main measures. */
const Planner *planner_of(const Model *model);

/* The same for others of its measures. If they `are_alike`, they share an axis whatever their
 * quantities. */
const Planner *planner_for(const Planner *base, Variables variables, size_t most_panels,
                           bool are_alike);

/* The plans that cost at most `slack` more than the best, best first. */
Plans plans_rank(const Planner *planner, double slack);

/* Adds the plan's options to the spec as guesses. */
void plan_apply(const Plan *plan, Spec *spec);

bool kind_ignores_options(const Model *model, const Kind *kind);

/* How many combinations of values those keys have. */
size_t keys_count(const Planner *planner, KeySet set);

/* Whether `more` has one value for each combination of `set`. */
static inline bool keys_settle(const Planner *planner, KeySet set, KeySet more) {
    return keys_count(planner, set | more) == keys_count(planner, set);
}

/* Whether the measures' quantities put an accuracy and an F1 into one panel. */
bool joins_scores(const Model *model);

static inline KeySet keys_shown(const Plan *plan) {
    const KeySet all = ((KeySet)1 << plan->planner->keys.count) - 1;
    return all & ~plan->placed[PLACE_POOLED] & ~plan->placed[PLACE_NONE];
}
