/* Cells that are spelled apart and mean the same: 1 and 1.0, 1e-4 and 0.0001, 0.3 and
 * 0.30000000000000004, or an accent composed and decomposed. */
#pragma once

#include "table/table.h"

/* Whether it has a fraction such as 3.10 beside one such as 3.9, as versions are written. */
bool column_holds_versions(const Column *column);

/* Whether it surely holds them: by its name, or as it has both 3.1 and 3.10. They are then no
 * numbers on an axis, and 3.10 follows 3.9. */
bool column_is_versions(const Column *column);

/* Whether its cells are equal only if they are spelled alike, as tokens and versions are. */
bool column_is_literal(const Column *column);

/* A column in which equal cells have one key, even versions. May be `column`. */
const Column *column_by_value(Run *run, const Column *column);

/* The table with each column of labels so merged. May be `table`. */
const Table *table_by_value(Run *run, const Table *table);
