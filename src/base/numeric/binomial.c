/* The binomial distribution, and intervals for shares. */
#include "base/numeric/numeric.h"

#include <math.h>

static double log_factorial(size_t number) {
    int sign;
    return lgamma_r((double)number + 1, &sign);
}

double binomial_chance(size_t trials, size_t successes, double chance) {
    const size_t failures = trials - successes;
    return exp(log_factorial(trials) - log_factorial(successes) - log_factorial(failures) +
               (double)successes * log(chance) + (double)failures * log1p(-chance));
}

/* Spends a uniform number on the outcomes, from the likeliest outwards. */
size_t binomial_draw(size_t trials, double chance, Random *random) {
    if (chance <= 0 || chance >= 1)
        return chance <= 0 ? 0 : trials;
    const size_t mode = size_min((size_t)((double)(trials + 1) * chance), trials);
    const double odds = chance / (1 - chance);
    double above = binomial_chance(trials, mode, chance), below = above,
           left = random_share(random) - above;
    for (size_t high = mode, low = mode; left > 0 && above + below > 1e-18;) {
        above *= (double)(trials - high) / (double)(high + 1) * odds;
        high += high < trials;
        left -= above;
        if (left <= 0)
            return high;
        below *= (double)low / (double)(trials - low + 1) / odds;
        low -= low > 0;
        left -= below;
        if (left <= 0)
            return low;
    }
    return mode;
}

Interval wilson_interval(double share, double trials, double percent) {
    const double pull = pow(normal_critical(percent), 2) / trials,
                 centre = (share + pull / 2) / (1 + pull),
                 half = sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
    return (Interval){share > 0 ? centre - half : 0, share < 1 ? centre + half : 1};
}

Interval difference_interval(double a, Interval of_a, double b, Interval of_b) {
    return (Interval){a - b - hypot(a - of_a.lo, of_b.hi - b),
                      a - b + hypot(of_a.hi - a, b - of_b.lo)};
}

Interval paired_shares_interval(double gains, double losses, double pairs, double percent) {
    const double n = pairs + 2, centre = (gains - losses) / n,
                 half = normal_critical(percent) *
                        sqrt(((gains + losses + 2) / n - centre * centre) / n);
    return (Interval){fmax(centre - half, -1), fmin(centre + half, 1)};
}
