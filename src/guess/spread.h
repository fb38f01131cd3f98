/* Bands that the file already holds, found by their columns' names. */
#pragma once

#include "guess/profile.h"

/* A column's deviation and its interval. Either may be missing. */
typedef struct {
    const Column *err, *lo, *hi;
    bool prefers_edges;
    const Column *owner; /* whose spread this column is part of, or NULL */
} Spread;

/* One for each profile: test_std goes to test_acc, and ci_lower and ci_upper to the column that
 * they enclose. With `y_is_named`, a deviation comes before an interval, and a bare "std" goes to
 * the nearest column, so that a command which names its columns keeps its band. */
Spread *spreads_find(Run *run, const Profiles *profiles, bool y_is_named);
