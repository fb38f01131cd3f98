#include "base/numeric/moments.h"

#include <math.h>

/* Above this the expansion is exact to rounding, and the continued fraction grows slow. */
enum { MANY_DEGREES = 2000, MOST_TERMS = 100000, MOST_STEPS = 200, SERIES_FROM = 100 };

/* Newton's method on the logarithm of the tails, which is concave: it cannot diverge. */
double normal_critical(double percent) {
    const double tails = (100 - percent) / 100;
    double z = 1;
    for (int step = 0; step < MOST_STEPS; step++) {
        const double beyond = erfc(z / sqrt(2)), density = sqrt(2 / M_PI) * exp(-z * z / 2);
        const double change = log(beyond / tails) * beyond / density;
        z += change;
        if (fabs(change) < 1e-14 * z)
            break;
    }
    return z;
}

/* Abramowitz and Stegun 26.7.5. */
static double expanded_critical(double freedom, double z) {
    const double s = z * z;
    const double g1 = (s + 1) / 4, g2 = ((5 * s + 16) * s + 3) / 96;
    const double g3 = (((3 * s + 19) * s + 17) * s - 15) / 384;
    const double g4 = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
    return z * (1 + (g1 + (g2 + (g3 + g4 / freedom) / freedom) / freedom) / freedom);
}

/* B(freedom / 2, 1 / 2), more exactly than as a difference of lgammas. Few whole degrees have a
 * recurrence. Others are raised by it to where the series for a ratio of gammas is exact. */
static double half_beta(double freedom) {
    if (freedom == floor(freedom) && freedom <= MANY_DEGREES) {
        const size_t whole = (size_t)freedom;
        double beta = whole % 2 ? M_PI : 2;
        for (size_t n = 2 - whole % 2; n < whole; n += 2)
            beta *= (double)n / (double)(n + 1);
        return beta;
    }
    double a = freedom / 2, factor = 1;
    while (a < SERIES_FROM) {
        factor *= (a + 0.5) / a;
        a++;
    }
    const double s = 1 / (a * a);
    return factor * sqrt(M_PI / a) * exp((1.0 / 8 - (1.0 / 192 - s / 640) * s) / a);
}

/* The continued fraction of the incomplete beta function (DLMF 8.17.22), by Lentz's method. */
static double beta_fraction(double a, double b, double x) {
    double value = 1, above = 1, below = 0;
    for (int term = 1; term < MOST_TERMS; term++) {
        const double m = floor(term / 2.0);
        const double d = term % 2 ? -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
                                  : m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m));
        below = 1 / (1 + d * below);
        above = 1 + d / above;
        value *= above * below;
        if (fabs(above * below - 1) < 1e-15)
            break;
    }
    return 1 / (a * value);
}

/* The probability beyond -t and t. `front` is set to t times the density at t. */
static double tails_beyond(double n, double beta, double t, double *front) {
    const double x = n / (n + t * t), rest = t * t / (n + t * t);
    *front = exp(-n / 2 * log1p(t * t / n)) * sqrt(rest) / beta;
    return x < (n + 2) / (n + 5) ? *front * beta_fraction(n / 2, 0.5, x)
                                 : 1 - *front * beta_fraction(0.5, n / 2, rest);
}

double normal_tails(double z) {
    return erfc(fabs(z) / sqrt(2));
}

double student_tails(double freedom, double t) {
    double front;
    return isinf(t * t) ? 0 : tails_beyond(freedom, half_beta(freedom), t, &front);
}

double student_critical(double freedom, double percent) {
    const double tails = (100 - percent) / 100;
    double t = expanded_critical(freedom, normal_critical(percent));
    if (freedom > MANY_DEGREES)
        return t;
    const double beta = half_beta(freedom);
    for (int step = 0; step < MOST_STEPS; step++) {
        double front;
        const double beyond = tails_beyond(freedom, beta, t, &front);
        /* Newton's method in log t, where heavy tails are nearly a straight line. */
        const double change = log(beyond / tails) * beyond / (2 * front);
        t *= exp(change);
        if (fabs(change) < 1e-13)
            break;
    }
    return t;
}
