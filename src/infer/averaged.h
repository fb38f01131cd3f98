/* The columns that no option maps, and so are averaged over. */
#ifndef INFER_AVERAGED_H
#define INFER_AVERAGED_H

#include "infer/model.h"
#include "table/mapping.h"

/* Fills in the mapping's lists of them, by what guessing took each for. */
void list_averaged(const Model *model, const Kind *kind, Mapping *mapping);

#endif
