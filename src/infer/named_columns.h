/* The columns that options name. */
#ifndef INFER_NAMED_COLUMNS_H
#define INFER_NAMED_COLUMNS_H

#include "table/mapping.h"

/* The names in --series, in the output paths, and in --pool. They are not checked. */
Strings series_names(Run *run, const Table *table, const Settings *settings);
Strings split_names(Run *run, const Settings *settings);
Strings pool_names(Run *run, const Table *table, const Settings *settings);

/* Looks up x, the unit and every grouping column. A spec file may pool columns that are absent. */
void mapping_resolve(Run *run, Mapping *mapping, const Settings *settings, bool pool_is_typed);

#endif
