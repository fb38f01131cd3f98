#include "layout/steps.h"

#include "base/wording.h"

static bool attempt_plan(Run *run, Attempt *attempt) {
    static const double stretches[] = {1, 1.3, 1.8, 2.6};
    const Typesetter typesetter = {run, attempt->measurer, &attempt->plan.theme};
    for (size_t i = 0; i < (attempt->plan.height > 0 ? 1 : COUNT_OF(stretches)); i++) {
        Layout layout;
        PagePlan plan = plan_copy(run, &attempt->plan);
        bool fits = layout_fit(&typesetter, &plan, stretches[i], &layout);
        /* A longer axis has other ticks, which may leave the panel a little less room. */
        for (int round = 0; fits && round < 3 && make_room_for_marks(&layout, &plan); round++)
            fits = layout_fit(&typesetter, &plan, stretches[i], &layout);
        if (fits && compose_scene(&layout, &attempt->scene, &attempt->flaws))
            return true;
    }
    return false;
}

/* All move, so that the panels look alike. False if none was inside, or the page cannot fit. */
static bool attempt_legends_below(Run *run, Attempt *attempt) {
    Attempt outside = *attempt;
    bool moves = false;
    outside.plan = plan_copy(run, &attempt->plan);
    FOR_EACH(Legend, legend, outside.plan.legends) {
        moves |= legend->place == LEGEND_INSIDE;
        legend->place = legend->place == LEGEND_INSIDE ? LEGEND_BOTTOM : legend->place;
    }
    if (!moves || !attempt_plan(run, &outside))
        return false;
    *attempt = outside;
    return true;
}

static bool has_more_than_axes(const Plot *plot) {
    const Chart *chart = plot->chart;
    bool has_stars = false;
    FOR_EACH(const Overlay, overlay, chart->overlays)
        has_stars |= overlay->mark->has_stars;
    return has_stars || (chart->categories && !chart->categories->ordered) ||
           chart_labels_marks(chart, plot->panel->options) || chart->options->labels.count ||
           plot->margins[MARGIN_RIGHT].count;
}

/* Wrapping reckons with axes alone. Returns how many panels to try in a row where other text needs
 * more room, or else 0. */
static size_t fewer_across(const PagePlan *plan) {
    size_t most = 0;
    for (size_t i = 0, across = 0; i < plan->plots.count; i++) {
        const Plot *plot = &plan->plots.items[i];
        across =
            i > 0 && plot[-1].chart == plot->chart && plot[-1].row == plot->row ? across + 1 : 1;
        most = has_more_than_axes(plot) ? size_max(most, across) : most;
    }
    return plan->most_across && most > plan->most_across ? 0 : 2 * most / 3;
}

bool attempt_size(Run *run, Attempt *attempt, double width, double height) {
    PageSize size = {width, height, 0};
    do {
        attempt->plan = plan_page(run, attempt->figure, attempt->page, size);
        if (attempt_plan(run, attempt) || attempt_legends_below(run, attempt))
            return true;
    } while ((size.most_across = fewer_across(&attempt->plan)) > 0);
    return false;
}

/* Room beyond zero, for data that keeps to one side of it, would suggest values there. */
static bool would_pass_zero(const Scale *scale, double share) {
    const double end = scale_value_at(scale, share > 0 ? 1 + share : share),
                 inner = scale_value_at(scale, share > 0 ? 0.9 : 0.1);
    return (inner < 0) != (end < 0);
}

/* A copy in which the chosen plots have longer value axes. False if none could grow. */
static bool lengthen_chosen(Run *run, const PagePlan *plan, const bool *is_chosen, double share,
                            PagePlan *result) {
    bool changed = false;
    *result = *plan;
    for (size_t i = 0; i < plan->plots.count; i++) {
        /* A shared axis may have grown already. */
        const Scale *now = &result->plots.items[i].value.scale,
                    *was = &plan->plots.items[i].value.scale;
        if (!is_chosen[i] || now->high - now->low > was->high - was->low ||
            would_pass_zero(now, share))
            continue;
        PagePlan longer = plan_copy(run, result);
        if (!plan_lengthen_axis(&longer, i, share))
            continue;
        *result = longer;
        changed = true;
    }
    return changed;
}

/* Lengthens the value axes by as little as will do. The longest leaves under a third empty. */
static bool make_room_for_legends(Run *run, Attempt *attempt) {
    static const double shares[] = {0.15, -0.15, 0.3, -0.3, 0.42, -0.42};
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        Attempt roomier = *attempt;
        if (lengthen_chosen(run, &attempt->plan, attempt->flaws.is_covered, shares[i],
                            &roomier.plan) &&
            attempt_plan(run, &roomier) && !roomier.flaws.covered_plots) {
            *attempt = roomier;
            return true;
        }
    }
    return false;
}

static size_t count_hiding(const Attempt *attempt) {
    size_t count = attempt->flaws.crowded_peaks;
    for (size_t i = 0; i < attempt->plan.plots.count; i++)
        count += attempt->flaws.hiding[i].count;
    return count;
}

static void keep_if_clearer(Run *run, Attempt *attempt, Attempt other) {
    if (attempt_plan(run, &other) && count_hiding(&other) < count_hiding(attempt) &&
        other.flaws.covered_plots <= attempt->flaws.covered_plots)
        *attempt = other;
}

static void clear_labels(Run *run, Attempt *attempt) {
    static const double shares[] = {0.14, -0.14};
    Attempt other = *attempt;
    bool changed = false;
    other.plan = plan_copy(run, &attempt->plan);
    FOR_EACH(Plot, plot, other.plan.plots)
        FOR_EACH(const size_t, callout, attempt->flaws.hiding[plot->index])
            changed |= plot_move_label_out(run, &other.plan, plot, *callout);
    if (changed)
        keep_if_clearer(run, attempt, other);
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        bool *is_hiding = NEW_ARRAY(run, bool, attempt->plan.plots.count);
        for (size_t j = 0; j < attempt->plan.plots.count; j++)
            is_hiding[j] = attempt->flaws.hiding[j].count > 0;
        other = *attempt;
        if (lengthen_chosen(run, &attempt->plan, is_hiding, shares[i], &other.plan))
            keep_if_clearer(run, attempt, other);
    }
}

void attempt_clear_data(Run *run, Attempt *attempt) {
    if (attempt->flaws.covered_plots && !make_room_for_legends(run, attempt) &&
        !attempt_legends_below(run, attempt))
        run_warn(run, "a larger figure keeps it clear", "the legend hides some of the data");
    FOR_EACH(const Legend, legend, attempt->plan.legends)
        if (legend->options->place == LEGEND_INSIDE && legend->place != LEGEND_INSIDE)
            run_note(run, NULL,
                     "the legend is below the figure, as no panel has room for it inside");
    clear_labels(run, attempt);
}
