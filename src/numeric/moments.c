/* Means and deviations of finite values. */
#include "numeric/numeric.h"

#include <math.h>

/* Several running sums, so that each addition need not wait for the last. */
enum { LANES = 4 };

/* Powers of two that bring any double's square into range, and scale without rounding. */
static const double SHRINK = 0x1p-600, ENLARGE = 0x1p600;

typedef struct {
    double sum, squares;
} Sums;

static Sums sums_about(const double *values, size_t count, double centre, double scale) {
    double sum[LANES] = {0}, squares[LANES] = {0};
    size_t i = 0;
    for (; i + LANES <= count; i += LANES) {
        for (size_t lane = 0; lane < LANES; lane++) {
            const double offset = (values[i + lane] - centre) * scale;
            sum[lane] += offset;
            squares[lane] += offset * offset;
        }
    }
    for (; i < count; i++) {
        const double offset = (values[i] - centre) * scale;
        sum[0] += offset;
        squares[0] += offset * offset;
    }
    return (Sums){(sum[0] + sum[1]) + (sum[2] + sum[3]),
                  (squares[0] + squares[1]) + (squares[2] + squares[3])};
}

double mean_of(const double *values, size_t count) {
    const double n = (double)count;
    double mean = sums_about(values, count, 0, 1).sum / n;
    if (!isfinite(mean))
        return sums_about(values, count, 0, SHRINK).sum / n * ENLARGE;
    /* A second pass recovers what the first lost to rounding. Where the spread dwarfs the mean,
     * the pass would only add rounding of its own. */
    const Sums about = sums_about(values, count, mean, 1);
    return about.squares < n * mean * mean * 1e-6 ? mean + about.sum / n : mean;
}

double deviation_of(const double *values, size_t count, double mean) {
    const double n = (double)count;
    double scale = 1;
    Sums about = sums_about(values, count, mean, scale);
    if (!(about.squares > 1e-280 && about.squares < 1e280)) {
        scale = about.squares < 1 ? ENLARGE : SHRINK;
        about = sums_about(values, count, mean, scale);
    }
    return sqrt(fmax(0, about.squares - about.sum / n * about.sum) / (n - 1)) / scale;
}

StandardError error_of_mean(const double *values, size_t count, double mean) {
    return (StandardError){deviation_of(values, count, mean) / sqrt((double)count),
                           (double)(count - 1)};
}

StandardError errors_combined(StandardError a, StandardError b) {
    if (a.size == 0 || b.size == 0)
        return a.size == 0 ? b : a;
    const double size = hypot(a.size, b.size);
    return (StandardError){
        size, 1 / (pow(a.size / size, 4) / a.freedom + pow(b.size / size, 4) / b.freedom)};
}
