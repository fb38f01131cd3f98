/* Rows that share a point, and should not. */
#ifndef CHECK_POOLING_H
#define CHECK_POOLING_H

#include "mark/mark.h"
#include "transform/transform.h"

void check_pooling(Run *run, const Mark *mark, const MappedRows *rows);

#endif
