/* One search for all the figures of an input. A reading is a table and some assumed options, and
 * each has its plans. The overview is their ranked list, thinned for variety. */
#pragma once

#include "guess/guess.h"

/* A table of the input. */
typedef struct {
    const Spec *spec; /* the given options, and those that choose this table */
    const Table *table;
    double cost;
    Dictionary *keys; /* the names of the keys in all the input's tables */

    /* Its measures. Each has a bit in a candidate's `measures`. */
    Dictionary *names;
    ColumnList columns;
    uint64_t shown_elsewhere; /* another table has the same numbers, and was drawn */
} SearchTable;

typedef struct {
    const SearchTable *table;
    Plan plan;
    double cost;
    uint64_t measures;
    uint64_t numbers;  /* a hash that is equal where the same numbers are drawn */
    uint64_t along;    /* the bit of x, among those of `compared`; 0 for a heatmap */
    uint64_t compared; /* a bit for each key that varies within a panel */
    bool is_minor;     /* it shows only counts, settings and the like */
    bool detects;      /* it judges scores that another figure should have shown first */
    bool has_failed, is_tried;
} Candidate;

typedef ARRAY(Candidate) Candidates;

/* Adds the plans of each reading of the table. The first is what a plain run draws. */
void candidates_add(Run *run, SearchTable *table, Candidates *candidates);

/* `best` is the best plan for the same measures. */
bool plan_is_filler(const Plan *plan, const Plan *best);

static inline uint64_t measure_bit(size_t code) {
    return (uint64_t)1 << size_min(code, MOST_VARIABLES - 1);
}

/* Scores of samples in two classes. It has no scores if the table has no such classes. */
typedef struct {
    const char *positive; /* as --positive takes it */
    bool is_low;          /* that class has the lower mean of the first score */
    Variables scores[2];  /* those that agree with it or tell nothing, and those that oppose it */
} Detection;

Detection detection_find(const Model *model);

/* A figure on offer. */
typedef struct {
    const Spec *spec;   /* the given options, with the guesses that lead to it */
    const Table *input; /* as it was read */
    const char *title;
    bool may_warn; /* more than the first figure does */
} Offer;

typedef ARRAY(Offer) Offers;

/* Whether the offer can be drawn. It may complete the offer. */
typedef bool (*OfferTest)(Run *run, Offer *offer, void *context);

typedef struct {
    Offers offers;   /* best first; none if the input has no figure */
    Strings unshown; /* the measures and tables that none of them has */
} Overview;

Overview search_figures(Run *run, const Spec *given, const Table *input, OfferTest test,
                        void *context);

/* Says how many more figures there are, as far as that is known without a search. */
void note_other_figures(Run *run, const Spec *given, const Guesses *guesses);

/* "Boxes of loss and zlib by label" */
const char *figure_title(Run *run, const Inference *figure);
