/* Order statistics. */
#include "base/numeric/numeric.h"

#include <math.h>

enum { FEW_VALUES = 16 };

static void insertion_sort(double *values, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const double value = values[i];
        size_t at = i;
        for (; at > 0 && values[at - 1] > value; at--)
            values[at] = values[at - 1];
        values[at] = value;
    }
}

/* Moves the values below `pivot` (or up to it) to the front and counts them. It always swaps,
 * because a branch on noisy data is mispredicted half the time. */
static inline size_t partition(double *values, size_t count, double pivot, bool inclusive) {
    size_t front = 0;
    for (size_t i = 0; i < count; i++) {
        const double value = values[i];
        values[i] = values[front];
        values[front] = value;
        front += inclusive ? value <= pivot : value < pivot;
    }
    return front;
}

/* The values from `less` up to `more` are equal, and in their sorted place. */
typedef struct {
    size_t less, more;
} Split;

/* Random pivots keep sorted or patterned input from taking quadratic time. */
static Split split(double *values, size_t count, Random *random) {
    double trio[3];
    for (size_t i = 0; i < 3; i++)
        trio[i] = values[random_next(random) % count];
    insertion_sort(trio, 3);
    const size_t less = partition(values, count, trio[1], false);
    return (Split){less, less ? less : partition(values, count, trio[1], true)};
}

void sort_values(double *values, size_t count) {
    Random random = {count};
    while (count > FEW_VALUES) {
        const Split at = split(values, count, &random);
        /* Recursion on the smaller side bounds the stack. */
        if (at.less < count - at.more) {
            sort_values(values, at.less);
            values += at.more;
            count -= at.more;
        } else {
            sort_values(values + at.more, count - at.more);
            count = at.less;
        }
    }
    insertion_sort(values, count);
}

void select_rank(double *values, size_t count, size_t rank) {
    Random random = {count};
    while (count > FEW_VALUES) {
        const Split at = split(values, count, &random);
        if (rank < at.less) {
            count = at.less;
        } else if (rank >= at.more) {
            values += at.more;
            count -= at.more;
            rank -= at.more;
        } else {
            return;
        }
    }
    insertion_sort(values, count);
}

typedef struct {
    double value;
    uint32_t place;
} Placed;

static int compare_placed(const void *left, const void *right) {
    const Placed *a = left, *b = right;
    if (a->value != b->value)
        return a->value < b->value ? -1 : 1;
    return a->place < b->place ? -1 : a->place > b->place;
}

uint32_t *order_of_values(Run *run, const double *values, size_t count) {
    Placed *placed = NEW_ARRAY(run, Placed, count);
    for (uint32_t i = 0; i < count; i++)
        placed[i] = (Placed){values[i], i};
    qsort(placed, count, sizeof *placed, compare_placed);
    uint32_t *order = NEW_ARRAY(run, uint32_t, count);
    for (size_t i = 0; i < count; i++)
        order[i] = placed[i].place;
    run_release(run, placed);
    return order;
}

double percentile_of(double *values, size_t count, double percent) {
    const double position = (double)(count - 1) * (percent / 100);
    const size_t rank = (size_t)position;
    const double share = position - (double)rank;
    select_rank(values, count, rank);
    if (share == 0)
        return values[rank];
    double next = values[rank + 1];
    for (size_t i = rank + 2; i < count; i++)
        next = values[i] < next ? values[i] : next;
    if (isinf(values[rank]) || isinf(next))
        return values[rank] + next;
    /* From the nearer end, as NumPy does: a value on a fence then falls on the same side. */
    const double gap = next - values[rank];
    return share < 0.5 ? values[rank] + gap * share : next - gap * (1 - share);
}

double interquartile_mean(double *values, size_t count) {
    const size_t cut = count / 4, kept = count - 2 * cut;
    select_rank(values, count, cut);
    select_rank(values + cut, count - cut, kept - 1);
    return mean_of(values + cut, kept);
}

double whole_percent_of(double count, double percent) {
    /* The nudge keeps 0.7% of 1000 from falling just short of 7. */
    return floor(count * percent / 100 * (1 + 1e-12));
}

double min_k_score(double *values, size_t count, double percent) {
    const size_t lowest = (size_t)whole_percent_of((double)count, percent);
    if (lowest == 0)
        return NAN;
    select_rank(values, count, lowest - 1);
    return 0 - mean_of(values, lowest);
}
