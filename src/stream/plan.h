/* What a sieve must do for a figure, and whether one can. */
#ifndef STREAM_PLAN_H
#define STREAM_PLAN_H

#include "infer/infer.h"
#include "table/sieve.h"

/* Whether the moments at each point are all that the figure needs of the values. */
bool needs_only_moments(Run *run, const Inference *guess);

/* `ids` names the column of samples. Of the columns that it does not need, those among `dense` are
 * skimmed. */
SievePlan plan_sieve(Run *run, const Model *model, const Inference *guess, const Column *ids,
                     const Strings *dense);

/* The columns of a preview that would be costly to parse or to keep: many fractions or texts,
 * or the rows' numbers. */
Strings find_dense_columns(Run *run, const Table *preview);

bool sieve_plans_agree(const SievePlan *one, const SievePlan *other);

/* With names of its own, which outlast the table. */
SievePlan copy_sieve_plan(Run *run, const SievePlan *plan);

#endif
