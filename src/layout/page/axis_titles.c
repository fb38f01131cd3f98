/* The labels of axes and colour bars. */
#include "layout/page/plan.h"

#include "chart/naming.h"
#include "table/names.h"

static Label after_words(Run *run, const char *words, Label label) {
    Label title = label_literal(run, words);
    label_append(run, &title, label_in_sentence(run, label));
    return title;
}

static Label difference_label(Run *run, const Chart *chart, Label metric) {
    const char *name = label_name(&metric);
    const Words words = words_of(slice_of(name));
    if (words_spell(&words, "p|prob|probability") && !chart->transform->scores.count) {
        const Terms terms = terms_of(run, "delta_p");
        return terms_label(run, &terms);
    }
    return after_words(run, name_kind(name) == NAME_DELTA_P ? "Difference in " : "Δ ", metric);
}

/* A colour bar that serves several metrics cannot name one. */
const Column *plot_metric_column(Run *run, const Plot *plot) {
    const Mapping *points = &plot->chart->points;
    const ColumnList places = mapping_panel_columns(run, points);
    const Column *const columns[] = {points->quantity, points->variable,
                                     plot->chart->measures.is_generic ? points->metric : NULL};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        const bool is_named =
            plot->value.subject == SUBJECT_VALUES || columns_contain(&points->split, columns[i]);
        if (columns_contain(&places, columns[i]) && !columns_contain(&points->series, columns[i]))
            return is_named ? columns[i] : NULL;
    }
    return columns[2];
}

/* What the rows' values are, after --mink, --score and --baseline. */
static Label values_label(Run *run, const Plot *plot, bool is_second) {
    const Chart *chart = plot->chart;
    const TransformOptions *transform = chart->transform;
    const Column *metric = plot_metric_column(run, plot);
    Label label = metric ? value_label(run, chart, metric, plot->panel->point)
                         : chart->measures.axes[is_second];
    const bool is_renamed = metric ? renamed(chart->options, metric,
                                             column_text(run, metric, plot->panel->point)) != NULL
                                   : !label.name;
    if (is_renamed)
        return label;
    if (transform->scores.count) {
        const Label source = label_in_sentence(run, label);
        const char *min_k = transform->mink_pp ? "MIN-K%++" : "MIN-K%";
        label = label_literal(run, transform->mink.count ? min_k : "Score");
        if (metric && metric->dictionary->spellings.count > 1)
            label_append_text(run, &label, str_format(run, " (%s)", label_source(&source)));
    }
    return transform->baseline.column ? difference_label(run, chart, label) : label;
}

static Label estimate_label(Run *run, StatLabel own, Label values) {
    if (own.instead)
        return label_literal(run, own.instead);
    return own.before ? after_words(run, own.before, values) : values;
}

static Label position_label(Run *run, const Chart *chart, const char *name) {
    const Label label = column_label(run, chart, name);
    if (!chart->transform->relative_x || renamed(chart->options, NULL, name))
        return label;
    return name_is_layer(name) ? label_literal(run, "Relative depth")
                               : after_words(run, "Relative ", label);
}

/* What --reduce makes of curves of those values: "Layer of maximum accuracy". */
static Label reduced_label(Run *run, const Chart *chart, Label values) {
    static const char *const forms[] = {[REDUCE_MAX] = "Maximum @",
                                        [REDUCE_MIN] = "Minimum @",
                                        [REDUCE_FIRST] = "@ at first #",
                                        [REDUCE_LAST] = "@ at last #",
                                        [REDUCE_MEAN] = "Mean @",
                                        [REDUCE_RANGE] = "Range of @",
                                        [REDUCE_ARGMAX] = "# of maximum @",
                                        [REDUCE_ARGMIN] = "# of minimum @",
                                        [REDUCE_RISES_TO] = "First # with @ ≥ ",
                                        [REDUCE_FALLS_TO] = "First # with @ ≤ "};
    const Reduction reduction = chart->transform->reduce;
    if (!reduction.column)
        return values;
    const Label position = position_label(run, chart, reduction.column);
    Label label = {0};
    for (const char *at = forms[reduction.kind]; *at;) {
        const size_t length = strcspn(at, "@#");
        const Label name = *at == '@' ? values : position;
        if (length)
            label_append(run, &label, label_literal(run, str_copy(run, at, length)));
        else
            label_append(run, &label, label_is_empty(&label) ? name : label_in_sentence(run, name));
        at += size_max(length, 1);
    }
    if (reduction.kind >= REDUCE_RISES_TO)
        label_append(run, &label, cell_label(run, str_format(run, "%g", reduction.level)));
    return label_named(label, label_source(&label));
}

