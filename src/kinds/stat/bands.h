/* The band around an estimate, and what a caption calls it. */
#pragma once

#include "kinds/stat/each_group.h"

/* For a point that has its y, from at least two values. NaN where there is none. */
Interval computed_band(Run *run, GroupValues *group, Band band, DataPoint *point);

/* "its 95% confidence interval (Student's t)" */
const char *band_words(Run *run, const StatOptions *options, const Basis *basis);

/* The share of right answers in a sample, whose values had `shift` taken from them. */
double share_of(const Sample *sample, double shift, double whole);
