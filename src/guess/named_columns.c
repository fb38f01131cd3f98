/* The columns that the options name, and the mapping that they make. */
#include "guess/steps.h"

#include "base/pattern.h"
#include "base/wording.h"
#include "scene/text/label.h"

static bool is_template(const Table *table, const char *series) {
    return series && !table_find(table, series) && strchr(series, '{');
}

Strings series_names(Run *run, const Table *table, const Settings *settings) {
    const char *series = settings->mapping.series;
    if (!series || (str_equal(series, "none") && !table_exact(table, series)))
        return (Strings){0};
    return is_template(table, series) ? label_names(run, series)
                                      : table_split_names(run, table, series);
}

void add_pattern_names(Run *run, const char *text, Strings *names) {
    const Pattern pattern = pattern_parse(run, text, STAR_IS_TEXT);
    const Strings found = pattern_names(run, &pattern);
    for (size_t i = 0; i < found.count; i++)
        PUSH(run, *names, found.items[i]);
}

Strings split_names(Run *run, const Settings *settings) {
    Strings names = {0};
    for (size_t i = 0; i < settings->output.pictures.count; i++)
        add_pattern_names(run, settings->output.pictures.items[i], &names);
    if (settings->output.stats)
        add_pattern_names(run, settings->output.stats, &names);
    return names;
}

Strings pool_names(Run *run, const Table *table, const Settings *settings) {
    Strings names = {0};
    for (size_t i = 0; i < settings->mapping.pool.count; i++) {
        const Strings items = table_split_names(run, table, settings->mapping.pool.items[i]);
        for (size_t j = 0; j < items.count; j++)
            PUSH(run, names, items.items[j]);
    }
    return names;
}

static const Column *optional_column(Run *run, const Table *table, const char *name) {
    return name ? table_require(run, table, name) : NULL;
}

static ColumnList require_all(Run *run, const Table *table, Strings names) {
    ColumnList columns = {0};
    for (size_t i = 0; i < names.count; i++)
        columns_add(run, &columns, table_require(run, table, names.items[i]));
    return columns;
}

Column *constant_column(Run *run, const char *name, size_t rows) {
    Column *column = column_create(run, name);
    column_add_repeated(run, column, slice_of("1"), rows);
    return column;
}

static bool is_shown(Run *run, const Mapping *mapping, const Column *column) {
    const ColumnList shown = mapping_point_columns(run, mapping);
    return columns_contain(&shown, column);
}

static void add_series_unless_shown(Run *run, Mapping *mapping, const Column *column) {
    if (!is_shown(run, mapping, column))
        columns_add(run, &mapping->series, column);
}

/* Lines of one thing share a colour across the two axes, and their dashes tell the axes apart. */
static void add_second_axis(Run *run, Mapping *mapping, const Kind *kind) {
    add_series_unless_shown(run, mapping, mapping->variable);
    if (!columns_contain(&mapping->series, mapping->variable))
        fail_usage(run, NULL, "--y2 draws its columns beside those of -y, so %s must be a series",
                   VARIABLE_COLUMN);
    if (kind_mark(kind)->encoding->filled || mapping->dash)
        return;
    mapping->dash = mapping->variable;
    if (!mapping->color && mapping->series.count == 2)
        mapping->color = mapping->series.items[mapping->series.items[0] == mapping->variable];
}

/* Two estimators cannot be pooled, and seldom share a scale. */
static void add_estimators(Run *run, Mapping *mapping) {
    mapping->estimator = table_require(run, mapping->table, ESTIMATOR_COLUMN);
    if (is_shown(run, mapping, mapping->estimator))
        return;
    if (mapping->row && mapping->col)
        columns_add(run, &mapping->series, mapping->estimator);
    else
        *(mapping->col ? &mapping->row : &mapping->col) = mapping->estimator;
}

/* Until its curves are reduced, the figure is lines along that column. */
static void run_along(Run *run, Mapping *mapping, const char *name) {
    const Column *along = table_require(run, mapping->table, name);
    if (is_shown(run, mapping, along) || along == mapping->unit || along == mapping->y ||
        along == mapping->positive)
        fail_usage(run, "-x, --series and the panels map the columns that remain",
                   "--reduce takes %s out of the figure, so no other option can have it",
                   quoted(run, along->name));
    mapping->final_x = mapping->x;
    mapping->x = along;
}

