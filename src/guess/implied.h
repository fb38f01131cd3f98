/* What the kind and the options settle before any plan is weighed. */
#pragma once

#include "spec/spec.h"
#include "table/table.h"

/* Adds the kind that an option such as --bins calls for, turns a histogram's -x into -y, and
 * chooses the two measures of a scatter. */
void add_implied_options(Run *run, Spec *spec, const Table *table);
