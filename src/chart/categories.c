/* Category axes. */
#include "chart/chart.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/wording.h"
#include "chart/naming.h"
#include "table/names.h"
#include "table/steps.h"

enum { FEW_DEPTHS = 6, LONGEST_MAP = 3 };

static Categories *new_categories(Run *run, size_t count, double *numbers) {
    return NEW_WITH(run, Categories, count, NEW_ARRAY(run, const char *, count),
                    NEW_ARRAY(run, Label, count), numbers, .plain_labels = numbers != NULL,
                    .ordered = numbers != NULL);
}

/* What each of those rows stands for. NULL for versions, and for numbers that --order has shuffled,
 * which are only names. */
static double *rising_numbers(Run *run, const Column *column, const Row *rows, size_t count) {
    const bool are_versions = column_holds_versions(column);
    double *numbers = NEW_ARRAY(run, double, count);
    for (size_t i = 0; i < count; i++) {
        const Cell cell = column_cell(column, rows[i]);
        if (are_versions || cell.boolean || !(fabs(cell.number) <= MAX_MAGNITUDE) ||
            (i > 0 && cell.number <= numbers[i - 1]))
            return NULL;
        numbers[i] = cell.number;
    }
    return numbers;
}

bool categories_name_axis(const Chart *chart) {
    const Categories *categories = chart->categories;
    bool whole = categories && categories->numbers && categories->count <= FEW_DEPTHS &&
                 chart->encoding->filled && name_kind(chart->points.x->name) == NAME_DEPTH &&
                 !chart->panel_options->x_axis.label && categories->ordered;
    for (size_t i = 0; whole && i < categories->count; i++)
        whole = number_is_whole(categories->numbers[i]);
    return whole;
}

bool categories_rename_x(Run *run, const Chart *chart, const char *value) {
    const Column *x = chart->points.x;
    if (!renamed(chart->options, x, value))
        return false;
    const bool is_for_x = renamed(chart->options, x, value) != renamed(chart->options, NULL, value),
               is_number = cell_parse(slice_of(value), DECIMAL_POINT).kind == CELL_NUMBER;
    if (is_for_x || !is_number || !name_is_position(x->name) || chart->value_categories)
        return true;
    const ColumnList others = mapping_line_columns(run, &chart->points);
    for (size_t i = 0; i < others.count; i++)
        if (!str_equal(others.items[i]->name, x->name) && column_spells(others.items[i], value))
            return false;
    return true;
}

static Label x_label(Run *run, const Chart *chart, size_t category, Row point) {
    const Categories *categories = chart->categories;
    const Column *x = chart->points.x;
    const char *name = categories->names[category];
    if (categories_rename_x(run, chart, name) ||
        (!renamed(chart->options, x, name) && (!categories->numbers || label_texts(run, chart, x))))
        return value_label(run, chart, x, point);
    Label label = {0};
    if (categories_name_axis(chart)) {
        label = column_label(run, chart, x->name);
        label_append_text(run, &label, " ");
    }
    if (categories->numbers)
        name = str_format(run, "%s", number_format(categories->numbers[category]).text);
    label_append(run, &label, cell_label(run, name));
    return label;
}

/* Layers and steps that are in order can be told from their neighbours, so a few labels will do. */
static bool names_a_sequence(Run *run, const Column *column, const Levels *levels, size_t count) {
    if (!name_is_layer(column->name))
        return name_is_position(column->name);
    size_t in_order = 0;
    double last = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        const char *name = column_text(run, column, levels->rows[i]);
        const NameNumbers numbers = name_numbers(run, name);
        const double number =
            numbers.count ? cell_parse(numbers.items->digits, DECIMAL_POINT).number : (double)NAN;
        in_order += number >= last;
        last = isnan(number) ? last : number;
    }
    return 10 * in_order >= 8 * count;
}

static void categories_for_x(Run *run, Chart *chart) {
    const Column *x = chart->points.x;
    const bool numeric = !column_has_text(x);
    chart->x_levels = levels_of(run, chart, x);
    size_t count = chart->x_levels.count;
    while (numeric && count > 0 &&
           mapping_lacks_x(run, &chart->points, chart->x_levels.rows[count - 1]))
        count--;
    count = rank_levels(run, chart, &chart->x_levels, count);
    const Levels levels = chart->x_levels;
    const bool is_ranked = chart->ranking.count && !chart->ranking.is_of_series;
    if (count > MAX_CATEGORIES)
        fail_data(run, chart->points.table->name,
                  numeric ? "--kind line draws numbers on a continuous axis" : NULL,
                  "%s has %zu values, more than the limit of %d categories", quoted(run, x->name),
                  count, MAX_CATEGORIES);
    Categories *categories = new_categories(
        run, count, numeric && !is_ranked ? rising_numbers(run, x, levels.rows, count) : NULL);
    /* No token can be told from its neighbours, so all need their labels. */
    categories->ordered = (categories->ordered || names_a_sequence(run, x, &levels, count)) &&
                          !label_texts(run, chart, x) && !is_ranked;
    categories->plain_labels &= categories->ordered;
    chart->categories = categories;
    for (size_t i = 0; i < count; i++) {
        categories->names[i] = column_text(run, x, levels.rows[i]);
        categories->labels[i] = x_label(run, chart, i, levels.rows[i]);
        categories->plain_labels = categories->plain_labels && !categories_name_axis(chart) &&
                                   !categories_rename_x(run, chart, categories->names[i]);
    }
}

