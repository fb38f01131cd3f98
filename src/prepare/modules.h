/* Results saved by module, as in model.layers.3.mlp.up_proj, with no column for the layer. */
#ifndef PREPARE_MODULES_H
#define PREPARE_MODULES_H

#include "table/table.h"

/* In a table with no layer or step, splits a column of such paths into the columns `layer` and
 * `sublayer`. A path with no layer, as lm_head, leaves the first missing. */
void modules_split(Run *run, Table *table);

#endif
