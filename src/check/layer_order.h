/* A file sorted by name has layer_10 before layer_2, which puts false cliffs in a curve. */
#ifndef CHECK_LAYER_ORDER_H
#define CHECK_LAYER_ORDER_H

#include "base/run.h"

/* Warns if the layers are `shown` in such an order, with the --order that mends it. */
void layer_order_check(Run *run, const char *column, const char *const *shown, size_t count);

#endif
