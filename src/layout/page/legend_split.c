/* --legend-keys split: keys for the colours, then the dashes, then the markers. */
#include "layout/page/plan.h"

#include "base/wording.h"
#include "chart/figure/styles.h"
#include "chart/naming.h"

typedef enum { BY_COLOR, BY_DASH, BY_MARKER, BY_WIDTH, LOOK_COUNT } Look;

static double look_of(const SeriesStyle *style, Look look) {
    const double looks[LOOK_COUNT] = {color_to_hex(style->color), style->dash, style->marker,
                                      style->width};
    return looks[look];
}

/* Whether series that agree in `column` agree in that look. A NULL column has all agree. */
static bool follows(const Region *region, const Column *column, Look look) {
    const Chart *chart = region->source->chart;
    const SeriesStyle *styles = region->source->style->series;
    for (size_t i = 0; i < chart->series_levels.count; i++) {
        size_t first = 0;
        while (column && column_key(column, chart->series.items[first].point) !=
                             column_key(column, chart->series.items[i].point))
            first++;
        if (look_of(&styles[first], look) != look_of(&styles[i], look))
            return false;
    }
    return true;
}

/* For each look, the column that it follows; NULL if it is the same throughout. False unless those
 * explain every column and every look. */
static bool find_owners(const Region *region, const Column *owners[LOOK_COUNT]) {
    const ColumnList *columns = &region->source->style->legend_columns;
    for (Look look = BY_COLOR; look < LOOK_COUNT; look++) {
        const bool varies =
            !follows(region, NULL, look) && !(look == BY_COLOR && region->source->style->colors);
        owners[look] = NULL;
        for (size_t i = 0; varies && !owners[look] && i < columns->count; i++)
            owners[look] = follows(region, columns->items[i], look) ? columns->items[i] : NULL;
        if (varies && !owners[look])
            return false;
    }
    for (size_t i = 0; i < columns->count; i++)
        if (!columns_contain(&(ColumnList){owners, LOOK_COUNT, 0}, columns->items[i]))
            return false;
    return true;
}

/* A key shows only what its column decides. It stands for several series, so it keeps its line. */
static SeriesStyle key_style(SeriesStyle style, const Column *column, const Column *const *owners,
                             const Region *region) {
    if (owners[BY_COLOR] != column && (owners[BY_COLOR] || region->source->style->colors))
        style.color = color_mix(color_from_hex(NEUTRAL_COLOR), COLOR_WHITE,
                                region->source->chart->encoding->filled ? 0.65 : 0);
    style.dash = owners[BY_DASH] && owners[BY_DASH] != column ? DASH_SOLID : style.dash;
    style.marker = owners[BY_MARKER] && owners[BY_MARKER] != column ? MARKER_NONE : style.marker;
    style.width = owners[BY_WIDTH] && owners[BY_WIDTH] != column ? 0 : style.width;
    style.is_lone_point = false;
    return style;
}

static void add_keys(Run *run, const Region *region, const Plot *const *showing,
                     const Column *column, const Column *const *owners, LegendEntries *entries) {
    const Chart *chart = region->source->chart;
    const Levels levels = levels_of(run, chart, column);
    const size_t before = entries->count;
    for (size_t level = 0; level < levels.count; level++) {
        size_t i = 0;
        while (i < chart->series_levels.count &&
               (!showing[i] || levels.of_row[chart->series.items[i].point] != level))
            i++;
        if (i == chart->series_levels.count ||
            mapping_lacks_variant(run, &chart->points, column, chart->series.items[i].point))
            continue;
        const Series *series = &chart->series.items[i];
        PUSH(run, *entries,
             (LegendEntry){named_value_label(run, chart, column, series->point),
                           key_style(region->source->style->series[i], column, owners, region),
                           showing[i],
                           .is_second = column == chart->points.variable && series->is_second,
                           .starts_group = before > 0 && entries->count == before});
    }
}

bool region_split_legend(Run *run, const Region *region, const Plot *const *showing,
                         LegendEntries *entries) {
    const Column *owners[LOOK_COUNT];
    if (!find_owners(region, owners)) {
        run_warn(run, "give each series column one of --color, --dash and --marker",
                 "--legend-keys split needs each column to have a look of its own; these keys are "
                 "joined");
        return false;
    }
    for (Look look = BY_COLOR; look < LOOK_COUNT; look++)
        if (owners[look] && !columns_contain(&(ColumnList){owners, look, 0}, owners[look]))
            add_keys(run, region, showing, owners[look], owners, entries);
    const Chart *chart = region->source->chart;
    const size_t last = chart->series.count - 1;
    if (chart_has_overall(chart) && showing[last])
        PUSH(run, *entries,
             (LegendEntry){chart->series.items[last].label, region->source->style->series[last],
                           showing[last], .starts_group = true});
    return true;
}
