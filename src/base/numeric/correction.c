/* Corrections for many tests, as statsmodels' multipletests makes them. */
#include "base/numeric/numeric.h"

#include "base/number.h"

void correct_p_values(Run *run, double *p, size_t count, Correction correction) {
    const size_t tests = count - count_missing(p, count);
    double *keys = NEW_ARRAY(run, double, count);
    for (size_t i = 0; i < count; i++)
        keys[i] = isnan(p[i]) ? (double)INFINITY : p[i];
    uint32_t *order = order_of_values(run, keys, count);
    double bound = correction == CORRECTION_HOLM ? 0 : 1; /* which keeps them in their order */
    for (size_t i = 0; correction == CORRECTION_HOLM && i < tests; i++)
        p[order[i]] = bound = fmax(bound, fmin(p[order[i]] * (double)(tests - i), 1));
    for (size_t i = tests; correction == CORRECTION_FDR && i > 0; i--)
        p[order[i - 1]] = bound = fmin(bound, p[order[i - 1]] * ((double)tests / (double)i));
    run_release(run, order);
    run_release(run, keys);
}
