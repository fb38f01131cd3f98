/* From a survey to options: what is drawn, and how it is grouped. */
#ifndef GUESS_CHOOSE_H
#define GUESS_CHOOSE_H

#include "guess/survey.h"

typedef struct {
    const char *list; /* for -y */
    bool apart;       /* several metrics that need axes of their own */
} ValueChoice;

ValueChoice choose_values(const Survey *survey);

/* Adds --kind and the grouping options that `spec` leaves open. */
void choose_arrangement(const Survey *survey, Spec *spec, bool metrics_apart);

/* Whether some point of some line has several rows with a value in `y`. */
bool points_have_replicates(const Survey *survey, const Column *y);

#endif
