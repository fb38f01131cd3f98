#include "figure/figure.h"

#include "base/bounds.h"
#include "base/message.h"
#include "figure/styles.h"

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
    for (size_t i = 0; i < figure->pages.count; i++)
        if (same_values(&figure->pages.items[i].values, &page.values))
            return &figure->pages.items[i];
    if (figure->pages.count == MAX_OUTPUT_FILES)
        fail_data(run, NULL, NULL, "more than the limit of %d files from one output pattern",
                  MAX_OUTPUT_FILES);
    PUSH(run, figure->pages, page);
    return &figure->pages.items[figure->pages.count - 1];
}

static void add_to_pages(Run *run, Figure *figure, size_t part) {
    const Chart *chart = figure->charts.items[part];
    for (size_t first = 0, end = 0; first < chart->panels.count; first = end) {
        while (end < chart->panels.count &&
               chart->panels.items[end].page == chart->panels.items[first].page)
            end++;
        Page *page = page_for(run, figure, chart, &chart->panels.items[first]);
        PUSH(run, page->charts, (PageChart){chart, &figure->styles[part], first, end, part});
        size_t panels = 0;
        for (size_t i = 0; i < page->charts.count; i++)
            panels += page->charts.items[i].end - page->charts.items[i].first;
        if (panels > MAX_PANELS)
            fail_data(run, NULL, NULL, "%zu panels are more than the limit of %d", panels,
                      MAX_PANELS);
    }
}

const Figure *figure_assemble(Run *run, const Request *request, const ChartOptions *options,
                              const PageOptions *page_options, Charts charts) {
    Figure *figure = NEW(run, Figure);
    *figure =
        (Figure){request, options, page_options, charts, .styles = styles_assign(run, &charts)};
    for (size_t i = 0; i < charts.count; i++)
        add_to_pages(run, figure, i);
    return figure;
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
        if (column && (!own || (value && !str_equal(own, value))))
            fail_data(
                run, table->name,
                str_format(
                    run,
                    "keep one with --where, or write a figure for each with -o 'figs/{%s}.pdf'",
                    name),
                "{%s} has several values in this figure", name);
        value = own;
    }
    return value;
}
