/* --mink */
#ifndef TRANSFORM_MIN_K_H
#define TRANSFORM_MIN_K_H

#include "table/mapping.h"

/* A row for each sample, scored from a list of log-probabilities or from a row per token. */
Mapping score_min_k(Run *run, Mapping mapping, double percent);

#endif
