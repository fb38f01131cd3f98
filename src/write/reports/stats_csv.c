#include "write/reports/report.h"

#include "base/number.h"
#include "write/reports/summary.h"

static void add_text_cell(Run *run, Buffer *csv, const char *text) {
    double number;
    const bool is_formula =
        *text && strchr("=+-@\t\r", *text) && !number_parse(slice_of(text), &number);
    const bool needs_quotes =
        strpbrk(text, ",\"\r\n") || slice_trim(slice_of(text)).length != strlen(text);
    buffer_add_text(run, csv, needs_quotes ? "\"" : "");
    buffer_add_text(run, csv, is_formula ? "'" : "");
    for (; *text; text++)
        buffer_add(run, csv, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    buffer_add_text(run, csv, needs_quotes ? "\"," : ",");
}

static void add_number_cell(Run *run, Buffer *csv, double value) {
    if (!isnan(value))
        buffer_add_text(run, csv, number_format(value).text);
    buffer_add_char(run, csv, ',');
}

static void add_rows(Run *run, Buffer *csv, const SummaryCurve *rows, size_t columns) {
    Buffer start = {0};
    add_text_cell(run, &start, rows->panel_name);
    add_text_cell(run, &start, rows->series_name);
    for (size_t i = 0; i < rows->curve->count; i++) {
        if (!rows->curve->points[i].count)
            continue;
        const char *text;
        const double x = summary_x(run, rows->chart, &rows->curve->points[i], &text);
        buffer_add(run, csv, start.items, start.count);
        if (text)
            add_text_cell(run, csv, text);
        else
            add_number_cell(run, csv, x);
        for (size_t column = 0; column < columns; column++)
            add_number_cell(run, csv, summary_value(rows, i, column));
        csv->items[csv->count - 1] = '\n';
    }
    run_release(run, start.items);
}

Slice stats_csv(Run *run, const Figure *figure, const bool *wanted) {
    Buffer csv = {0};
    for (size_t part = 0; part < figure->charts.count; part++) {
        const Summary summary = summary_of(run, figure, part, wanted);
        buffer_format(run, &csv, "%s" STATS_KEYS "%s\n", part ? "\n" : "",
                      strings_join(run, &summary.columns, ","));
        FOR_EACH(const SummaryCurve, rows, summary.curves)
            add_rows(run, &csv, rows, summary.columns.count);
    }
    return buffer_slice(&csv);
}
