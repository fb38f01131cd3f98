#include "write/reports/report.h"

#include "base/number.h"
#include "chart/chart.h"
#include "chart/naming.h"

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

static void add_x(Run *run, Buffer *csv, const Chart *chart, const DataPoint *point) {
    const Categories *categories = chart->categories;
    const size_t category = categories ? (size_t)point->x : 0;
    if (!categories ||
        (categories->numbers && !categories_rename_x(run, chart, categories->names[category])))
        add_number_cell(run, csv, categories ? categories->numbers[category] : point->x);
    else
        add_text_cell(run, csv, label_name(&categories->labels[category]));
}

static const char *panel_cell(Run *run, const Chart *chart, const Panel *panel, bool names_page) {
    const Mapping *points = &chart->points;
    Strings parts = {0};
    for (size_t i = 0; names_page && i < points->split.count; i++) {
        const Column *column = points->split.items[i];
        const Label value = value_label(run, chart, column, panel->point);
        if (column != points->row && column != points->col &&
            !columns_contain(&points->series, column))
            PUSH(run, parts, label_name(&value));
    }
    if (points->row || points->col)
        PUSH(run, parts, label_name(&panel->label));
    return strings_join(run, &parts, ", ");
}

/* The overlay whose stat judges the main one's points; 0 if there is none. */
static size_t judging_overlay(const Chart *chart) {
    for (size_t i = 1; i < chart->overlays.count; i++)
        if (chart->overlays.items[i].stat->judges)
            return i;
    return 0;
}

static const char *main_columns(Run *run, const Chart *chart) {
    return str_format(run, "%s%s", chart->stat->columns, chart->points.shade ? ",color" : "");
}

/* Some columns of one curve, which may be NULL for empty cells. */
typedef struct {
    const Curve *curve;
    ARRAY(Channel) channels;
} Cells;

static Cells cells_of(Run *run, const Curve *curve, const char *columns) {
    const Strings names = list_split(run, columns);
    Cells cells = {curve, .channels = {0}};
    for (size_t i = 0; i < names.count; i++)
        PUSH(run, cells.channels, curve ? curve_channel(curve, names.items[i]) : (Channel){0});
    return cells;
}

static void add_cells(Run *run, Buffer *csv, const Cells *cells, size_t point) {
    for (size_t i = 0; i < cells->channels.count; i++)
        add_number_cell(run, csv,
                        cells->curve
                            ? channel_value(cells->channels.items[i], &cells->curve->points[point])
                            : (double)NAN);
}

static void add_panel(Run *run, Buffer *csv, const Chart *chart, const Panel *panel,
                      bool names_page) {
    const char *name = panel_cell(run, chart, panel, names_page);
    const Curves curves = panel_main_curves(run, chart, panel);
    const size_t judge = judging_overlay(chart);
    for (size_t i = 0; i < curves.count; i++) {
        const Curve *curve = &curves.items[i];
        const Channel n = curve_channel(curve, "n");
        const Cells own = cells_of(run, curve, main_columns(run, chart)),
                    judged = !judge ? (Cells){0}
                                    : cells_of(run,
                                               i < panel->curves[judge].count
                                                   ? &panel->curves[judge].items[i]
                                                   : NULL,
                                               chart->overlays.items[judge].stat->columns);
        Buffer start = {0};
        add_text_cell(run, &start, name);
        add_text_cell(run, &start, label_name(&chart->series.items[curve->series].label));
        for (size_t j = 0; j < curve->count; j++) {
            const DataPoint *point = &curve->points[j];
            if (!point->count)
                continue;
            buffer_add(run, csv, start.items, start.count);
            add_x(run, csv, chart, point);
            add_number_cell(run, csv, n.own ? channel_value(n, point) : (double)point->count);
            add_cells(run, csv, &own, j);
            add_cells(run, csv, &judged, j);
            csv->items[csv->count - 1] = '\n';
        }
        run_release(run, start.items);
    }
}

Slice stats_csv(Run *run, const Figure *figure, const bool *wanted) {
    size_t pages = 0;
    for (size_t page = 0; page < figure->pages.count; page++)
        pages += wanted[page];
    Buffer csv = {0};
    for (size_t part = 0; part < figure->charts.count; part++) {
        const Chart *chart = figure->charts.items[part];
        const size_t judge = judging_overlay(chart);
        buffer_format(run, &csv, "%s" STATS_HEADER "%s%s%s\n", part ? "\n" : "",
                      main_columns(run, chart), judge ? "," : "",
                      judge ? chart->overlays.items[judge].stat->columns : "");
        for (size_t page = 0; page < figure->pages.count; page++) {
            for (size_t i = 0; wanted[page] && i < figure->pages.items[page].charts.count; i++) {
                const PageChart *shown = &figure->pages.items[page].charts.items[i];
                for (size_t panel = shown->first; shown->part == part && panel < shown->end;
                     panel++)
                    add_panel(run, &csv, chart, &chart->panels.items[panel], pages > 1);
            }
        }
    }
    return buffer_slice(&csv);
}
