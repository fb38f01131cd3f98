/* The columns that no option maps, and that each point is therefore averaged over. */
#ifndef GUESS_AVERAGED_H
#define GUESS_AVERAGED_H

#include "guess/mapping.h"
#include "guess/survey.h"

/* Sorts them into the mapping's lists, and adds a guessed --pool for any doubtful replicate. */
void averaged_columns_note(const Survey *survey, Spec *spec, Mapping *mapping);

#endif
