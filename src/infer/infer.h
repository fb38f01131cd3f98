/* Completes a spec from its table. Every guess is added to the spec as an ordinary option and
 * then read back from it, so pasting the guesses into a command draws the same figure. */
#ifndef INFER_INFER_H
#define INFER_INFER_H

#include "infer/mapping.h"
#include "spec/spec.h"

/* The mapping's table is `table`, or `table` melted. */
Mapping infer(Run *run, Spec *spec, const Table *table);

#endif
