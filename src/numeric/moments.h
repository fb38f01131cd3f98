/* What a mean, a deviation and a range need of finite values that come one at a time. */
#ifndef NUMERIC_MOMENTS_H
#define NUMERIC_MOMENTS_H

#include <stdbool.h>
#include <stddef.h>

/* Empty when zeroed. The same values in the same order give the same bits. */
typedef struct {
    /* No two sums are neighbours, or a compiler pairs them in a vector and each waits for both. */
    size_t count;
    double total, least;
    double lost, most; /* `lost` is what rounding took from the total */

    /* The sums are of (value - origin) * scale. The origin follows the mean, so that little
     * cancels. The scale is a power of two, which keeps any double's square in range and does not
     * round. */
    double offsets, origin;
    double squares, scale;
} Moments;

/* Moves the origin or the scale before `value` is added. */
void moments_adjust(Moments *moments, double value);

/* At a new extreme, and whenever the count has doubled. */
static inline bool moments_need_adjusting(const Moments *moments, double value) {
    return !(value >= moments->least && value <= moments->most) ||
           !(moments->count & (moments->count - 1));
}

static inline void moments_add_adjusted(Moments *moments, double value) {
    const double offset = (value - moments->origin) * moments->scale;
    moments->offsets += offset;
    moments->squares += offset * offset;
    /* Knuth's two-sum. */
    const double total = moments->total + value, added = total - moments->total;
    moments->lost += (moments->total - (total - added)) + (value - added);
    moments->total = total;
    moments->count++;
}

static inline void moments_add(Moments *moments, double value) {
    if (moments_need_adjusting(moments, value))
        moments_adjust(moments, value);
    moments_add_adjusted(moments, value);
}

/* Quickly adds the first values, for as long as they need no adjusting; so never a NaN. Returns
 * their number. */
size_t moments_add_usual(Moments *moments, const double *values, size_t count);

Moments moments_of(const double *values, size_t count);

static inline double moments_sum(const Moments *moments) {
    return moments->total + moments->lost;
}

/* The mean of equal values is that value exactly. */
double moments_mean(const Moments *moments);
double mean_of(const double *values, size_t count);

/* The sample standard deviation, with count - 1. Like the error, it needs at least 2 values. */
double moments_deviation(const Moments *moments);

/* The standard error of a mean, or of a sum or difference of independent means. */
typedef struct {
    double size, freedom;
} StandardError;

StandardError moments_error(const Moments *moments);

/* With Welch and Satterthwaite's degrees of freedom. */
StandardError errors_combined(StandardError a, StandardError b);

#endif
