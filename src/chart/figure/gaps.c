/* The pairs of series that --fill-between names. */
#include "chart/figure/styles.h"

typedef ARRAY(size_t) Places;

static Places series_named(Run *run, const Chart *chart, const char *name) {
    Places found = {0};
    for (size_t i = 0; i < chart->series.count; i++)
        if (!chart->series.items[i].is_second &&
            style_matches(run, chart, &chart->series.items[i], name))
            PUSH(run, found, i);
    return found;
}

static bool differ_in_one_column(const Chart *chart, size_t a, size_t b) {
    const ColumnList *columns = &chart->points.series;
    size_t differences = 0;
    for (size_t i = 0; i < columns->count; i++)
        differences += column_key(columns->items[i], chart->series.items[a].point) !=
                       column_key(columns->items[i], chart->series.items[b].point);
    return differences == 1;
}

SeriesPairs gaps_between(Run *run, const Chart *chart) {
    SeriesPairs pairs = {0};
    if (!chart->options->fill_between || !kind_obeys(chart->kind, "fill-between"))
        return pairs;
    const Strings names = list_split(run, chart->options->fill_between);
    const Places firsts = series_named(run, chart, names.items[0]),
                 seconds = series_named(run, chart, names.items[1]);
    /* Q,A over several datasets pairs each Q with the A of its own dataset. */
    for (size_t i = 0; i < firsts.count; i++)
        for (size_t j = 0; j < seconds.count; j++)
            if (firsts.count * seconds.count == 1 ||
                differ_in_one_column(chart, firsts.items[i], seconds.items[j]))
                PUSH(run, pairs, (SeriesPair){firsts.items[i], seconds.items[j]});
    return pairs;
}
