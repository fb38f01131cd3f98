/* The series that --style and --fill-between name. */
#include "chart/figure/styles.h"

#include "base/utf8.h"

static bool label_matches(const Label *label, const char *glob) {
    return utf8_matches_glob(label_name(label), glob) ||
           utf8_matches_glob(label_source(label), glob);
}

bool style_matches(Run *run, const Chart *chart, const Series *series, const char *match) {
    const ColumnList *columns = &chart->points.series;
    if (series->is_overall)
        return label_answers_to(&series->label, match);
    for (size_t i = 0; i < columns->count; i++)
        if (utf8_matches_glob(column_text(run, columns->items[i], series->point), match))
            return true;
    return columns->count
               ? utf8_matches_glob(series->original, match) || label_matches(&series->label, match)
               : !*match || utf8_matches_glob(chart->points.options->y, match);
}

bool style_matches_category(const Categories *categories, size_t index, const char *match) {
    return utf8_matches_glob(categories->names[index], match) ||
           label_matches(&categories->labels[index], match);
}

SeriesStyle style_under(SeriesStyle style, const StyleRule *rule) {
    style.color = rule->has_color ? rule->style.color : style.color;
    style.dash = rule->has_dash ? rule->style.dash : style.dash;
    style.marker = rule->has_marker ? rule->style.marker : style.marker;
    style.width = rule->style.width > 0 ? rule->style.width : style.width;
    return style;
}

StyleRule style_rule_for(Run *run, const Chart *chart, const Series *series) {
    StyleRule all = {0};
    FOR_EACH(const StyleRule, rule, chart->options->style) {
        if (!style_matches(run, chart, series, rule->match))
            continue;
        all.style = style_under(all.style, rule);
        all.has_color |= rule->has_color;
        all.has_dash |= rule->has_dash;
        all.has_marker |= rule->has_marker;
    }
    return all;
}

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
    FOR_EACH(const size_t, first, firsts)
        FOR_EACH(const size_t, second, seconds)
            if (firsts.count * seconds.count == 1 || differ_in_one_column(chart, *first, *second))
                PUSH(run, pairs, (SeriesPair){*first, *second});
    return pairs;
}
