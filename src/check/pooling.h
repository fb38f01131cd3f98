/* Rows that share a point, and should not. */
#ifndef CHECK_POOLING_H
#define CHECK_POOLING_H

#include "kind/kind.h"
#include "transform/transform.h"

void check_pooling(Run *run, const Kind *kind, const MappedRows *rows);

#endif
