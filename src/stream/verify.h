/* Makes sure that what a sieve kept gives the figure, and the warnings, of the whole table. */
#ifndef STREAM_VERIFY_H
#define STREAM_VERIFY_H

#include "stream/plan.h"

typedef struct {
    const Sieve *sieve;
    const SievePlan *plan;  /* which it followed, and the guess needs */
    const Guesses *guesses; /* from the rows that it kept */
    const Inference *guess;
} Sifted;

/* False if a later stage would count, or look at, rows that were not kept. */
bool stands_for_all_rows(const Sifted *sifted);

/* For Mapping.moments. NULL unless the figure's points are just those of the sieve. */
const Moments *const *moments_by_row(Run *run, const Sifted *sifted);

#endif
