/* The bands and the p-values of points. */
#pragma once

#include "kinds/stat/each_group.h"
#include "kinds/stat/stat.h"

/* The band around an estimate, and what a caption calls it. */

/* For a point that has its y, from at least two values. NaN where there is none. */
Interval computed_band(Run *run, GroupValues *group, Band band, DataPoint *point);

/* "its 95% confidence interval (Student's t)" */
const char *band_words(Run *run, const StatOptions *options, const Basis *basis);

/* The share of right answers in a sample, whose values had `shift` taken from them. */
double share_of(const Sample *sample, double shift, double whole);

/* Two-sided tests of a group's mean. Each gives a p-value, or NaN if it cannot be made. */
typedef struct {
    Run *run;
    const PanelRows *rows;
    Numbers values;
    double *by_unit; /* all NaN between tests */
    Basis *basis;
} Tester;

/* Against the number that --test gives. */
double test_against_number(const Tester *tester, const RowGroup *group);
double test_against_partner(const Tester *tester, const RowGroup *group, const RowGroup *partner);

/* Over the units that both have. `*unpaired` is set to the number of the others. */
double test_paired(Tester *tester, const RowGroup *group, const RowGroup *partner,
                   double *unpaired);
