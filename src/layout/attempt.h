/* One try at laying out and composing a page. */
#pragma once

#include "layout/compose.h"

typedef struct {
    const Measurer *measurer;
    const Figure *figure;
    const Page *page;
    PagePlan plan;
    Scene scene;
    Flaws flaws;
} Attempt;

/* False if the page does not fit. A width of 0 is the default, and a height of 0 is open. */
bool attempt_size(Run *run, Attempt *attempt, double width, double height);

/* Tries again where the legend or a label hides data: with longer axes, or with it outside. */
void attempt_clear_data(Run *run, Attempt *attempt);
