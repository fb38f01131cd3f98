/* How tall the rows of panels are. Only fit.c needs this. */
#pragma once

#include "layout/layout.h"

static const double LOWEST_PANEL = 2.6; /* in label sizes */

typedef struct {
    const Typesetter *typesetter;
    const PagePlan *plan;
    Layout *layout;
    double stretch;
    double top, bottom, right; /* what the title and the legend take at the page's edges */
    double natural;            /* as natural_height gives it; 0 if the page's height is fixed */
} Fitter;

/* A plot's share of the page's width, with all that stands around it. */
double cell_width(const Fitter *fitter, const Plot *plot);

/* How wide the names of categories on the left may be. */
double name_room(const Fitter *fitter, const Plot *plot);

double heaviest_row(const PagePlan *plan);

/* For a row of that weight: pleasant for the panels' width, or more where text calls for it. */
double natural_height(const Fitter *fitter);

/* Gives the rows their heights and places, and the page its height. False if some are too low. */
bool fit_rows(const Fitter *fitter);
