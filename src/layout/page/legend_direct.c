/* --legend direct: each line is named at its end. */
#include "layout/page/plan.h"

#include "base/wording.h"

static bool shows_series(const Plot *plot, size_t series) {
    FOR_EACH(const Curve, curve, plot->panel->curves[0])
        if (curve->series == series && curve_has_values(curve))
            return true;
    return false;
}

/* The last panel of a row names the lines for all, if it has them all. */
static bool is_named_further_right(const PagePlan *plan, const Plot *plot) {
    const Plot *last = plan_last_in_row(plan, plot);
    FOR_EACH(const Curve, curve, plot->panel->curves[0])
        if (curve_has_values(curve) && !shows_series(last, curve->series))
            return false;
    return last != plot;
}

bool region_label_ends(Run *run, PagePlan *plan, const Region *region, Label title) {
    const Chart *chart = region->source->chart;
    if (!chart->mark->joins_points || chart->options->horizontal || chart->second ||
        region->colors) {
        run_warn(run, NULL,
                 "--legend direct needs lines that end on the right, with no axis or colour bar "
                 "there; this legend is below");
        return false;
    }
    FOR_EACH(Plot, plot, region_plots(plan, region)) {
        const Curves *curves = &plot->panel->curves[0];
        if (is_named_further_right(plan, plot))
            continue;
        FOR_EACH(const Curve, curve, *curves) {
            const Label label = chart->series.items[curve->series].label;
            /* A series may have a path for each unit. */
            if (curve_has_values(curve) && !label_is_empty(&label) &&
                (curve == curves->items || curve[-1].series != curve->series))
                PUSH(run, plot->margins[MARGIN_RIGHT],
                     (MarginLabel){label, plot->style->series[curve->series].color, curve, NULL});
        }
        if (!label_is_empty(&title))
            PUSH(run, plot->margins[MARGIN_RIGHT],
                 (MarginLabel){title, plan->theme.ink, NULL, NULL});
    }
    return true;
}
