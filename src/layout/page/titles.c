/* Titles and captions. */
#include "layout/page/plan.h"

#include "chart/naming.h"

static bool shows_name(Run *run, const char *text, const char *name) {
    const Strings names = text ? label_names(run, text) : (Strings){0};
    for (size_t i = 0; i < names.count; i++)
        if (str_equal_folded(names.items[i], name))
            return true;
    return false;
}

/* An axis that says AUROC does not say of what. */
static bool is_renamed_by_stat(Run *run, const Plot *plot) {
    const Stat *stat = plot->chart->stat;
    return stat_label(run, stat, &plot->panel->options->stat).instead &&
           (stat->x_source != X_FROM_VALUES || plot->panel->options->x_axis.label);
}

/* A metric is on its axis already. */
static Label facet_title(Run *run, const Plot *plot, const Column *column) {
    const PanelOptions *options = plot->panel->options;
    if (!column || shows_name(run, options->caption, column->name) ||
        shows_name(run, options->caption, "panel") ||
        shows_name(run, options->y_axis.label, column->name))
        return (Label){0};
    const bool is_on_axis =
        (column == plot_metric_column(run, plot) && !is_renamed_by_stat(run, plot)) ||
        (column == plot->chart->points.estimator && estimator_detects(options->stat.estimator) &&
         plot->value.subject == SUBJECT_VALUES);
    return is_on_axis && !options->y_axis.label
               ? (Label){0}
               : named_value_label(run, plot->chart, column, plot->panel->point);
}

static bool is_outermost(const PagePlan *plan, const Plot *plot, bool topmost) {
    FOR_EACH(const Plot, other, plan->plots)
        if (other->chart == plot->chart &&
            (topmost ? other->column == plot->column && other->row < plot->row
                     : other->row == plot->row && other->column > plot->column))
            return false;
    return true;
}

/* A grid names its columns along the top and its rows down the right. */
static void add_titles(Run *run, const PagePlan *plan, Plot *plot) {
    const Mapping *points = &plot->chart->points;
    const PanelOptions *options = plot->panel->options;
    plot->caption = plot_text(run, plan, plot, options->caption);
    if (options->title) {
        plot->title = plot_text(run, plan, plot, options->title);
    } else if (!points->row || !points->col) {
        plot->title = facet_title(run, plot, points->row ? points->row : points->col);
    } else {
        plot->title = facet_title(run, plot, is_outermost(plan, plot, true) ? points->col : NULL);
        plot->side_title =
            facet_title(run, plot, is_outermost(plan, plot, false) ? points->row : NULL);
    }
    if (plan->venue->letter_size > 0 && plan->plots.count > 1 &&
        !shows_name(run, options->caption, "letter") && !shows_name(run, options->title, "letter"))
        plot->letter = letter_label(run, plan, plot);
}

/* "Value" says nothing, and nor does "Score" beside the titles of metrics that share a bar. */
static Label bar_title(Run *run, const PagePlan *plan, const Plot *plot, Subject subject) {
    const Chart *chart = plot->chart;
    const Label title = axis_title(run, plan, plot, subject);
    const bool is_generic = subject == SUBJECT_VALUES && chart->measures.is_generic &&
                            !plot->panel->options->y_axis.label &&
                            !chart->transform->baseline.column && !is_renamed_by_stat(run, plot);
    const bool says_nothing =
        is_generic && (chart_has_metric_panels(chart) || str_equal(label_source(&title), "Value"));
    return says_nothing ? (Label){0} : title;
}

static void add_region_words(Run *run, PagePlan *plan, Region *region, bool is_part) {
    const Chart *chart = region->source->chart;
    FOR_EACH(Plot, plot, region_plots(plan, region)) {
        add_titles(run, plan, plot);
        plot->position.title = axis_title(run, plan, plot, plot->position.subject);
        plot->value.title = axis_title(run, plan, plot, plot->value.subject);
        if (chart->second)
            plot->second.title = axis_title(run, plan, plot, plot->second.subject);
    }
    Plot *first = &plan->plots.items[region->first_plot];
    /* A bar of its own stands under its metric's title. */
    const bool is_titled =
        plan->regions.count > 1 && !is_part && !first->panel->options->y_axis.label;
    if (first->style->colors && !is_titled)
        region->color_axis.title = bar_title(run, plan, first, region->color_axis.subject);
    if (!is_part || !chart->options->title)
        return;
    if (region->end_plot - region->first_plot == 1 && label_is_empty(&first->title)) {
        first->title = plot_text(run, plan, first, chart->options->title);
    } else {
        Page own = {0};
        PUSH(run, own.charts, *region->source);
        region->heading = page_text(run, &own, chart->options->title);
    }
}

void plan_add_words(Run *run, PagePlan *plan, const Figure *figure, const Page *page) {
    plan->title = page_text(run, page, figure->options->title);
    FOR_EACH(Region, region, plan->regions)
        add_region_words(run, plan, region, figure->request->parts.count > 0);
}
