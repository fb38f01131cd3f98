#include "numeric/moments.h"

#include <math.h>

static const double SHRINK = 0x1p-600, ENLARGE = 0x1p600;

/* A sum of squares is safe while its largest term is the square of something in this range. */
static const double NARROWEST = 0x1p-440, WIDEST = 0x1p440;

static void follow_mean(Moments *moments) {
    const double n = (double)moments->count,
                 origin = moments->origin + moments->offsets / n / moments->scale,
                 step = (origin - moments->origin) * moments->scale;
    moments->squares -= step * (2 * moments->offsets - n * step);
    moments->offsets -= n * step;
    moments->origin = origin;
}

/* The range only grows, so a scale that enlarges is chosen while both sums are still 0. */
static void rescale(Moments *moments) {
    const double range = moments->most - moments->least, scale = range > WIDEST ? SHRINK
                                                                 : range > 0 && range < NARROWEST
                                                                     ? ENLARGE
                                                                     : 1;
    if (scale == moments->scale)
        return;
    const double change = scale / moments->scale;
    moments->offsets *= change;
    moments->squares = moments->squares * change * change;
    moments->scale = scale;
}

void moments_adjust(Moments *moments, double value) {
    if (!moments->count)
        *moments = (Moments){.least = value, .most = value, .origin = value, .scale = 1};
    else if (!(moments->count & (moments->count - 1)))
        follow_mean(moments);
    moments->least = value < moments->least ? value : moments->least;
    moments->most = value > moments->most ? value : moments->most;
    rescale(moments);
}

size_t moments_add_usual(Moments *moments, const double *values, size_t count) {
    Moments own = *moments; /* which can stay in registers */
    size_t added = 0;
    while (added < count && !moments_need_adjusting(&own, values[added]))
        moments_add_adjusted(&own, values[added++]);
    *moments = own;
    return added;
}

Moments moments_of(const double *values, size_t count) {
    Moments moments = {0};
    for (size_t i = 0; i < count; i += moments_add_usual(&moments, values + i, count - i))
        moments_add(&moments, values[i++]);
    return moments;
}

double moments_mean(const Moments *moments) {
    const double mean = moments_sum(moments) / (double)moments->count;
    return mean < moments->least ? moments->least : mean > moments->most ? moments->most : mean;
}

double mean_of(const double *values, size_t count) {
    const Moments moments = moments_of(values, count);
    return moments_mean(&moments);
}

double moments_deviation(const Moments *moments) {
    const double n = (double)moments->count,
                 squares = moments->squares - moments->offsets / n * moments->offsets;
    return sqrt(fmax(0, squares) / (n - 1)) / moments->scale;
}

StandardError moments_error(const Moments *moments) {
    return (StandardError){moments_deviation(moments) / sqrt((double)moments->count),
                           (double)(moments->count - 1)};
}

StandardError errors_combined(StandardError a, StandardError b) {
    if (a.size == 0 || b.size == 0)
        return a.size == 0 ? b : a;
    const double size = hypot(a.size, b.size);
    return (StandardError){
        size, 1 / (pow(a.size / size, 4) / a.freedom + pow(b.size / size, 4) / b.freedom)};
}