/* The columns of the options that compute, some of which must be shown. */
static void resolve_operands(Run *run, Mapping *mapping, const Kind *kind,
                             const Settings *settings) {
    const Table *table = mapping->table;
    const StatOptions *stat = &settings->panel.stat;
    if (settings->transform.mink_pp) {
        const Strings names = list_split(run, settings->transform.mink_pp);
        mapping->mu = table_require(run, table, names.items[0]);
        mapping->sigma = table_require(run, table, names.items[1]);
    }
    mapping->mask = optional_column(run, table, mask_column(&settings->transform));
    mapping->score = optional_column(run, table, settings->transform.score_column);
    if (!columns_contain(&mapping->pooled, mapping->score) &&
        !str_equal(settings->transform.score_column, settings->transform.reduce.column))
        add_series_unless_shown(run, mapping, mapping->score);
    if (has_several_estimators(stat))
        add_estimators(run, mapping);
    if (kind_obeys(kind, "test"))
        add_series_unless_shown(run, mapping,
                                optional_column(run, table, stat->test.partner.column));
    else
        mapping->p = NULL;
    if (mapping->second.count)
        add_second_axis(run, mapping, kind);
    if (!kind_detects(kind, stat))
        return;
    mapping->positive = table_require(run, table, stat->positive.column);
    if (is_shown(run, mapping, mapping->positive))
        fail_usage(run, "leave it out of -x, --series and the panels",
                   "%s holds the classes of --positive, which must stay together",
                   quoted(run, mapping->positive->name));
    columns_add(run, &mapping->pooled, mapping->positive);
}

static void resolve_series(Run *run, Mapping *mapping, const Kind *kind, const Settings *settings) {
    const Table *table = mapping->table;
    const char *series = settings->mapping.series;
    mapping->series = require_all(run, table, series_names(run, table, settings));
    mapping->series_template = is_template(table, series) ? series : NULL;
    mapping->templated_columns = mapping->series_template ? mapping->series.count : 0;
    const bool has_series = mapping->series.count > 0;
    columns_add(run, &mapping->series, mapping->dash);
    columns_add(run, &mapping->series, mapping->marker);
    columns_add(run, &mapping->series, mapping->color);
    const Column *variable = mapping->variable;
    if (has_series && variable && !mapping->quantity && variable->dictionary->spellings.count > 1 &&
        !columns_contain(&mapping->pooled, variable))
        add_series_unless_shown(run, mapping, variable);
    /* A heatmap that has no rows yet gets them from what has labels. */
    const bool is_heatmap = kind_mark(kind)->encoding->value_axis == SUBJECT_SERIES;
    FOR_EACH(const Labelling, labels, settings->chart.labels) {
        const Column *column = is_heatmap ? table_find(table, labels->column) : NULL;
        if (!mapping->series.count && !columns_contain(&mapping->pooled, column))
            add_series_unless_shown(run, mapping, column);
    }
}

void mapping_resolve(const Model *model, Mapping *mapping, const Kind *kind,
                     const Settings *settings, bool pool_is_typed) {
    Run *run = model->run;
    const Table *table = mapping->table;
    const MappingOptions *given = mapping->options = &settings->mapping;
    const Strings pooled = pool_names(run, table, settings);
    FOR_EACH(const char *const, name, pooled)
        columns_add(run, &mapping->pooled,
                    pool_is_typed ? table_require(run, table, *name) : table_find(table, *name));
    mapping->x =
        given->x ? table_require(run, table, given->x) : constant_column(run, "", table->rows);
    mapping->unit = optional_column(run, table, settings->panel.stat.unit);
    *(model->color_is_shade ? &mapping->shade : &mapping->color) =
        optional_column(run, table, given->color);
    mapping->text = kind_obeys(kind, "text") ? optional_column(run, table, given->text) : NULL;
    mapping->dash = optional_column(run, table, given->dash);
    mapping->marker = optional_column(run, table, given->marker);
    /* Beside --row or --col, --panel takes the other direction. */
    mapping->row =
        optional_column(run, table, given->col && !given->row ? given->panel : given->row);
    mapping->col = optional_column(run, table, given->col ? given->col : given->panel);
    mapping->split = require_all(run, table, split_names(run, settings));
    resolve_series(run, mapping, kind, settings);
    resolve_operands(run, mapping, kind, settings);
    if (settings->transform.reduce.column)
        run_along(run, mapping, settings->transform.reduce.column);
}
