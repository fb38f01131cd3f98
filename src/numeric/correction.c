/* Corrections for many tests, as statsmodels' multipletests makes them. */
#include "numeric/numeric.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    double p;
    size_t place;
} RankedP;

static int compare_p(const void *left, const void *right) {
    const RankedP *a = left, *b = right;
    return a->p < b->p ? -1 : a->p > b->p;
}

void correct_p_values(Run *run, double *p, size_t count, Correction correction) {
    RankedP *ranked = NEW_ARRAY(run, RankedP, count);
    size_t tests = 0;
    for (size_t i = 0; i < count; i++)
        if (!isnan(p[i]))
            ranked[tests++] = (RankedP){p[i], i};
    qsort(ranked, tests, sizeof *ranked, compare_p);
    double bound = correction == CORRECTION_HOLM ? 0 : 1;
    for (size_t i = 0; correction == CORRECTION_HOLM && i < tests; i++)
        p[ranked[i].place] = bound = fmax(bound, fmin(ranked[i].p * (double)(tests - i), 1));
    for (size_t i = tests; correction == CORRECTION_FDR && i > 0; i--)
        p[ranked[i - 1].place] = bound = fmin(bound, ranked[i - 1].p * ((double)tests / (double)i));
    run_release(run, ranked);
}
