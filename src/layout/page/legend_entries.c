/* What the legend lists. */
#include "layout/page/plan.h"

#include "chart/figure/styles.h"
#include "chart/naming.h"

enum { MOST_LISTED_FINDINGS = 5 };

/* Those of the region that the legend stands at. */
static Plots served_plots(const PagePlan *plan, const Region *region, const Legend *legend) {
    return plots_between(plan, size_max(region->first_plot, legend->first_plot),
                         size_min(region->end_plot, legend->end_plot));
}

/* For each series of their chart, the first of the plots that shows it, or NULL. */
static const Plot **find_showing_plots(Run *run, Plots plots) {
    const Plot **showing = NEW_ARRAY(run, const Plot *, plots.items->chart->series.count);
    FOR_EACH(const Plot, plot, plots) {
        const Curves curves = panel_main_curves(run, plot->chart, plot->panel);
        FOR_EACH(const Curve, curve, curves)
            if (!showing[curve->series] && curve_has_values(curve))
                showing[curve->series] = plot;
    }
    return showing;
}

/* A part repeats no entry of the parts before it; nor does a ramp, whose series share keys. */
static void add_entry(Run *run, Legend *legend, LegendEntry entry, size_t compared) {
    for (size_t i = 0; i < compared; i++) {
        LegendEntry *known = &legend->entries.items[i];
        if (str_equal(label_source(&known->label), label_source(&entry.label)) &&
            styles_equal(&known->style, &entry.style)) {
            known->style.is_lone_point &= entry.style.is_lone_point;
            return;
        }
    }
    PUSH(run, legend->entries, entry);
}

/* The 0.1 and 0.2 of min_k_0.1 and min_k_0.2 are variants of MIN-K%, which says more than
 * "Variant". */
static Label key_column_label(Run *run, const Chart *chart, const Column *column) {
    const Mapping *points = &chart->points;
    const Label *only = NULL;
    const bool is_variant = column == chart->measures.columns[NAMES_VARIANT].column &&
                            !renamed(chart->options, NULL, column->name);
    for (Row point = 0; is_variant && point < points->table->rows; point++) {
        const Label *own = measure_label(&chart->measures, points->quantity, point);
        if (mapping_lacks_variant(run, points, column, point))
            continue;
        if (only && only != own)
            return column_label(run, chart, column->name);
        only = own;
    }
    return only ? *only : column_label(run, chart, column->name);
}

/* Bare numbers need their column's name: "Alpha", or "Method (alpha)". */
static Label default_title(Run *run, const Chart *chart, const ColumnList *columns) {
    bool needed = columns->count == 1 && renamed(chart->options, NULL, columns->items[0]->name);
    ColumnList named = {0};
    for (size_t i = 0; i < columns->count; i++) {
        const bool is_bare =
            !chart->points.series_template && column_needs_title(run, chart, columns->items[i]);
        needed |= is_bare;
        if (is_bare || !column_is_nameless(chart, columns->items[i]))
            PUSH(run, named, columns->items[i]);
    }
    Label title = {0};
    for (size_t i = 0; needed && i < named.count; i++) {
        const Label name = key_column_label(run, chart, named.items[i]);
        if (i > 0)
            label_append_text(run, &title, i == 1 ? " (" : ", ");
        label_append(run, &title, i > 0 ? label_in_sentence(run, name) : name);
    }
    if (needed && named.count > 1)
        label_append_text(run, &title, ")");
    return title;
}

/* A later part's title: "k / rank" where both parts' entries are bare numbers. */
static void merge_title(Run *run, Label *title, Label other, bool adds_entries) {
    if (label_is_empty(&other) && adds_entries) {
        *title = (Label){0};
    } else if (!label_is_empty(title) && !strstr(label_source(title), label_source(&other))) {
        label_append_text(run, title, " / ");
        label_append(run, title, other);
    }
}

/* "AUROC = 0.830", and then the number alone for each further panel. */
static const char *series_findings(Run *run, Plots plots, size_t series) {
    Strings findings = {0};
    FOR_EACH(const Plot, plot, plots) {
        const char *finding = NULL;
        FOR_EACH(const Curve, curve, plot->panel->curves[0])
            if (curve->series == series)
                finding = plot->chart->stat->finding(run, curve);
        if (finding && findings.count)
            finding = strrchr(finding, ' ') + 1;
        PUSH(run, findings, finding ? finding : "none");
    }
    return strings_join(run, &findings, ", ");
}

static Label with_remark(Run *run, Label label, const char *remark) {
    Label longer = {0};
    label_append(run, &longer, label);
    if (!label_is_empty(&label))
        remark = str_format(run, str_ends(label_source(&label), ")") ? ", %s" : " (%s)", remark);
    label_append_text(run, &longer, remark);
    return longer;
}

/* One legend serves all panels, so where those have room, each lists its own findings. */
static bool place_findings(PagePlan *plan, const Region *region, const Legend *legend) {
    bool are_few = true;
    FOR_EACH(const Plot, plot, region_plots(plan, region))
        are_few &= plot->panel->curves[0].count <= MOST_LISTED_FINDINGS;
    const bool are_shown = region->source->chart->mark->shows_findings,
               in_panels = are_shown && are_few && legend->end_plot - legend->first_plot > 1;
    FOR_EACH(Plot, plot, region_plots(plan, region))
        plot->lists_findings = in_panels;
    return are_shown && !in_panels && !region->source->style->colors;
}

