/* What the legend lists. */
#include "layout/page/plan.h"

#include "chart/figure/styles.h"
#include "chart/naming.h"

enum { MOST_LISTED_FINDINGS = 5 };

/* For each series of the region, a plot that shows it, or NULL. */
static const Plot **find_showing_plots(Run *run, const PagePlan *plan, const Region *region) {
    const Plot **showing = NEW_ARRAY(run, const Plot *, region->source->chart->series.count);
    for (size_t i = region->end_plot; i-- > region->first_plot;) {
        const Curves curves =
            panel_main_curves(run, region->source->chart, plan->plots.items[i].panel);
        for (size_t j = 0; j < curves.count; j++)
            if (curve_has_values(&curves.items[j]))
                showing[curves.items[j].series] = &plan->plots.items[i];
    }
    return showing;
}

/* A part repeats no entry of the parts before it; nor does a ramp, whose series share keys. */
static void add_entry(Run *run, PagePlan *plan, LegendEntry entry, size_t compared) {
    for (size_t i = 0; i < compared; i++)
        if (str_equal(label_source(&plan->legend.items[i].label), label_source(&entry.label)) &&
            styles_equal(&plan->legend.items[i].style, &entry.style))
            return;
    PUSH(run, plan->legend, entry);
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
        const Label name = column_label(run, chart, named.items[i]->name);
        label_append_text(run, &title, i == 0 ? "" : i == 1 ? " (" : ", ");
        label_append(run, &title, i ? label_in_sentence(run, name) : name);
        label_append_text(run, &title, i > 0 && i + 1 == named.count ? ")" : "");
    }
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
static const char *series_findings(Run *run, const PagePlan *plan, const Region *region,
                                   size_t series) {
    Strings findings = {0};
    for (size_t i = region->first_plot; i < region->end_plot; i++) {
        const Plot *plot = &plan->plots.items[i];
        const Curves *curves = &plot->panel->curves[0];
        const char *finding = NULL;
        for (size_t j = 0; j < curves->count; j++)
            if (curves->items[j].series == series)
                finding = plot->chart->stat->finding(run, &curves->items[j]);
        PUSH(run, findings,
             !finding         ? "none"
             : findings.count ? strrchr(finding, ' ') + 1
                              : finding);
    }
    return strings_join(run, &findings, ", ");
}

static Label with_remark(Run *run, Label label, const char *remark) {
    Label longer = {0};
    label_append(run, &longer, label);
    label_append_text(run, &longer,
                      label_is_empty(&label)                ? remark
                      : str_ends(label_source(&label), ")") ? str_format(run, ", %s", remark)
                                                            : str_format(run, " (%s)", remark));
    return longer;
}

/* One legend serves all panels, so where those have room, each lists its own findings. */
static bool place_findings(PagePlan *plan, const Region *region) {
    bool are_few = true;
    for (size_t i = region->first_plot; i < region->end_plot; i++)
        are_few &= plan->plots.items[i].panel->curves[0].count <= MOST_LISTED_FINDINGS;
    const bool are_shown = region->source->chart->mark->shows_findings,
               in_panels = are_shown && are_few && plan->plots.count > 1;
    for (size_t i = region->first_plot; i < region->end_plot; i++)
        plan->plots.items[i].lists_findings = in_panels;
    return are_shown && !in_panels && !region->source->style->colors;
}

static LegendEntries joined_entries(Run *run, const PagePlan *plan, const Region *region,
                                    const Plot *const *showing, bool has_findings) {
    const Chart *chart = region->source->chart;
    const ChartStyle *style = region->source->style;
    LegendEntries entries = {0};
    for (size_t i = 0; i < chart->series.count && (style->legend_columns.count || has_findings);
         i++) {
        LegendEntry entry = {chart->series.items[i].label, style->series[i], showing[i],
                             .is_second = chart->series.items[i].is_second};
        if (style->colors) {
            entry.label =
                series_label(run, chart, &style->legend_columns, chart->series.items[i].point);
            entry.style.color = color_from_hex(NEUTRAL_COLOR);
        }
        if (has_findings)
            entry.label = with_remark(run, entry.label, series_findings(run, plan, region, i));
        if (showing[i] &&
            !(chart->points.quantity && label_is_empty(&entry.label) && !entry.is_second))
            PUSH(run, entries, entry);
    }
    return entries;
}

static void add_title(Run *run, PagePlan *plan, const Chart *chart, const ColumnList *columns,
                      size_t before) {
    const Label title = default_title(run, chart, columns);
    if (before > 0) {
        merge_title(run, &plan->legend_title, title, plan->legend.count > before);
        return;
    }
    plan->legend_title = title;
    const size_t period =
        levels_of(run, chart->options, columns->items[0], chart->points.table->rows).count;
    plan->legend_period = columns->count > 1 && plan->legend.count % period == 0 ? period : 1;
}

static void add_region_entries(Run *run, PagePlan *plan, const Page *page, const Region *region) {
    const Chart *chart = region->source->chart;
    const ColumnList *columns = &region->source->style->legend_columns;
    const char *typed = plan->options->legend_title;
    if (plan->legend_place == LEGEND_DIRECT && columns->count &&
        region_label_ends(run, plan, region,
                          typed ? page_text(run, page, typed) : default_title(run, chart, columns)))
        return;
    const Plot **showing = find_showing_plots(run, plan, region);
    const size_t before = plan->legend.count;
    const bool has_findings = place_findings(plan, region);
    LegendEntries entries = {0};
    const bool is_split = plan->options->legend_keys == KEYS_SPLIT && columns->count > 1 &&
                          !has_findings && region_split_legend(run, region, showing, &entries);
    if (!is_split)
        entries = joined_entries(run, plan, region, showing, has_findings);
    for (size_t i = 0; i < entries.count; i++) {
        if (entries.items[i].is_second)
            entries.items[i].label = with_remark(run, entries.items[i].label, "right axis");
        add_entry(run, plan, entries.items[i],
                  region->source->style->colors ? plan->legend.count : before);
    }
    if (columns->count && !is_split)
        add_title(run, plan, chart, columns, before);
}

void plan_add_legend(Run *run, PagePlan *plan, const Page *page) {
    for (size_t i = 0; i < plan->regions.count && plan->options->legend != LEGEND_NONE; i++)
        add_region_entries(run, plan, page, &plan->regions.items[i]);
    if (!plan->options->legend_title)
        return;
    plan->legend_title = page_text(run, page, plan->options->legend_title);
    for (size_t i = 0; i < plan->regions.count && !plan->legend.count; i++)
        if (plan->regions.items[i].color_axis.subject == SUBJECT_COLOR_COLUMN)
            plan->regions.items[i].color_axis.title = plan->legend_title;
}
