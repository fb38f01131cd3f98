#include "infer/named_columns.h"

#include "base/pattern.h"
#include "text/label.h"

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

static void add_path_names(Run *run, const char *path, Strings *names) {
    const Pattern pattern = pattern_parse(run, path, STAR_IS_TEXT);
    const Strings found = pattern_names(run, &pattern);
    for (size_t i = 0; i < found.count; i++)
        PUSH(run, *names, found.items[i]);
}

Strings split_names(Run *run, const Settings *settings) {
    Strings names = {0};
    for (size_t i = 0; i < settings->output.pictures.count; i++)
        add_path_names(run, settings->output.pictures.items[i], &names);
    if (settings->output.stats)
        add_path_names(run, settings->output.stats, &names);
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

void mapping_resolve(Run *run, Mapping *mapping, const Settings *settings, bool pool_is_typed) {
    const Table *table = mapping->table;
    const Strings pooled = pool_names(run, table, settings);
    for (size_t i = 0; i < pooled.count; i++)
        columns_add(run, &mapping->pooled,
                    pool_is_typed ? table_require(run, table, pooled.items[i])
                                  : table_find(table, pooled.items[i]));
    mapping->options = &settings->mapping;
    mapping->x = table_require(run, table, settings->mapping.x);
    mapping->unit = optional_column(run, table, settings->panel.stat.unit);
    mapping->color = optional_column(run, table, settings->mapping.color);
    mapping->dash = optional_column(run, table, settings->mapping.dash);
    mapping->marker = optional_column(run, table, settings->mapping.marker);
    /* Beside --row or --col, --panel takes the other direction. */
    mapping->row = optional_column(run, table,
                                   settings->mapping.row   ? settings->mapping.row
                                   : settings->mapping.col ? settings->mapping.panel
                                                           : NULL);
    mapping->col = optional_column(
        run, table, settings->mapping.col ? settings->mapping.col : settings->mapping.panel);
    mapping->split = require_all(run, table, split_names(run, settings));
    mapping->series = require_all(run, table, series_names(run, table, settings));
    mapping->series_template =
        is_template(table, settings->mapping.series) ? settings->mapping.series : NULL;
    mapping->templated_columns = mapping->series_template ? mapping->series.count : 0;
    const bool has_series = mapping->series.count > 0;
    columns_add(run, &mapping->series, mapping->dash);
    columns_add(run, &mapping->series, mapping->marker);
    columns_add(run, &mapping->series, mapping->color);
    const ColumnList mapped = mapping_point_columns(run, mapping);
    const Column *variable = mapping->variable;
    if (has_series && variable && !mapping->quantity && variable->dictionary->spellings.count > 1 &&
        !columns_contain(&mapped, variable) && !columns_contain(&mapping->pooled, variable))
        columns_add(run, &mapping->series, variable);
}
