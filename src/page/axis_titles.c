/* The labels of axes and colour bars. */
#include "page/plan.h"

#include "chart/naming.h"
#include "table/melt.h"
#include "table/names.h"
#include "table/words.h"

/* The names of the melted columns that are drawn against one axis. */
static const Dictionary *names_on_axis(Run *run, const Chart *chart, const Column *variable,
                                       bool is_second) {
    if (!chart->second)
        return variable->dictionary;
    Dictionary *names = dictionary_create(run);
    for (size_t i = 0; i < chart->series.count; i++)
        if (chart->series.items[i].is_second == is_second)
            dictionary_intern(run, names,
                              slice_of(column_text(run, variable, chart->series.items[i].point)));
    return names;
}

static Label difference_label(Run *run, Label metric, const char *name) {
    const Words words = words_of(slice_of(name ? name : ""));
    if (words_spell(&words, "p|prob|probability"))
        return column_label(run, &(ChartOptions){0}, "delta_p");
    Label title =
        label_literal(run, name && name_kind(name) == NAME_DELTA_P ? "Difference in " : "Δ ");
    label_append(run, &title, metric);
    return title;
}

/* What the rows' values are, after --mink and --baseline. */
static Label values_label(Run *run, const Plot *plot, bool is_second) {
    const Chart *chart = plot->chart;
    const TransformOptions *transform = chart->transform;
    const ColumnList lines = mapping_line_columns(run, &chart->points);
    const Column *variable = columns_contain(&lines, chart->points.quantity)
                                 ? chart->points.quantity
                                 : chart->points.variable;
    /* A colour bar serves all panels, so only an axis of its own can name one panel's metric. */
    const bool one_metric = variable && columns_contain(&lines, variable) &&
                            !columns_contain(&chart->points.series, variable) &&
                            plot->value.subject == SUBJECT_VALUES;
    const char *name = !variable    ? chart->points.y->name
                       : one_metric ? column_text(run, variable, plot->panel->point)
                                    : NULL;
    Label label =
        name ? column_label(run, chart->options, name)
             : metrics_label(run, chart->options, names_on_axis(run, chart, variable, is_second));
    if (name && renamed(chart->options, name))
        return label;
    if (transform->mink.count)
        label = label_literal(run, transform->mink_pp ? "MIN-K%++" : "MIN-K%");
    if (transform->mink.count && one_metric && variable->dictionary->spellings.count > 1)
        label_append_text(run, &label, str_format(run, " (%s)", name));
    return transform->baseline.column ? difference_label(run, label, name) : label;
}

static Label value_title(Run *run, const PagePlan *plan, const Plot *plot, bool is_second) {
    const PanelOptions *options = plot->panel->options;
    const Stat *stat = plot->chart->stat;
    const char *typed = is_second ? options->y2_axis.label : options->y_axis.label;
    if (typed)
        return plot_text(run, plan, plot, typed);
    const StatLabel own = stat->y_label ? stat->y_label(run, &options->stat) : (StatLabel){0};
    if (own.instead || own.before) {
        Label title = label_literal(run, own.instead ? own.instead : own.before);
        if (own.before)
            label_append(run, &title, values_label(run, plot, is_second));
        return title;
    }
    return values_label(run, plot, is_second);
}

static Label position_title(Run *run, const PagePlan *plan, const Plot *plot) {
    const Chart *chart = plot->chart;
    const PanelOptions *options = plot->panel->options;
    const char *name = chart->points.x->name;
    if (options->x_axis.label)
        return plot_text(run, plan, plot, options->x_axis.label);
    if (chart->stat->x_source != X_FROM_COLUMN)
        return chart->stat->x_label ? label_literal(run, chart->stat->x_label)
                                    : values_label(run, plot, false);
    if (categories_name_axis(chart) || (chart->points.variable && str_equal(name, VARIABLE_COLUMN)))
        return (Label){0};
    if (!chart->transform->relative_x || renamed(chart->options, name))
        return column_label(run, chart->options, name);
    Label title = label_literal(run, name_is_layer(name) ? "Relative depth" : "Relative ");
    if (!name_is_layer(name))
        label_append(run, &title, column_label(run, chart->options, name));
    return title;
}

static Label series_title(Run *run, const Chart *chart) {
    const ColumnList *series = &chart->points.series;
    const bool needs_name = series->count == 1 && (!column_has_text(series->items[0]) ||
                                                   renamed(chart->options, series->items[0]->name));
    return needs_name ? column_label(run, chart->options, series->items[0]->name) : (Label){0};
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
        return column_label(run, plot->chart->options,
                            (points->shade ? points->shade : points->color)->name);
    }
}