static LegendEntries joined_entries(Run *run, Plots plots, const Plot *const *showing,
                                    bool has_findings) {
    const Chart *chart = plots.items->chart;
    const ChartStyle *style = plots.items->style;
    LegendEntries entries = {0};
    for (size_t i = 0; i < chart->series.count; i++) {
        const Series *series = &chart->series.items[i];
        if (!style->legend_columns.count && !has_findings && !series->is_overall)
            continue;
        LegendEntry entry = {series->label, style->series[i], showing[i],
                             .is_second = series->is_second};
        if (style->colors && !series->is_overall) {
            entry.label = series_label(run, chart, &style->legend_columns, series->point);
            entry.style.color = color_from_hex(NEUTRAL_COLOR);
        }
        if (has_findings)
            entry.label = with_remark(run, entry.label, series_findings(run, plots, i));
        const bool is_named_by_axis =
            chart->points.quantity && label_is_empty(&entry.label) && !entry.is_second;
        if (showing[i] && !is_named_by_axis)
            PUSH(run, entries, entry);
    }
    return entries;
}

static void add_title(Run *run, Legend *legend, const Chart *chart, const ColumnList *columns,
                      size_t before) {
    const Label title = default_title(run, chart, columns);
    if (before > 0) {
        merge_title(run, &legend->title, title, legend->entries.count > before);
        return;
    }
    legend->title = title;
    const size_t period = levels_of(run, chart, columns->items[0]).count;
    legend->period = columns->count > 1 && legend->entries.count % period == 0 ? period : 1;
}

static void add_region_entries(Run *run, PagePlan *plan, const Page *page, const Region *region,
                               Legend *legend) {
    const Chart *chart = region->source->chart;
    const ColumnList *columns = &region->source->style->legend_columns;
    const char *typed = legend->options->title;
    if (legend->place == LEGEND_DIRECT && columns->count &&
        region_label_ends(run, plan, region,
                          typed ? page_text(run, page, typed) : default_title(run, chart, columns)))
        return;
    const Plots plots = served_plots(plan, region, legend);
    const Plot **showing = find_showing_plots(run, plots);
    const size_t before = legend->entries.count;
    const bool has_findings = place_findings(plan, region, legend);
    LegendEntries entries = {0};
    const bool is_split = chart->options->legend.keys == KEYS_SPLIT && columns->count > 1 &&
                          !has_findings && region_split_legend(run, region, showing, &entries);
    if (!is_split)
        entries = joined_entries(run, plots, showing, has_findings);
    FOR_EACH(LegendEntry, entry, entries) {
        if (entry->is_second)
            entry->label = with_remark(run, entry->label, "right axis");
        add_entry(run, legend, *entry,
                  region->source->style->colors ? legend->entries.count : before);
    }
    if (columns->count && !is_split)
        add_title(run, legend, chart, columns, before);
}

/* A typed title with no entries to head is for the colour bars of the legend's series. */
static void add_legend(Run *run, PagePlan *plan, const Page *page, Legend legend) {
    if (legend.options->title)
        legend.title = page_text(run, page, legend.options->title);
    if (legend.entries.count)
        PUSH(run, plan->legends, legend);
    else if (legend.options->title)
        FOR_EACH(const Plot, plot, legend_plots(plan, &legend)) {
            Axis *bar = &plan->regions.items[plot->region].color_axis;
            bar->title = bar->subject == SUBJECT_COLOR_COLUMN ? legend.title : bar->title;
        }
}

/* Whether quantities have panels whose several series are not the same ones. */
static bool panels_differ(const PagePlan *plan, const Region *region) {
    const Mapping *points = &region->source->chart->points;
    const Curve *first = NULL;
    FOR_EACH(const Plot, plot, region_plots(plan, region)) {
        const Curves *own = &plot->panel->curves[0];
        if (own->count < 2)
            continue;
        first = first ? first : own->items;
        if (first->series != own->items->series)
            return points->quantity && points->series.count == 1;
    }
    return false;
}

static void add_own_legends(Run *run, PagePlan *plan, const Page *page, const Region *region,
                            const LegendOptions *options, bool is_by_panel) {
    const size_t step = is_by_panel ? 1 : region->end_plot - region->first_plot;
    for (size_t first = region->first_plot; first < region->end_plot; first += step) {
        Legend legend = {options, is_by_panel ? LEGEND_INSIDE : options->place, .first_plot = first,
                         .end_plot = first + step};
        add_region_entries(run, plan, page, region, &legend);
        add_legend(run, plan, page, legend);
    }
}

/* As that of five panels does, in three columns. */
static bool last_row_is_short(const PagePlan *plan) {
    const Plot *last = &plan->plots.items[plan->plots.count - 1];
    return plan->regions.count == 1 && !plan->has_layout && !last->chart->points.row &&
           last->last_column + 1 < plan->columns.count;
}

void plan_add_legends(Run *run, PagePlan *plan, const Figure *figure, const Page *page) {
    const LegendOptions *common = &figure->options->legend;
    Legend legend = {common, common->place, .is_of_page = true, .end_plot = plan->plots.count};
    FOR_EACH(const Region, region, plan->regions) {
        const LegendOptions *options = figure_legend(figure, region->source->part);
        if (options->place == LEGEND_NONE)
            continue;
        const bool is_by_panel =
            options->place == LEGEND_PANEL ||
            (!spec_has_legend(region->source->chart->spec) && panels_differ(plan, region));
        if (options != common || is_by_panel)
            add_own_legends(run, plan, page, region, options, is_by_panel);
        else
            add_region_entries(run, plan, page, region, &legend);
    }
    legend.fills_gap = last_row_is_short(plan) && !spec_has_legend(plan->plots.items->chart->spec);
    legend.place = legend.fills_gap ? LEGEND_INSIDE : legend.place;
    if (common->place != LEGEND_PANEL)
        add_legend(run, plan, page, legend);
}
