/* Looks for what would make a plausible wrong figure. */
#ifndef FIGURE_SCRUTINY_H
#define FIGURE_SCRUTINY_H

#include "guess/mapping.h"
#include "marks/mark.h"
#include "table/groups.h"

/* Warn of a spreadsheet's total, and of 50% beside 0.6. */
void scrutinise_last_row(Run *run, const Table *table);
void scrutinise_units(Run *run, const Mapping *mapping);

/* Counts the rows that have no y, unless that was `reported`, and those with a y but no x. */
void scrutinise_missing(Run *run, const Mapping *mapping, const double *y, bool reported);

/* Warns of suspect averages within `points`, and refuses a given band that cannot be right. */
void scrutinise_points(Run *run, const Mapping *mapping, const Mark *mark, const Groups *points,
                       const double *y);

#endif
