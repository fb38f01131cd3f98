#include "chart/naming.h"

#include "base/number.h"
#include "table/melt.h"
#include "table/names.h"

enum { SHORT_NUMBER = 10 };

Label cell_label(Run *run, const char *text) {
    double number;
    if (!number_parse(slice_of(text), &number))
        return label_literal(run, text);
    const NumberText clean = number_format(number_without_noise(number));
    const bool is_noisy = strlen(text) > DBL_DIG && number_without_noise(number) != number &&
                          strlen(clean.text) <= SHORT_NUMBER;
    const char *shown = is_noisy ? clean.text : text;
    return label_named(label_literal(run, str_format(run, "%s%s", *shown == '-' ? "−" : "",
                                                     shown + (*shown == '-'))),
                       text);
}

bool column_is_k(const Chart *chart, const char *name) {
    return chart->transform->mink.count > 1 && str_equal(name, K_COLUMN);
}

/* Whether that is a made-up axis of a list or a matrix whose file speaks of layers. A matrix of
 * layers by heads is seldom square, but one that compares two models' layers need not be. */
static bool counts_layers(Run *run, const Chart *chart, const char *name) {
    const Table *table = chart->points.table;
    const Column *own = table_exact(table, name), *row = table_exact(table, "row"),
                 *column = table_exact(table, "column");
    const bool is_side =
        row && column && (own == row || own == column) &&
        (row->dictionary->spellings.count == column->dictionary->spellings.count ||
         word_listed(slice_of(label_source(&chart->measures.axes[0])), "cka|svcca|pwcca"));
    if (!own || !(is_side || (str_equal(name, "index") && own == chart->points.x)) ||
        column_has_text(own))
        return false;
    FOR_EACH(Column *const, other, table->columns)
        if (name_is_layer((*other)->name))
            return false;
    return source_names_layers(run, &chart->points);
}

/* The name whose words stand for a column. */
static const char *spoken_name(Run *run, const Chart *chart, const char *name) {
    if (column_is_k(chart, name))
        return "K";
    if (counts_layers(run, chart, name))
        return "layer";
    if (name_is_made_up(name) && str_starts(name, "key"))
        return "key";
    /* -x layer,head */
    const Strings keys = list_split(run, name);
    const bool is_combined = keys.count > 1 && table_find(chart->points.table, keys.items[0]) &&
                             str_equal(name, chart->points.x->name);
    return is_combined ? strings_join(run, &keys, "_and_") : name;
}

Label column_label(Run *run, const Chart *chart, const char *name) {
    const char *typed = renamed(chart->options, NULL, name);
    if (typed)
        return label_typed(run, typed, NULL);
    const Terms terms = terms_of(run, spoken_name(run, chart, name));
    return label_named(terms_label(run, &terms), name);
}

/* A value that no option names. */
static Label worded_label(Run *run, const Chart *chart, const Column *column, const char *text) {
    if (chart->options->decode_tokens && !str_equal(token_decoded(run, text), text))
        return label_named(label_literal(run, token_decoded(run, text)), text);
    FOR_EACH(const Wording, wording, chart->wordings) {
        const Code code = str_equal(wording->column, column->name)
                              ? dictionary_find(wording->spellings, slice_of(text))
                              : NO_CODE;
        if (code != NO_CODE && !str_equal(wording->texts[code], text))
            return label_named(label_literal(run, wording->texts[code]), text);
    }
    return cell_label(run, text);
}

Label text_label(Run *run, const Chart *chart, const Column *column, const char *text) {
    const char *typed = renamed(chart->options, column, text);
    if (typed)
        return label_typed(run, typed, NULL);
    if (chart->points.variable && str_equal(column->name, VARIABLE_COLUMN))
        return column_label(run, chart, text);
    return *text ? worded_label(run, chart, column, text) : cell_label(run, "(empty)");
}

