/* The columns that options name. */
#pragma once

#include "guess/model.h"
#include "table/mapping.h"

/* The names in --series, in the output paths, and in --pool. They are not checked. */
Strings series_names(Run *run, const Table *table, const Settings *settings);
Strings split_names(Run *run, const Settings *settings);
Strings pool_names(Run *run, const Table *table, const Settings *settings);

/* Looks up x, the unit and every grouping column. A spec file may pool columns that are absent. */
void mapping_resolve(const Model *model, Mapping *mapping, const Kind *kind,
                     const Settings *settings, bool pool_is_typed);

/* A column of ones, for a chart whose rows all stand at one x. */
Column *constant_column(Run *run, const char *name, size_t rows);
