#include "chart/figure/figure.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "chart/figure/styles.h"
#include "table/names.h"

static const double UNLIKE_RANGES = 3;

static bool same_values(const Strings *a, const Strings *b) {
    for (size_t i = 0; i < a->count; i++)
        if (i >= b->count || !str_equal(a->items[i], b->items[i]))
            return false;
    return a->count == b->count;
}

static Page *page_for(Run *run, Figure *figure, const Chart *chart, const Panel *panel) {
    Page page = {0};
    for (size_t i = 0; i < chart->points.split.count; i++)
        PUSH(run, page.values, column_text(run, chart->points.split.items[i], panel->point));
    FOR_EACH(Page, other, figure->pages)
        if (same_values(&other->values, &page.values))
            return other;
    if (figure->pages.count == MAX_OUTPUT_FILES)
        fail_data(run, NULL, NULL, "more than the limit of %d files from one output pattern",
                  MAX_OUTPUT_FILES);
    PUSH(run, figure->pages, page);
    return &figure->pages.items[figure->pages.count - 1];
}

/* Columns such as gpt2 and llama hold one metric; mae and rmse hold two. */
static bool are_different_metrics(Run *run, const PageChart *part, const Column *column) {
    const Panel *panels = part->chart->panels.items;
    const Meaning first = name_meaning(column_text(run, column, panels[part->first].point));
    for (size_t i = part->first + 1; i < part->end; i++) {
        const Meaning other = name_meaning(column_text(run, column, panels[i].point));
        if ((means_measure(first.kind) || means_measure(other.kind)) &&
            !slice_equal(first.word, other.word))
            return true;
    }
    return false;
}

/* The keys of a JSON document may as well lead to unrelated matrices as to conditions. */
static bool may_hold_unlike_values(const Chart *chart, const Column *column) {
    return mapping_names_metrics(&chart->points, column) ||
           (column && name_is_made_up(column->name) && !name_is_file(column->name));
}

/* A heatmap's metrics share a colour bar only if they are alike, and none would look flat on it. */
static bool needs_own_colors(Run *run, const Figure *figure, const PageChart *part) {
    const Chart *chart = part->chart;
    const Column *column = chart->points.row ? chart->points.row : chart->points.col;
    const Limits *limits = &chart->panel_options->y_axis.limits;
    const Share share = chart->options->share;
    return part->style->color_subject == SUBJECT_VALUES && !figure->request->parts.count &&
           may_hold_unlike_values(chart, column) && !limits->has_low && !limits->has_high &&
           share != SHARE_Y && share != SHARE_BOTH &&
           (are_different_metrics(run, part, column) ||
            chart_has_narrow_panel(chart, part->first, part->end, UNLIKE_RANGES));
}

/* A part for each metric: a panel, or a row of panels. */
static void add_with_own_colors(Run *run, const Figure *figure, Page *page, PageChart whole) {
    const Panel *panels = whole.chart->panels.items;
    for (PageChart part = whole; part.first < whole.end; part.first = part.end) {
        part.end = part.first + 1;
        while (whole.chart->points.row && part.end < whole.end &&
               panels[part.end].row == panels[part.first].row)
            part.end++;
        ChartStyle *style = NEW(run, ChartStyle);
        *style = *whole.style;
        style->colors = ramp_for_values(run, figure, whole.chart, part.first, part.end);
        part.style = style;
        PUSH(run, page->charts, part);
    }
}

static void add_to_pages(Run *run, Figure *figure, size_t part) {
    const Chart *chart = figure->charts.items[part];
    for (size_t first = 0, end = 0; first < chart->panels.count; first = end) {
        while (end < chart->panels.count &&
               chart->panels.items[end].page == chart->panels.items[first].page)
            end++;
        Page *page = page_for(run, figure, chart, &chart->panels.items[first]);
        const PageChart whole = {chart, &figure->styles[part], first, end, part};
        if (needs_own_colors(run, figure, &whole))
            add_with_own_colors(run, figure, page, whole);
        else
            PUSH(run, page->charts, whole);
        size_t panels = 0;
        FOR_EACH(const PageChart, shown, page->charts)
            panels += shown->end - shown->first;
        if (panels > MAX_PANELS)
            fail_data(run, NULL, NULL, "%zu panels are more than the limit of %d", panels,
                      MAX_PANELS);
    }
}

const Figure *figure_assemble(Run *run, const Request *request, const ChartOptions *options,
                              const PageOptions *page_options, Charts charts) {
    Figure *figure = NEW_WITH(run, Figure, request, options, page_options, charts, .styles = NULL);
    figure->styles = styles_assign(run, figure);
    for (size_t i = 0; i < charts.count; i++)
        add_to_pages(run, figure, i);
    return figure;
}

bool part_has_legend(const Figure *figure, size_t part) {
    return figure->request->parts.count && spec_has_legend(&figure->request->parts.items[part]);
}

const LegendOptions *figure_legend(const Figure *figure, size_t part) {
    return &(part_has_legend(figure, part) ? figure->charts.items[part]->options : figure->options)
                ->legend;
}

const char *page_value(Run *run, const Page *page, const char *name) {
    const char *value = NULL;
    for (size_t i = 0; i < page->charts.count; i++) {
        const PageChart *part = &page->charts.items[i];
        const Table *table = part->chart->rows.mapping.table;
        const bool is_last_chance = !value && i + 1 == page->charts.count;
        const Column *column =
            is_last_chance ? table_require(run, table, name) : table_find(table, name);
        const char *own =
            column ? chart_value(run, part->chart, column, part->first, part->end) : value;
        if (column && (!own || (value && !str_equal(own, value)))) {
            const char *hint = str_format(
                run, "keep one with --where, or write a figure for each with -o 'figs/{%s}.pdf'",
                name);
            fail_data(run, table->name, hint, "{%s} has several values in this figure", name);
        }
        value = own;
    }
    return value;
}
