/* --baseline */
#ifndef TRANSFORM_BASELINE_H
#define TRANSFORM_BASELINE_H

#include "table/mapping.h"

/* Each row less the mean of its partners among the baseline rows. */
Mapping subtract_baseline(Run *run, Mapping mapping, const Condition *baseline);

#endif