/* What the stat is given. Without --unit, a curve is estimated before it is reduced. */
static Label rows_label(Run *run, const Plot *plot, bool is_second) {
    const StatOptions *options = &plot->panel->options->stat;
    const Label values = values_label(run, plot, is_second);
    return reduced_label(run, plot->chart,
                         options->reduces && !options->unit
                             ? estimate_label(run, estimator_label(run, options), values)
                             : values);
}

static Label value_title(Run *run, const PagePlan *plan, const Plot *plot, bool is_second) {
    const PanelOptions *options = plot->panel->options;
    const char *typed = is_second ? options->y2_axis.label : options->y_axis.label;
    if (typed)
        return plot_text(run, plan, plot, typed);
    const Label rows = rows_label(run, plot, is_second);
    const bool is_estimated =
        options->stat.reduces && !options->stat.unit && kind_obeys(plot->chart->kind, "estimator");
    return is_estimated
               ? rows
               : estimate_label(run, stat_label(run, plot->chart->stat, &options->stat), rows);
}

/* Labels under a made-up name speak for themselves. Those of --labels go by their own column's. */
static Label column_title(Run *run, const Chart *chart, const Column *column) {
    const Column *texts = label_texts(run, chart, column);
    if (texts && !renamed(chart->options, NULL, column->name))
        return name_holds_tokens(texts->name) ? label_literal(run, "Token")
                                              : column_label(run, chart, column->name);
    if (!column_is_nameless(chart, column) || !column_has_text(column))
        return column_label(run, chart, column->name);
    /* The keys 0-1 and 1-2 in layer_ablation.json. */
    const char *first = column_text(run, column, 0);
    const bool spans_layers =
        !first[strspn(first, "0123456789-")] && source_names_layers(run, &chart->points);
    return spans_layers ? label_literal(run, "Layers") : (Label){0};
}

static Label position_title(Run *run, const PagePlan *plan, const Plot *plot) {
    const Chart *chart = plot->chart;
    const PanelOptions *options = plot->panel->options;
    const char *name = chart->points.x->name;
    if (options->x_axis.label)
        return plot_text(run, plan, plot, options->x_axis.label);
    if (chart->stat->x_source != X_FROM_COLUMN)
        return chart->stat->x_label ? label_literal(run, chart->stat->x_label)
                                    : rows_label(run, plot, false);
    if (categories_name_axis(chart))
        return (Label){0};
    const bool is_relative = chart->transform->relative_x && !options->stat.reduces;
    return is_relative ? position_label(run, chart, name)
                       : column_title(run, chart, chart->points.x);
}

static Label series_title(Run *run, const Chart *chart) {
    const ColumnList *series = &chart->points.series;
    const bool needs_name =
        series->count == 1 && (column_needs_title(run, chart, series->items[0]) ||
                               renamed(chart->options, NULL, series->items[0]->name));
    return needs_name ? column_label(run, chart, series->items[0]->name) : (Label){0};
}

Label axis_title(Run *run, const PagePlan *plan, const Plot *plot, Subject subject) {
    const Mapping *points = &plot->chart->points;
    switch (subject) {
    case SUBJECT_X:
        return position_title(run, plan, plot);
    case SUBJECT_VALUES:
    case SUBJECT_SECOND_VALUES:
        return value_title(run, plan, plot, subject == SUBJECT_SECOND_VALUES);
    case SUBJECT_SERIES:
        return series_title(run, plot->chart);
    default:
        return column_label(run, plot->chart,
                            (points->shade ? points->shade : points->color)->name);
    }
}
