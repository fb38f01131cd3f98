/* Typed options that would otherwise do nothing in silence. Entries from spec files are exempt:
 * a paper's house style names values that most of its figures lack. */
#include "chart/check/check.h"

#include "chart/figure/styles.h"
#include "chart/naming.h"
#include "table/steps.h"

typedef bool (*ChartTest)(Run *run, const Chart *chart, const char *text);

static bool holds_anywhere(Run *run, const Figure *figure, ChartTest test, const char *text) {
    for (size_t i = 0; i < figure->charts.count; i++)
        if (test(run, figure->charts.items[i], text))
            return true;
    return false;
}

static bool rename_applies(Run *run, const Chart *chart, const char *rule) {
    const Table *table = chart->rows.mapping.table;
    const ChartOptions *alone =
        renames_resolve(run, &(ChartOptions){.rename = {&(Rename){.rule = rule}, 1, 1}}, table);
    FOR_EACH(const Series, series, chart->series)
        if (renamed(alone, NULL, series->original))
            return true;
    return rename_matches(alone->rename.items, table);
}

static bool is_grouping(Run *run, const Chart *chart, const char *name) {
    const ColumnList shown = mapping_point_columns(run, &chart->points);
    for (size_t i = 0; i < shown.count; i++)
        if (str_equal_folded(shown.items[i]->name, name))
            return true;
    return false;
}

static bool style_applies(Run *run, const Chart *chart, const char *match) {
    FOR_EACH(const Series, series, chart->series)
        if (style_matches(run, chart, series, match))
            return true;
    for (size_t i = 0; styles_by_category(chart) && i < chart->categories->count; i++)
        if (style_matches_category(chart->categories, i, match))
            return true;
    return false;
}

static const char *series_hint(Run *run, const Chart *chart) {
    Strings labels = {0};
    FOR_EACH(const Series, series, chart->series)
        PUSH(run, labels, series->original);
    return chart->points.series.count ? str_format(run, "the series are %s", listed(run, &labels))
                                      : NULL;
}

static void check_ordering(Run *run, const Figure *figure, const Ordering *ordering) {
    const Chart *chart = figure->charts.items[0];
    for (size_t i = 0; i < figure->charts.count; i++)
        if (table_find(figure->charts.items[i]->rows.mapping.table, ordering->column))
            chart = figure->charts.items[i];
    const Column *column = table_require(run, chart->points.table, ordering->column);
    Strings unmatched = {0}, absent = {0};
    filter_match(run, column, &ordering->values, &unmatched);
    /* The file may have a value that --where or --baseline has left out. */
    FOR_EACH(const char *const, value, unmatched)
        if (!column_spells(column, *value))
            PUSH(run, absent, *value);
    if (absent.count)
        run_warn(run, filter_describe_values(run, column), "--order: no row has %s",
                 listed(run, &absent));
}

/* What an option that only adjusts another lacks; NULL if nothing. */
static const char *missing_subject(const Chart *chart, const char *name) {
    const StatOptions *options = &chart->panel_options->stat;
    const Slice word = slice_of(name);
    if (word_listed(word, "positive|positive-scores") && !kind_detects(chart->kind, options))
        return "it needs --kind roc, or --estimator auroc or tpr";
    if (word_listed(word, "correct|test-level") && !options->test.is_given && !options->pvalue)
        return "it needs --test or --pvalue";
    if (str_equal(name, "mask") && !chart->transform->scores.count)
        return "it needs --mink or --score";
    if (word_listed(word, "sort|top") && !chart->ranking.count)
        return "it needs categories, or several series";
    if (str_equal(name, "overall") && !chart_has_overall(chart))
        return "it needs several series";
    return word_listed(word, "y2label|y2lim") && !chart->second ? "it needs --y2" : NULL;
}

/* Whether the option that this one only adjusts is in force. */
static bool has_its_subject(const Chart *chart, const char *name) {
    const StatOptions *options = &chart->panel_options->stat;
    const Slice word = slice_of(name);
    const bool may_resample =
                   kind_obeys(chart->kind, "band") &&
                   (band_in_force(options).kind == BAND_BOOT || has_several_estimators(options) ||
                    spec_overrides(chart->spec, NULL, "band|estimator")),
               jitters = options->points && kind_obeys(chart->kind, "points");
    if (word_listed(word, "resamples|seed"))
        return may_resample || (jitters && str_equal(name, "seed"));
    return !missing_subject(chart, name) &&
           (!word_listed(word, "logx|fit|equal-aspect") || !chart->categories);
}

