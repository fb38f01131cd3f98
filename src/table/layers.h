/* Layers written as text. */
#pragma once

#include "table/table.h"

/* In each layer-like column whose labels differ in nothing but one number, as layer_3 and
 * layer_12 do, makes each label stand for its number. The spellings stay. */
void layers_read_numbers(Run *run, Table *table);

/* A row for each cell under a stacked header, with a column for each level that has a name.
 * `table` itself if it has none, or `wanted` asks for its columns as they are. */
Table *pivot_undo(Run *run, Table *table, const Strings *wanted);