Label value_label(Run *run, const Chart *chart, const Column *column, Row point) {
    const char *text = column_text(run, column, point);
    const Column *texts = label_texts(run, chart, column);
    const Label *measure = measure_label(&chart->measures, column, point);
    if (renamed(chart->options, column, text) || !*text)
        return text_label(run, chart, column, text);
    /* A blank among other labels leaves the value as it is, but a token can be empty. */
    const char *label = texts ? column_text(run, texts, point) : "";
    if (*label && !renamed(chart->options, texts, label))
        return label_named(
            label_of_token(run, chart->options->decode_tokens ? token_decoded(run, label) : label),
            text);
    if (*label || (texts && name_holds_tokens(texts->name)))
        return label_named(text_label(run, chart, texts, label), text);
    if (chart->points.estimator && str_equal(column->name, ESTIMATOR_COLUMN)) {
        const StatOptions *options = &chart->panel_options->stat;
        const size_t place = mapping_estimator_at(run, &chart->points, options, point);
        return label_named(
            label_literal(run, estimator_title(run, with_estimator(options, place).estimator)),
            text);
    }
    if (column_is_k(chart, column->name))
        return label_named(label_literal(run, str_format(run, "%s%%", text)), text);
    Label copy = {0}; /* which the caller may add to */
    label_append(run, &copy, measure ? *measure : worded_label(run, chart, column, text));
    return copy;
}

static bool is_text(const char *cell) {
    return cell_parse(slice_of(cell), DECIMAL_EITHER).kind == CELL_TEXT;
}

static bool is_bare_number(Run *run, const Chart *chart, const Column *column, Row point) {
    const char *text = column_text(run, column, point);
    return !is_text(text) && !renamed(chart->options, column, text) &&
           !label_texts(run, chart, column);
}

Label named_value_label(Run *run, const Chart *chart, const Column *column, Row point) {
    Label label = {0};
    if (is_bare_number(run, chart, column, point) &&
        column_cell(column, point).kind != CELL_MISSING && column != chart->points.variable) {
        label = column_label(run, chart, column->name);
        label_append_text(run, &label, name_is_position(column->name) ? " " : " = ");
    }
    label_append(run, &label, value_label(run, chart, column, point));
    return label;
}

bool column_needs_title(Run *run, const Chart *chart, const Column *column) {
    bool has_bare = false;
    FOR_EACH(const Series, series, chart->series) {
        if (is_text(column_text(run, column, series->point)))
            return false;
        has_bare |= is_bare_number(run, chart, column, series->point);
    }
    return has_bare;
}

bool column_is_nameless(const Chart *chart, const Column *column) {
    return (name_is_made_up(column->name) ||
            ((name_kind(column->name) == NAME_ROW_INDEX || str_equal(column->name, "column")) &&
             column_has_text(column))) &&
           !renamed(chart->options, NULL, column->name);
}

typedef struct {
    const Chart *chart;
    Row point;
} PointValues;

static Label look_up_at_point(Run *run, const void *context, const char *name) {
    const PointValues *values = context;
    return value_label(run, values->chart, table_require(run, values->chart->points.table, name),
                       values->point);
}

Label series_label(Run *run, const Chart *chart, const ColumnList *columns, Row point) {
    const Mapping *mapping = &chart->points;
    const bool templated = mapping->series_template && columns->count == mapping->series.count;
    const size_t first = templated ? mapping->templated_columns : 1;
    /* A measure that has its panel to itself is named by the axis. */
    const Column *last = columns->count ? columns->items[columns->count - 1] : NULL;
    const size_t count =
        columns->count - (!templated && last && mapping_lacks_variant(run, mapping, last, point));
    Label label = {0};
    if (templated)
        label = label_typed(run, mapping->series_template,
                            &(Substitutions){look_up_at_point, &(PointValues){chart, point}});
    else if (count)
        label = value_label(run, chart, columns->items[0], point);
    for (size_t i = first; i < count; i++) {
        label_append_text(run, &label, i == first ? " (" : ", ");
        label_append(run, &label, value_label(run, chart, columns->items[i], point));
    }
    if (first < count)
        label_append_text(run, &label, ")");
    return label;
}
