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

void style_apply(SeriesStyle *style, const StyleRule *rule) {
    style->color = rule->has_color ? rule->style.color : style->color;
    style->dash = rule->has_dash ? rule->style.dash : style->dash;
    style->marker = rule->has_marker ? rule->style.marker : style->marker;
    style->width = rule->style.width > 0 ? rule->style.width : style->width;
}

StyleRule style_rule_for(Run *run, const Chart *chart, const Series *series) {
    StyleRule all = {0};
    FOR_EACH(const StyleRule, rule, chart->options->style) {
        if (!style_matches(run, chart, series, rule->match))
            continue;
        style_apply(&all.style, rule);
        all.has_color |= rule->has_color;
        all.has_dash |= rule->has_dash;
        all.has_marker |= rule->has_marker;
    }
    return all;
}
