/* Which column of --err, --lo or --hi belongs to which column of -y. */
#pragma once

#include "table/melt.h"

/* One of `given` for each of `values`, or NULL where only their order can tell. Two patterns pair
 * by what they took. A list pairs with a pattern only if that gives each its own partner. */
const Measure **pairing_by_name(Run *run, const Measures *given, const Measures *values);
