/* How crowded a plan's page is, and what it leaves out. */
#include "guess/plan/view.h"

static double sharing_cost(const View *view) {
    const size_t alike = view->planner->most_alike, panels = view->plan->measure_panels;
    if (view->sharing == 1)
        return weigh(LIKE_MEASURES_APART,
                     panels > 1 && alike > 1 ? fmin(view->is_line ? 1 : 2, (double)alike / 4) : 0);
    /* train and test may recur in every panel; else each measure has an entry in the legend. */
    const size_t variants = view->drawn == view->sharing * panels ? view->sharing : view->drawn,
                 places = view->x ? view->positions : 1;
    const bool has_gaps = variants > view->sharing + 2,
               is_dense = view->sharing > FEW_VALUES &&
                          places * view->series_count * view->sharing > MOST_SLOTS,
               has_slots = !view->is_line && !view->is_heatmap,
               displaces_conditions = view->panels && !view->series;
    return weigh(METRICS_AS_SERIES, view->given->series != NULL) +
           weigh(EACH_SERIES,
                 view->series && view->x ? (double)(view->series_count * variants) : 0) +
           weigh(KEY_IN_PANELS, displaces_conditions ? 2.0 / 3 : 0) +
           weigh(CROWDED, has_slots && (has_gaps || is_dense));
}

/* 0 where all fit; else 1, and more the fewer do. */
static double excess(size_t count, size_t room) {
    return count > room ? 1 + log2((double)count / (double)room) / 2 : 0;
}

static double series_cost(const View *view) {
    const size_t lines = view->series_count * (view->x ? view->sharing : 1),
                 panel_rows = (view->key_panels * size_max(1, view->plan->measure_panels) + 2) / 3;
    if (view->given->series)
        return 0;
    if (view->is_heatmap)
        return weigh(CROWDED, names_its_rows(view) ? excess(lines * panel_rows, PAGE_LINES) : 0);
    if (view->plan->is_ramp)
        return weigh(CROWDED, excess(lines, MOST_SLOTS));
    return weigh(EACH_SERIES, fmax(0, (double)lines - FEW_VALUES)) +
           weigh(CROWDED, excess(lines, MOST_LINES));
}

double page_cost(const View *view) {
    const size_t limit = view->plan->panel_limit;
    const bool is_too_tall = view->key_panels > view->across * MOST_ROWS ||
                             (has_several(view->panels) && view->across == 1);
    return (limit ? left_out_cost(limit, view->longest_side) : 0) + weigh(CROWDED, is_too_tall) +
           weigh(MEASURES_LEFT_OUT, view->left_out / (view->is_heatmap ? 2 : 1)) +
           sharing_cost(view) + series_cost(view);
}
