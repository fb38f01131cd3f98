/* --columns */
#ifndef REPORT_COLUMNS_H
#define REPORT_COLUMNS_H

#include "infer/roles.h"

/* A line for each column: its type, distinct values, missing count and role. It works on tables
 * that guessing gives up on, as that is when it is needed. */
const char *columns_report(Run *run, const Spec *spec, const Table *table);

#endif
