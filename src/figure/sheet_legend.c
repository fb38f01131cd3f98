/* What the legend lists. */
#include "figure/sheet.h"

#include "figure/looks.h"
#include "figure/naming.h"

static bool has_values(const Curve *curve) {
    for (size_t i = 0; i < curve->count; i++)
        if (curve->points[i].count)
            return true;
    return false;
}

/* For each series of the block, a plot that shows it, or NULL. */
static const Plot **find_showing_plots(Run *run, const Sheet *sheet, const Block *block) {
    const Plot **showing = NEW_ARRAY(run, const Plot *, block->source->chart->series.count);
    for (size_t i = block->end_plot; i-- > block->first_plot;) {
        const Curves *curves = &sheet->plots.items[i].panel->curves;
        for (size_t j = 0; j < curves->count; j++)
            if (has_values(&curves->items[j]))
                showing[curves->items[j].series] = &sheet->plots.items[i];
    }
    return showing;
}

/* A part repeats no entry of the parts before it; nor does a ramp, whose series share keys. */
static void add_entry(Run *run, Sheet *sheet, LegendEntry entry, size_t compared) {
    for (size_t i = 0; i < compared; i++)
        if (str_equal(label_source(&sheet->legend.items[i].label), label_source(&entry.label)) &&
            looks_equal(&sheet->legend.items[i].look, &entry.look))
            return;
    PUSH(run, sheet->legend, entry);
}

/* The colour bar explains a ramp's column, so the legend is left with the others. */
static ColumnList legend_columns(Run *run, const Chart *chart) {
    ColumnList columns = {0};
    for (size_t i = 0; i < chart->points.series.count && !chart->mark->colors_values; i++)
        if (!chart->ramp || chart->points.series.items[i] != chart->points.color)
            PUSH(run, columns, chart->points.series.items[i]);
    /* Nor does it repeat the x axis. */
    if (columns.count == 1 && chart->mark->filled &&
        str_equal(columns.items[0]->name, chart->points.x->name))
        columns.count = 0;
    return columns;
}

static bool is_numbers(Run *run, const Chart *chart, const Column *column) {
    for (size_t i = 0; i < chart->series.count; i++)
        if (cell_parse(slice_of(column_text(run, column, chart->series.items[i].point)),
                       DECIMAL_EITHER)
                    .kind == CELL_TEXT ||
            renamed(chart->settings, column_text(run, column, chart->series.items[i].point)))
            return false;
    return true;
}

/* Bare numbers need their column's name: "alpha", or "method (alpha)". */
static Label default_title(Run *run, const Chart *chart, const ColumnList *columns) {
    bool needed = columns->count == 1 && renamed(chart->settings, columns->items[0]->name);
    for (size_t i = 0; i < columns->count && !chart->points.series_template; i++)
        needed |= is_numbers(run, chart, columns->items[i]);
    Label title = {0};
    for (size_t i = 0; needed && i < columns->count; i++) {
        label_append_text(run, &title, i == 0 ? "" : i == 1 ? " (" : ", ");
        label_append(run, &title, column_label(run, chart->settings, columns->items[i]->name));
        label_append_text(run, &title, i > 0 && i + 1 == columns->count ? ")" : "");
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

static void add_block_entries(Run *run, Sheet *sheet, const Block *block) {
    const Chart *chart = block->source->chart;
    const ColumnList columns = legend_columns(run, chart);
    const Plot **showing = find_showing_plots(run, sheet, block);
    const size_t before = sheet->legend.count;
    for (size_t i = 0; i < chart->series.count && columns.count; i++) {
        LegendEntry entry = {chart->series.items[i].label, chart->styling.looks[i], showing[i]};
        if (chart->ramp) {
            entry.label = series_label(run, chart->settings, &chart->points, &columns,
                                       chart->series.items[i].point);
            entry.look.color = color_from_hex(NEUTRAL_COLOR);
        }
        if (showing[i])
            add_entry(run, sheet, entry, chart->ramp ? sheet->legend.count : before);
    }
    if (!columns.count)
        return;
    const Label title = default_title(run, chart, &columns);
    if (before > 0) {
        merge_title(run, &sheet->legend_title, title, sheet->legend.count > before);
        return;
    }
    sheet->legend_title = title;
    const size_t period =
        levels_of(run, chart->settings, columns.items[0], chart->points.table->rows).count;
    sheet->legend_period = columns.count > 1 && sheet->legend.count % period == 0 ? period : 1;
}

void sheet_add_legend(Run *run, Sheet *sheet, const Page *page) {
    for (size_t i = 0; i < sheet->blocks.count && sheet->settings->legend != LEGEND_NONE; i++)
        add_block_entries(run, sheet, &sheet->blocks.items[i]);
    if (!sheet->settings->legend_title)
        return;
    sheet->legend_title = page_text(run, sheet->settings, page, sheet->settings->legend_title);
    for (size_t i = 0; i < sheet->blocks.count && !sheet->legend.count; i++)
        if (sheet->blocks.items[i].source->chart->ramp)
            sheet->blocks.items[i].color_axis.title = sheet->legend_title;
}
