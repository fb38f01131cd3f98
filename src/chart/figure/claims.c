/* Which value holds which place among the colours, the dashes and the markers. */
#include "chart/figure/styles.h"

#include "chart/naming.h"

size_t claim_index(Run *run, Strings *holders, const char *value) {
    const size_t index = strings_find(holders, value);
    if (index == holders->count)
        PUSH(run, *holders, value);
    return index;
}

const char *label_identity(const Chart *chart, const Label *label) {
    return (chart->options->labels.count ? label_name : label_source)(label);
}

void claim_in_order(Run *run, const Chart *chart, const Column *column, const Levels *levels,
                    const char *const *names, Strings *holders) {
    const Ordering *ordering = ordering_for(chart->options, column);
    for (size_t place = 0; ordering && place < ordering->values.count; place++) {
        size_t i = 0;
        while (i < levels->count && place_in_order(run, ordering, column, levels->rows[i]) != place)
            i++;
        const Label absent = text_label(run, chart, column, ordering->values.items[place]);
        claim_index(run, holders, i < levels->count ? names[i] : label_source(&absent));
    }
}

void claim_for_series(Run *run, const Chart *chart, Strings *holders) {
    const ColumnList *columns = &chart->points.series;
    const char **names = NEW_ARRAY(run, const char *, chart->series_levels.count);
    for (size_t i = 0; i < chart->series_levels.count; i++)
        names[i] = label_identity(chart, &chart->series.items[i].label);
    if (columns->count == 1)
        claim_in_order(run, chart, columns->items[0], &chart->series_levels, names, holders);
    for (size_t i = 0; columns->count && i < chart->series_levels.count; i++)
        if (*names[i] || !chart->points.quantity || chart->second)
            claim_index(run, holders, names[i]);
}

StyleColumn style_column(Run *run, const Chart *chart, const Column *column, Strings *holders) {
    if (!column)
        return (StyleColumn){0};
    StyleColumn follows = {levels_of(run, chart, column), NULL};
    follows.indexes = NEW_ARRAY(run, size_t, follows.levels.count);
    const char **names = NEW_ARRAY(run, const char *, follows.levels.count);
    for (size_t i = 0; i < follows.levels.count; i++) {
        const Label label = value_label(run, chart, column, follows.levels.rows[i]);
        names[i] = label_identity(chart, &label);
        /* A measure that has its panel to itself gets no key, and so takes the plainest look. */
        if (mapping_lacks_variant(run, &chart->points, column, follows.levels.rows[i]))
            claim_index(run, holders, names[i]);
    }
    claim_in_order(run, chart, column, &follows.levels, names, holders);
    for (size_t i = 0; i < follows.levels.count; i++)
        follows.indexes[i] = claim_index(run, holders, names[i]);
    return follows;
}
