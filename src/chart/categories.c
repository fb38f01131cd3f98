/* Category axes. */
#include "chart/chart.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/wording.h"
#include "chart/naming.h"
#include "table/equal.h"
#include "table/names.h"

enum { FEW_DEPTHS = 6 };

static Categories *new_categories(Run *run, size_t count, bool numeric) {
    Categories *categories = NEW(run, Categories);
    *categories = (Categories){count,
                               NEW_ARRAY(run, const char *, count),
                               NEW_ARRAY(run, Label, count),
                               numeric ? NEW_ARRAY(run, double, count) : NULL,
                               .plain_labels = numeric,
                               .ordered = numeric};
    return categories;
}

/* Versions, and numbers that --order has shuffled, are only names. */
static void fill_numbers(Categories *categories, const Column *column, const Row *rows) {
    const bool are_versions = column_holds_versions(column);
    for (size_t i = 0; categories->numbers && i < categories->count; i++) {
        categories->numbers[i] = column_cell(column, rows[i]).number;
        if (are_versions || !(fabs(categories->numbers[i]) <= MAX_MAGNITUDE) ||
            (i > 0 && categories->numbers[i] <= categories->numbers[i - 1]) ||
            column_cell(column, rows[i]).boolean)
            *categories = (Categories){categories->count, categories->names, categories->labels,
                                       .numbers = NULL};
    }
}

bool categories_name_axis(const Chart *chart) {
    const Categories *categories = chart->categories;
    bool whole = categories && categories->numbers && categories->count <= FEW_DEPTHS &&
                 chart->encoding->filled && name_kind(chart->points.x->name) == NAME_DEPTH &&
                 !chart->panel_options->x_axis.label;
    for (size_t i = 0; whole && i < categories->count; i++)
        whole = number_is_whole(categories->numbers[i]);
    return whole;
}

static bool is_bare_number(const char *text) {
    return cell_parse(slice_of(text), DECIMAL_POINT).kind == CELL_NUMBER;
}

bool categories_rename_x(Run *run, const Chart *chart, const char *value) {
    const Column *x = chart->points.x;
    if (!renamed(chart->options, value))
        return false;
    if (!is_bare_number(value) || !name_is_position(x->name) || chart->value_categories)
        return true;
    const ColumnList others = mapping_line_columns(run, &chart->points);
    for (size_t i = 0; i < others.count; i++)
        if (!str_equal(others.items[i]->name, x->name) &&
            dictionary_find(others.items[i]->dictionary, slice_of(value)) != NO_CODE)
            return false;
    return true;
}

static void categories_for_x(Run *run, Chart *chart) {
    const ChartOptions *options = chart->options;
    const Column *x = chart->points.x;
    const bool numeric = !column_has_text(x);
    if (chart->stat->x_source != X_FROM_COLUMN)
        return;
    if (numeric && !chart->mark->needs_categories && !ordering_for(options, x) &&
        !column_is_versions(x))
        return;
    const Levels levels = chart->x_levels = levels_of(run, options, x, chart->points.table->rows);
    size_t count = levels.count;
    while (numeric && count > 0 && column_cell(x, levels.rows[count - 1]).kind == CELL_MISSING)
        count--;
    if (count > MAX_CATEGORIES)
        fail_data(run, chart->points.table->name,
                  numeric ? "--kind line draws numbers on a continuous axis" : NULL,
                  "%s has %zu values, more than the limit of %d categories", quoted(run, x->name),
                  count, MAX_CATEGORIES);
    Categories *categories = new_categories(run, count, numeric);
    fill_numbers(categories, x, levels.rows);
    categories->ordered |= name_is_position(x->name);
    chart->categories = categories;
    const bool named = categories_name_axis(chart);
    for (size_t i = 0; i < count; i++) {
        const char *name = categories->names[i] = column_text(run, x, levels.rows[i]);
        const bool is_renamed = categories_rename_x(run, chart, name);
        if (named && !is_renamed) {
            categories->labels[i] = column_label(run, options, x->name);
            label_append_text(run, &categories->labels[i], " ");
        }
        const char *text = categories->numbers
                               ? str_format(run, "%s", number_format(categories->numbers[i]).text)
                               : name;
        label_append(run, &categories->labels[i],
                     is_renamed || !*name ? value_label(run, options, name)
                                          : cell_label(run, text));
        categories->plain_labels = categories->plain_labels && !named && !is_renamed;
    }
}

static const Categories *categories_for_series(Run *run, const Chart *chart) {
    const ColumnList *columns = &chart->points.series;
    const bool numeric = columns->count == 1 && !column_has_text(columns->items[0]) &&
                         !chart->points.series_template;
    Categories *categories = new_categories(run, chart->series.count, numeric);
    if (numeric)
        fill_numbers(categories, columns->items[0], chart->series_levels.rows);
    for (size_t i = 0; i < categories->count; i++) {
        categories->names[i] = chart->series.items[i].original;
        categories->labels[i] = chart->series.items[i].label;
        categories->plain_labels =
            categories->plain_labels && !renamed(chart->options, categories->names[i]);
    }
    categories->ordered |= columns->count == 1 && name_is_position(columns->items[0]->name);
    return categories;
}

void list_categories(Run *run, Chart *chart) {
    if (chart->encoding->value_axis == SUBJECT_SERIES)
        chart->value_categories = categories_for_series(run, chart);
    categories_for_x(run, chart);
}
