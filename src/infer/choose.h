/* From the columns' roles to options: what is drawn, and how it is grouped. */
#ifndef INFER_CHOOSE_H
#define INFER_CHOOSE_H

#include "infer/roles.h"

typedef struct {
    const char *list; /* for -y */
    bool apart;       /* several metrics that need axes of their own */
} ValueChoice;

ValueChoice choose_values(const Roles *roles);

/* Adds --kind and the grouping options that `spec` leaves open. */
void choose_arrangement(const Roles *roles, Spec *spec, bool metrics_apart);

/* Whether some point of some line has several rows with a value in `y`. */
bool points_have_replicates(const Roles *roles, const Column *y);

#endif
