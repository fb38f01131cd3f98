/* Completes a spec from its table. Every guess is added to the spec as an ordinary option and then
 * read back from it, so pasting the guesses into a command draws the same figure. */
#pragma once

#include "guess/plan/plan.h"
#include "table/steps.h"

typedef struct {
    const Spec *spec; /* complete */
    const Settings *settings;
    const Kind *kind;
    Mapping mapping; /* its table is the one given, or that one melted */
} Inference;

/* The best figure that a table and the options allow is the first of `plans`. */
typedef struct {
    const Planner *planner;
    Plans plans;
    const Table *as_read; /* all rows, before equal cells were merged */
} Guesses;

Guesses infer_guesses(Run *run, const Spec *options, const Table *table);

/* Completes the spec as the best plan has it. */
Inference infer_figure(Run *run, const Guesses *guesses);

/* The options, with guessing to ask, and with the columns that --derive reads among the wanted.
 * This refuses a mistake in --derive before a long read. */
ReadOptions read_options_of(Run *run, const Settings *settings);

/* Joins tables, takes lists and labels apart, repeats rows for several scores or estimators,
 * derives columns and filters rows. `wanted` are the columns that any option names. */
const Table *prepare_table(Run *run, const Table *input, const Settings *settings,
                           const Strings *wanted);

/* The same, as a spec has it. */
const Table *prepare_for(Run *run, const Spec *spec, const Table *input);

/* Whether -y could name it, for a row for each item. */
bool holds_lists_to_draw(const Column *column);

/* Splits one column of labels into their numbers and what is left: in a table with no layer or
 * step, model.layers.3.mlp into `layer` and `sublayer`; and in any, base_seed2 into `seed` and
 * `stem`. A label with no layer, as lm_head, is a layer of that name. */
void labels_split(Run *run, Table *table, bool is_asked);
