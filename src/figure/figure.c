#include "figure/figure.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "figure/ramps.h"
#include "figure/styles.h"
#include "figure/unused_options.h"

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
        PUSH(run, page->charts, (PageChart){chart, first, end, part});
        size_t panels = 0;
        for (size_t i = 0; i < page->charts.count; i++)
            panels += page->charts.items[i].end - page->charts.items[i].first;
        if (panels > MAX_PANELS)
            fail_data(run, NULL, NULL, "%zu panels are more than the limit of %d", panels,
                      MAX_PANELS);
    }
}

/* A log axis cannot show what is not positive, and must not drop it in silence. */
static void check_log_axes(Run *run, const Chart *chart) {
    size_t hidden = 0, cut = 0, shown = 0;
    for (size_t i = 0; i < chart->panels.count; i++) {
        const Panel *panel = &chart->panels.items[i];
        const bool log_x = panel->options->x_axis.log && !chart->categories,
                   log_y = panel->options->y_axis.log;
        for (size_t j = 0; j < panel->curves.count; j++) {
            for (size_t k = 0; k < panel->curves.items[j].count; k++) {
                const Summary *point = &panel->curves.items[j].points[k];
                Range range = {0};
                if (!point->count || !(log_x || log_y))
                    continue;
                chart->mark->extend(panel->options, point, &range);
                const bool is_hidden = (log_x && point->x <= 0) || (log_y && point->y <= 0);
                ++*(is_hidden ? &hidden : &shown);
                cut += !is_hidden && log_y && range.least <= 0;
            }
        }
    }
    if (hidden && !shown)
        fail_data(run, chart->rows.mapping.table->name, "drop --logx or --logy",
                  "a log axis needs positive values, and there are none");
    if (hidden)
        run_warn(run, NULL, "the log axis cannot show %s at or below zero",
                 counted(run, hidden, "point"));
    if (cut)
        run_warn(run, NULL, "%s cut at the floor of the log axis, for reaching zero",
                 counted(run, cut, chart->mark->has_band ? "band" : "whisker"));
}

void figure_complete(Run *run, Figure *figure) {
    styles_assign(run, &figure->charts);
    for (size_t i = 0; i < figure->charts.count; i++) {
        Chart *chart = figure->charts.items[i];
        check_log_axes(run, chart);
        if (chart->mark->colors_values)
            chart->chart_style.colors = ramp_for_values(run, chart);
        add_to_pages(run, figure, i);
    }
    check_unused_options(run, figure);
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
