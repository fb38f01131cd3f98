/* Two-sided tests of a group's mean. Each gives a p-value, or NaN if it cannot be made. */
#pragma once

#include "kinds/stat/stat.h"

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