static bool has_labelled_series(Run *run, const Chart *chart) {
    for (size_t i = 0; i < chart->points.series.count; i++)
        if (label_texts(run, chart, chart->points.series.items[i]))
            return true;
    return false;
}

static const Categories *categories_for_series(Run *run, const Chart *chart) {
    const ColumnList *columns = &chart->points.series;
    const bool numeric = columns->count == 1 && !column_has_text(columns->items[0]) &&
                         !chart->points.series_template && !chart->ranking.is_of_series;
    const size_t count = chart->series.count;
    Categories *categories = new_categories(
        run, count,
        numeric ? rising_numbers(run, columns->items[0], chart->series_levels.rows, count) : NULL);
    for (size_t i = 0; i < categories->count; i++) {
        categories->names[i] = chart->series.items[i].original;
        categories->labels[i] = chart->series.items[i].label;
        if (categories->plain_labels &&
            renamed(chart->options, columns->items[0], categories->names[i]))
            categories->plain_labels = false;
    }
    categories->ordered |= columns->count == 1 && name_is_position(columns->items[0]->name);
    categories->ordered &= !has_labelled_series(run, chart) && !chart->ranking.is_of_series;
    categories->plain_labels &= categories->ordered;
    return categories;
}

static Label row_label(Run *run, const Chart *chart, size_t category, Row point) {
    const Label own = series_label(run, chart, &chart->points.series, point),
                *usual = &chart->series.items[category].label;
    return str_equal(label_name(&own), label_name(usual)) ? own : *usual;
}

/* Two prompts have different tokens in one place. Returns each panel's categories, or NULL if all
 * agree with the chart's. */
static Categories *categories_by_panel(Run *run, const Chart *chart, bool of_rows) {
    const Categories *common = of_rows ? chart->value_categories : chart->categories;
    const Levels *levels = of_rows ? &chart->series_levels : &chart->x_levels;
    Categories *own = NEW_ARRAY(run, Categories, chart->panels.count);
    for (size_t i = 0; i < chart->panels.count; i++) {
        own[i] = *common;
        own[i].labels = NEW_ARRAY(run, Label, common->count);
    }
    bool differ = false;
    for (Row point = 0; point < chart->points.table->rows; point++) {
        const size_t category = levels->of_row[point];
        Label *labels = own[chart->panel_levels.of_row[point]].labels;
        if (category >= common->count || labels[category].source)
            continue;
        labels[category] = (of_rows ? row_label : x_label)(run, chart, category, point);
        differ |= !str_equal(labels[category].source, common->labels[category].source);
    }
    return differ ? own : NULL;
}

bool chart_has_fixed_shape(const Chart *chart) {
    const Categories *xs = chart->categories, *rows = chart->value_categories;
    if (!rows || chart->points.series.count != 1)
        return chart->mark->is_square || chart_has_equal_aspect(chart);
    const char *x = chart->points.x->name, *row = chart->points.series.items[0]->name;
    bool are_same = xs->count == rows->count && !xs->numbers;
    for (size_t i = 0; are_same && i < xs->count; i++)
        are_same = strings_contain(&(Strings){rows->names, rows->count, 0}, xs->names[i]);
    const bool is_square_matrix =
        str_equal(x, "column") && str_equal(row, "row") && xs->count == rows->count;
    return (are_same || is_square_matrix || (name_is_layer(x) && name_is_layer(row))) &&
           rows->count > 1 &&
           size_max(xs->count, rows->count) <= LONGEST_MAP * size_min(xs->count, rows->count);
}

void list_categories(Run *run, Chart *chart) {
    if (chart->encoding->value_axis == SUBJECT_SERIES)
        chart->value_categories = categories_for_series(run, chart);
    if (x_is_category(run, chart))
        categories_for_x(run, chart);
    const Categories *xs = NULL, *rows = NULL;
    if (chart->categories && label_texts(run, chart, chart->points.x))
        xs = categories_by_panel(run, chart, false);
    if (chart->value_categories && has_labelled_series(run, chart))
        rows = categories_by_panel(run, chart, true);
    for (size_t i = 0; i < chart->panels.count; i++) {
        chart->panels.items[i].categories = xs ? &xs[i] : chart->categories;
        chart->panels.items[i].value_categories = rows ? &rows[i] : chart->value_categories;
    }
}
