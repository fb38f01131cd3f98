/* Fills in the {names} of a title, a caption or a label that the user typed. */
#include "layout/page/plan.h"

#include "base/wording.h"
#include "chart/naming.h"

enum { LETTERS = 26 };

typedef struct {
    const PagePlan *plan;
    const Plot *plot;
} PlotContext;

const char *letter_text(Run *run, size_t index) {
    const char letters[] = {(char)('a' + (index / LETTERS + LETTERS - 1) % LETTERS),
                            (char)('a' + index % LETTERS), '\0'};
    return str_format(run, "%s", letters + (index < LETTERS));
}

Label letter_label(Run *run, const PagePlan *plan, const Plot *plot) {
    const Label label = label_literal(run, letter_text(run, plot->index));
    return plan->venue->letter_size > 0 ? label_bold(run, label) : label;
}

/* For a column that has that one text in the panel of `point`. */
static Label constant_label(Run *run, const Chart *chart, const char *name, const char *text,
                            Row point) {
    const Column *column = table_require(run, chart->points.table, name);
    return label_texts(run, chart, column) ? value_label(run, chart, column, point)
                                           : text_label(run, chart, column, text);
}

static Label look_up_in_plot(Run *run, const void *context, const char *name) {
    const PlotContext *where = context;
    const Chart *chart = where->plot->chart;
    if (str_equal(name, "letter"))
        return letter_label(run, where->plan, where->plot);
    if (str_equal(name, "panel") && !table_find(chart->rows.mapping.table, name))
        return where->plot->panel->label;
    const Column *column = table_require(run, chart->rows.mapping.table, name);
    const size_t index = (size_t)(where->plot->panel - chart->panels.items);
    const char *value = chart_value(run, chart, column, index, index + 1);
    if (!value)
        fail_data(run, chart->points.table->name,
                  str_format(run, "--panel %s gives each value a panel", column->name),
                  "{%s} has several values in one panel", name);
    return constant_label(run, chart, column->name, value, where->plot->panel->point);
}

Label plot_text(Run *run, const PagePlan *plan, const Plot *plot, const char *text) {
    return text ? label_typed(run, text,
                              &(Substitutions){look_up_in_plot, &(PlotContext){plan, plot}})
                : (Label){0};
}

static Label look_up_in_page(Run *run, const void *context, const char *name) {
    const Page *page = context;
    const char *value = page_value(run, page, name);
    const PageChart *part = page->charts.items;
    while (!table_find(part->chart->points.table, name))
        part++;
    return constant_label(run, part->chart, name, value,
                          part->chart->panels.items[part->first].point);
}

Label page_text(Run *run, const Page *page, const char *text) {
    return text ? label_typed(run, text, &(Substitutions){look_up_in_page, page}) : (Label){0};
}
