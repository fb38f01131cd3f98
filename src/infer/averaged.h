/* The columns that no option maps, and that each point is therefore averaged over. */
#ifndef INFER_AVERAGED_H
#define INFER_AVERAGED_H

#include "infer/roles.h"
#include "table/mapping.h"

/* Sorts them into the mapping's lists, and adds a guessed --pool for any doubtful replicate. */
void averaged_columns_note(const Roles *roles, Spec *spec, Mapping *mapping);

#endif
