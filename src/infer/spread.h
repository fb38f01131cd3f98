/* Bands that the file already holds, found by their columns' names. */
#ifndef INFER_SPREAD_H
#define INFER_SPREAD_H

#include "infer/profile.h"

/* Either `err`, or `lo` and `hi`. */
typedef struct {
    const Column *owner, *err, *lo, *hi;
} Spread;

typedef ARRAY(Spread) Spreads;

/* Each column's spreads, likeliest first: acc_std for acc_mean, ci_lower and ci_upper for the
 * column that they enclose. */
Spreads spreads_find(Run *run, const Profiles *profiles);

const Spread *spread_of(const Spreads *spreads, const Column *owner);

/* The column whose spread `column` is part of, or NULL. */
const Column *spread_owner(const Spreads *spreads, const Column *column);

#endif
