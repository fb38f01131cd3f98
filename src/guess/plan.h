/* Whole figures that could be drawn from a model, and what speaks against each. */
#pragma once

#include "guess/model.h"

enum {
    MOST_KEYS = 12,
    MOST_VARIABLES = 64,
    MOST_PANELS = 12,
    MOST_LINES = 12,
    MOST_COLUMNS = 4,
    MOST_ROWS = 4
};

typedef uint32_t KeySet; /* a bit for each key */

typedef struct {
    const Profile *profile;
    bool is_capture; /* it comes from the columns' names */
    bool is_axis;
    bool is_variable;   /* the names that -y lists */
    bool is_label;      /* it tells no rows apart, but could be x */
    bool names_metrics; /* its values are acc, loss: each needs a scale of its own */
} Key;

/* What plans are made from. */
typedef struct {
    const Model *model;
    Key keys[MOST_KEYS];
    size_t key_count;
    Variables variables;             /* the best of the model's, with their quantities */
    Dictionary *names;               /* of all the variables */
    size_t most_alike;               /* variables of one quantity */
    const Column *points[MOST_KEYS]; /* the keys' columns, with a row for each combination */
    size_t point_count;
    size_t *counts; /* for each KeySet, or 0 until it is needed */
} Planner;

/* How several measures are shown. */
typedef enum {
    SPLIT_APART,       /* a panel each */
    SPLIT_NONE,        /* those of the best quantity, as series or along x */
    SPLIT_BY_QUANTITY, /* a panel for each quantity */
} Split;

typedef struct {
    KindChoice kind;
    Split split;
    Place places[MOST_KEYS];
    const Key *x;          /* NULL where the measures' names are x */
    uint64_t drawn;        /* a bit for each variable */
    size_t panel_limit;    /* for the key of panels with most values; 0 if all are shown */
    size_t measure_panels; /* 1 if the measures share */
    bool is_ramp;
    double cost;
} Plan;

typedef ARRAY(Plan) Plans;

Planner planner_of(const Model *model);

/* The best plan for each kind, x and split, best first. */
Plans plans_rank(const Planner *planner);

/* Fills in the rest of a plan, from its kind, split, places and x. */
void plan_weigh(const Planner *planner, Plan *plan);

/* Adds the plan's options to the spec as guesses, and returns what it shows, in words. */
const char *plan_apply(const Planner *planner, const Plan *plan, Spec *spec);

/* How many combinations of values those keys have. */
size_t keys_count(const Planner *planner, KeySet set);
KeySet keys_placed(const Planner *planner, const Plan *plan, Place place);

/* Whether the measures' quantities put an accuracy and an F1 into one panel. */
bool joins_scores(const Model *model);
