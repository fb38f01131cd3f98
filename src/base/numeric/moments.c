#include "base/numeric/moments.h"

#include "base/number.h"

#include <float.h>

double scale_to_one(double size) {
    int exponent;
    frexp(size, &exponent);
    return ldexp(1, exponent < DBL_MIN_EXP ? -DBL_MIN_EXP : -exponent);
}

/* All but the deviation. */
static Moments first_moments(const double *values, size_t count) {
    double total = 0, lost = 0, least = values[0], most = values[0];
    for (size_t i = 0; i < count; i++) {
        /* Knuth's two-sum keeps what rounding takes from the total. */
        const double value = values[i], next = total + value, added = next - total;
        lost += (total - (next - added)) + (value - added);
        total = next;
        least = value < least ? value : least;
        most = value > most ? value : most;
    }
    const double sum = isfinite(total) ? total + lost : total, mean = sum / (double)count;
    return (Moments){count, sum, number_clamp(mean, least, most), least, most, NAN};
}

double mean_of(const double *values, size_t count) {
    return first_moments(values, count).mean;
}

Moments moments_of(const double *values, size_t count) {
    Moments moments = first_moments(values, count);
    if (count < 2 || !isfinite(moments.mean))
        return moments;
    const double scale = scale_to_one(moments.most - moments.least), n = (double)count;
    double offsets = 0, squares = 0;
    for (size_t i = 0; i < count; i++) {
        const double offset = (values[i] - moments.mean) * scale;
        offsets += offset;
        squares += offset * offset;
    }
    moments.deviation = sqrt(fmax(0, squares - offsets / n * offsets) / (n - 1)) / scale;
    return moments;
}

StandardError moments_error(const Moments *moments) {
    return (StandardError){moments->deviation / sqrt((double)moments->count),
                           (double)(moments->count - 1)};
}

StandardError errors_combined(StandardError a, StandardError b) {
    if (a.size == 0 || b.size == 0)
        return a.size == 0 ? b : a;
    const double size = hypot(a.size, b.size);
    return (StandardError){
        size, 1 / (pow(a.size / size, 4) / a.freedom + pow(b.size / size, 4) / b.freedom)};
}
