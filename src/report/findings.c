/* The numbers that sum up whole curves, as a sentence of the caption. */
#include "report/report.h"

#include "chart/naming.h"

/* A bare number needs its column's name: "k = 20". */
static const char *level_words(Run *run, const Column *column, Label label) {
    return column && !column_has_text(column)
               ? str_format(run, "%s = %s", column->name, label_source(&label))
               : label_source(&label);
}

static const char *panel_words(Run *run, const Chart *chart, const Panel *panel) {
    const ColumnList columns = mapping_panel_columns(run, &chart->points);
    Strings words = {0};
    for (size_t i = 0; i < columns.count; i++)
        PUSH(run, words,
             level_words(run, columns.items[i],
                         value_label(run, chart->options,
                                     column_text(run, columns.items[i], panel->point))));
    return strings_join(run, &words, ", ");
}

const char *chart_findings(Run *run, const Chart *chart, size_t overlay) {
    const Stat *stat = chart->overlays.items[overlay].stat;
    const ColumnList *columns = &chart->points.series;
    Strings all = {0};
    for (size_t i = 0; stat->finding && i < chart->panels.count; i++) {
        const Panel *panel = &chart->panels.items[i];
        const char *place = panel_words(run, chart, panel);
        for (size_t j = 0; j < panel->curves[overlay].count; j++) {
            const Curve *curve = &panel->curves[overlay].items[j];
            const char *finding = stat->finding(run, curve),
                       *series = level_words(run, columns->count == 1 ? columns->items[0] : NULL,
                                             chart->series.items[curve->series].label);
            if (finding)
                PUSH(run, all,
                     str_format(run, "%s%s%s%s%s", finding, *series ? " for " : "", series,
                                *place ? " in " : "", place));
        }
    }
    return all.count ? str_format(run, "%s.", strings_join(run, &all, "; ")) : NULL;
}
