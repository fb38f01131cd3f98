/* Corrections for many tests, as statsmodels' multipletests makes them. */
#include "base/numeric/numeric.h"

#include <math.h>

void correct_p_values(Run *run, double *p, size_t count, Correction correction) {
    double *keys = NEW_ARRAY(run, double, count);
    size_t tests = 0;
    for (size_t i = 0; i < count; i++) {
        keys[i] = isnan(p[i]) ? (double)INFINITY : p[i];
        tests += isnan(p[i]) ? 0U : 1U;
    }
    uint32_t *order = order_of_values(run, keys, count);
    double bound = correction == CORRECTION_HOLM ? 0 : 1;
    for (size_t i = 0; correction == CORRECTION_HOLM && i < tests; i++)
        p[order[i]] = bound = fmax(bound, fmin(p[order[i]] * (double)(tests - i), 1));
    for (size_t i = tests; correction == CORRECTION_FDR && i > 0; i--)
        p[order[i - 1]] = bound = fmin(bound, p[order[i - 1]] * ((double)tests / (double)i));
    run_release(run, order);
    run_release(run, keys);
}
