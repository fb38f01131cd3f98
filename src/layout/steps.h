/* The steps of laying out a page. */
#pragma once

#include "layout/layout.h"

/* What a scene that fits may still get wrong. */
typedef struct {
    size_t crowded_peaks; /* whose labels were left out */
    bool *is_covered;     /* per plot: a legend inside it hides data */
    size_t covered_plots;
    size_t unlabelled_bars; /* too thin for their --values */
    CalloutPlaces *hiding;  /* per plot */
    bool has_sunken_marks;  /* limits kept the axis too short for them */
} Flaws;

/* False if an annotation's label or an inside legend finds no room. */
bool compose_scene(const Layout *layout, Scene *scene, Flaws *flaws);

/* The frames that marks draw through, and the room that some marks need in them. */
Frame frame_for(Scene *scene, const Layout *layout, const Plot *plot, size_t overlay);
/* The same for annotations, against the axis of that overlay. */
Backdrop backdrop_for(Scene *scene, const Layout *layout, const Plot *plot, size_t overlay);

/* Lengthens the value axes of `plan`, which is the layout's, until no mark overshoots them.
 * Returns whether any changed, so that the page must be laid out again. */
bool make_room_for_marks(const Layout *layout, PagePlan *plan);

/* The furthest that a plot's marks overshoot. */
Overshoot plot_overshoot(const Layout *layout, const Plot *plot);

/* False if it fits none of its panels. */
bool legend_draw_inside(const Canvas *page, const Layout *layout, const Legend *legend,
                        Flaws *flaws);

/* One try at laying out and composing a page. */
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

static const double LOWEST_PANEL = 2.6; /* in label sizes */

/* A plot's share of the page's width, with all that stands around it. */
double cell_width(const Layout *layout, const Plot *plot);

/* How wide the names of categories on the left may be. */
double name_room(const Layout *layout, const Plot *plot);

double heaviest_row(const PagePlan *plan);

/* For a row of that weight: pleasant for the panels' width, or more where text calls for it. */
double natural_height(const Layout *layout);

/* Gives the rows their heights and places, and the page its height. False if some are too low. */
bool fit_rows(Layout *layout);

/* The page's legend takes its room first, and those of parts and panels take theirs in each round.
 * False if one does not fit. */
bool fit_page_legend(Layout *layout);
bool fit_own_legends(Layout *layout);
void place_legends(Layout *layout);
