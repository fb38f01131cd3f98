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
bool compose_scene(const Typesetter *typesetter, const Layout *layout, Scene *scene, Flaws *flaws);

/* The frames that marks draw through, and the room that some marks need in them. */
Frame frame_for(const Typesetter *typesetter, Scene *scene, const Layout *layout, size_t plot_index,
                size_t overlay);
/* The same for annotations, against the axis of that overlay. */
Backdrop backdrop_for(const Typesetter *typesetter, Scene *scene, const Layout *layout,
                      size_t plot_index, size_t overlay);

/* Lengthens the value axes of `plan`, which is the layout's, until no mark overshoots them.
 * Returns whether any changed, so that the page must be laid out again. */
bool make_room_for_marks(const Typesetter *typesetter, const Layout *layout, PagePlan *plan);

/* The furthest that a plot's marks overshoot. */
Overshoot plot_overshoot(const Typesetter *typesetter, const Layout *layout, size_t plot_index);

/* False if it fits none of its panels. */
bool legend_draw_inside(const Typesetter *typesetter, const Canvas *page, const Layout *layout,
                        const Legend *legend, Flaws *flaws);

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

/* The page's legend takes its room first, and those of parts and panels take theirs in each round.
 * False if one does not fit. */
bool fit_page_legend(Fitter *fitter);
bool fit_own_legends(const Fitter *fitter);
void place_legends(const Fitter *fitter);
