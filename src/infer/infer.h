/* The infer stage: completes a spec from its table. Every guess is added to the spec as an ordinary
 * option and then read back from it, so pasting the guesses into a command draws the same figure.
 */
#ifndef INFER_INFER_H
#define INFER_INFER_H

#include "kind/kind.h"
#include "spec/spec.h"
#include "table/mapping.h"

typedef struct {
    const Spec *spec; /* complete */
    const Settings *settings;
    const Kind *kind;
    Mapping mapping; /* its table is the one given, or that one melted */
} Inference;

Inference infer(Run *run, const Spec *given, const Table *table);

#endif