static bool has_use_for(Run *run, const Chart *chart, const char *name) {
    /* These shape the curves that are reduced, whatever the kind. */
    if (chart->panel_options->stat.reduces &&
        word_listed(slice_of(name), "estimator|positive|positive-scores|relative-x"))
        return has_its_subject(chart, name);
    if (!kind_obeys(chart->kind, name) || !has_its_subject(chart, name))
        return false;
    if (str_equal(name, "traces") && !chart->panel_options->stat.unit)
        fail_usage(run, "add --unit COL, such as --unit seed",
                   "--traces needs to know what a unit is");
    if (chart->stat->x_source != X_FROM_COLUMN && word_listed(slice_of(name), "x|relative-x"))
        return false;
    return !str_equal(name, "wrap") || !chart->points.options->row ||
           !spec_find(chart->spec, "wrap");
}

static const char *why_unused(Run *run, const Chart *chart, const char *name) {
    if (kind_obeys(chart->kind, name))
        return missing_subject(chart, name);
    return kind_obeys(kind_for(chart->kind->choice), name)
               ? str_format(run, "it does not go with --%s", chart->kind->needs)
               : NULL;
}

/* A histogram takes a lone -x as its -y. */
static bool stands_for_y(const Figure *figure, const Entry *entry) {
    return str_equal(entry->option->name, "x") &&
           str_equal(entry->text, figure->charts.items[0]->points.options->y);
}

/* A number axis has no labels to rename. Nor does it turn into categories unasked, since a house
 * style's "0=baseline" is seldom meant for layer 0. */
static void check_number_names(Run *run, const Chart *chart) {
    const Column *x = chart->points.x;
    const ColumnList shown = mapping_point_columns(run, &chart->points);
    FOR_EACH(const Rename, rename, chart->options->rename) {
        const char *rule = rename->rule, *value = str_copy(run, rule, strcspn(rule, "="));
        size_t holders = 0;
        for (size_t j = 0; j < shown.count; j++)
            holders += column_spells(shown.items[j], value);
        if (rename->optional || rename->column || holders > 1 || !column_spells(x, value))
            continue;
        const Levels levels = levels_of(run, chart, x);
        const char *order = str_format(run, "%s=%s", x->name, column_text(run, x, levels.rows[0]));
        run_warn(run,
                 str_format(run, "--order %s makes its values categories, which take names",
                            shell_word(run, order)),
                 "--rename %s has no effect on a number axis", shell_word(run, rule));
    }
}

static void check_gaps(Run *run, const Figure *figure) {
    const Chart *asking = NULL;
    for (size_t i = 0; i < figure->charts.count; i++) {
        const Chart *chart = figure->charts.items[i];
        if (figure->styles[i].gaps.count)
            return;
        if (chart->options->fill_between && kind_obeys(chart->kind, "fill-between"))
            asking = chart;
    }
    if (asking)
        run_warn(run, series_hint(run, asking), "--fill-between %s matches no two series",
                 shell_word(run, asking->options->fill_between));
}

void check_unused_options(Run *run, const Figure *figure) {
    const ChartOptions *options = figure->options;
    const Spec *common = &figure->request->common;
    FOR_EACH(const Entry, entry, *common)
        if (entry->origin == ORIGIN_COMMAND && !entry_turns_off(entry) &&
            !stands_for_y(figure, entry) &&
            !holds_anywhere(run, figure, has_use_for, entry->option->name))
            run_warn(run, why_unused(run, figure->charts.items[0], entry->option->name),
                     "--%s has no effect on this %s chart", entry->option->name,
                     spec_find(figure->charts.items[0]->spec, "kind")->text);
    FOR_EACH(const Rename, rename, options->rename)
        if (!rename->optional && !holds_anywhere(run, figure, rename_applies, rename->rule))
            run_warn(run, NULL, "--rename %s matches no value or column",
                     shell_word(run, rename->rule));
    FOR_EACH(const Chart *const, chart, figure->charts)
        if (!(*chart)->categories && (*chart)->stat->x_source == X_FROM_COLUMN)
            check_number_names(run, *chart);
    FOR_EACH(const Labelling, labelling, options->labels)
        if (!labelling->optional && !holds_anywhere(run, figure, is_grouping, labelling->column))
            run_warn(run, NULL, "--labels has no effect: %s is not x, a series or a panel",
                     quoted(run, labelling->column));
    FOR_EACH(const StyleRule, rule, options->style)
        if (!rule->optional && !holds_anywhere(run, figure, style_applies, rule->match))
            run_warn(run, series_hint(run, figure->charts.items[0]), "--style %s matches no series",
                     quoted(run, rule->match));
    check_gaps(run, figure);
    FOR_EACH(const Ordering, ordering, options->order)
        if (!ordering->optional)
            check_ordering(run, figure, ordering);
}
