/* Looks for what would make a plausible wrong figure. */
#ifndef CHART_ROW_CHECKS_H
#define CHART_ROW_CHECKS_H

#include "infer/mapping.h"
#include "mark/mark.h"
#include "table/groups.h"

/* Warn of a spreadsheet's total, and of 50% beside 0.6. */
void check_last_row(Run *run, const Table *table);
void check_units(Run *run, const Mapping *mapping);

/* Counts the rows that have no y, unless that was `reported`, and those with a y but no x. */
void check_missing(Run *run, const Mapping *mapping, const double *y, bool reported);

/* Warns of suspect averages within `points`, and refuses a given band that cannot be right. */
void check_points(Run *run, const Mapping *mapping, const Mark *mark, const Groups *points,
                  const double *y);

#endif
