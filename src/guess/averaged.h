/* The columns that no option maps, and so are averaged over. */
#pragma once

#include "guess/model.h"
#include "table/mapping.h"

/* Fills in the mapping's lists of them, by what guessing took each for. */
void list_averaged(const Model *model, const Kind *kind, Mapping *mapping);

/* A row of means below the folds would count as one more fold. This adds a --where against such
 * rows to the spec, unless it has one on their column. */
void leave_out_summaries(const Model *model, const Mapping *mapping, Spec *spec);
