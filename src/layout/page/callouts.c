/* Puts a panel's annotations into the units of its axes. */
#include "layout/page/plan.h"

#include "base/number.h"
#include "base/wording.h"
#include "chart/naming.h"

double place_on_x(Run *run, const Chart *chart, const char *text, const char *option) {
    const double position = position_of(chart->categories, text);
    if (!isnan(position))
        return position;
    if (!chart->categories)
        fail_usage(run, NULL, "%s takes a number for x, not %s", option, quoted(run, text));
    const Strings names = {chart->categories->names, chart->categories->count, 0};
    fail_data(run, chart->points.table->name, NULL, "%s: x has no category %s; it has %s", option,
              quoted(run, text), listed(run, &names));
}

/* The one number that a column has in the plot's panel; NaN if it has none. */
static double constant_of(Run *run, const Plot *plot, const char *name) {
    const Chart *chart = plot->chart;
    const Table *table = chart->rows.mapping.table;
    const Column *column = table_require(run, table, name);
    const double *numbers = table_numbers(run, table, column);
    double found = NAN;
    for (size_t row = 0; row < table->rows; row++) {
        if (isnan(numbers[row]) ||
            &chart->panels.items[chart_panel_of_row(chart, row)] != plot->panel)
            continue;
        if (!isnan(found) && number_without_noise(numbers[row]) != number_without_noise(found))
            fail_data(run, table_place(run, table, row),
                      str_format(run, "add %s to -y, to draw it as a line",
                                 shell_word(run, column->name)),
                      "--hline needs one value in each panel, but %s has %s and %s",
                      quoted(run, column->name), number_format(found).text,
                      number_format(numbers[row]).text);
        found = numbers[row];
    }
    if (isnan(found) && count_missing(numbers, table->rows) == table->rows)
        run_warn(run, NULL, "--hline draws nothing, as %s has no value", quoted(run, column->name));
    return found;
}

static double place_on_y(const Plot *plot, double y) {
    const Categories *rows = plot->chart->value_categories;
    return rows && !isnan(y) ? categories_locate(rows, y) : y;
}

static Callout callout_of(Run *run, const PagePlan *plan, const Plot *plot,
                          const Annotation *annotation) {
    static const char *const options[] = {[ANNOTATION_VLINE] = "--vline",
                                          [ANNOTATION_SPAN] = "--span",
                                          [ANNOTATION_NOTE] = "--note",
                                          [ANNOTATION_ARROW] = "--arrow"};
    const AnnotationKind kind = annotation->kind;
    Callout callout = {kind, NAN, NAN, NAN, NAN, plot_text(run, plan, plot, annotation->text)};
    if (annotation->x)
        callout.x = place_on_x(run, plot->chart, annotation->x, options[kind]);
    if (annotation->x_end)
        callout.x_end = place_on_x(run, plot->chart, annotation->x_end, options[kind]);
    if (callout_is_level(&callout) || kind == ANNOTATION_NOTE || kind == ANNOTATION_ARROW)
        callout.y = place_on_y(plot, annotation->column ? constant_of(run, plot, annotation->column)
                                                        : annotation->y);
    if (kind == ANNOTATION_HSPAN)
        callout.y_end = place_on_y(plot, annotation->y_end);
    if (annotation->column && !annotation->text)
        callout.text = column_label(run, plot->chart, annotation->column);
    return callout;
}

static void add_of_kind(Run *run, const PagePlan *plan, Plot *plot, AnnotationKind kind) {
    FOR_EACH(const Annotation, annotation, plot->panel->options->annotations) {
        if (annotation->kind != kind)
            continue;
        const Callout callout = callout_of(run, plan, plot, annotation);
        if (kind != ANNOTATION_HLINE || !isnan(callout.y))
            PUSH(run, plot->callouts, callout);
    }
}

/* Where guessing at random would land. A line that was asked for there takes its place. */
static void add_chance(Run *run, Plot *plot) {
    const Estimator estimator = plot->panel->options->stat.estimator;
    const double chance = estimator.kind == ESTIMATOR_AUROC ? 0.5 : estimator.false_positives / 100;
    if (!plot->chart->points.positive || !kind_obeys(plot->chart->kind, "estimator") ||
        plot->value.subject != SUBJECT_VALUES || chance == 0 ||
        has_several_estimators(&plot->panel->options->stat))
        return;
    FOR_EACH(const Callout, callout, plot->callouts)
        if (callout->y == chance)
            return;
    PUSH(run, plot->callouts,
         (Callout){ANNOTATION_HLINE, NAN, NAN, chance, NAN, .text = {.source = NULL}});
}

bool plot_move_label_out(Run *run, const PagePlan *plan, Plot *plot, size_t callout) {
    const Callouts callouts = plot->callouts;
    const Callout *moved = &callouts.items[callout];
    const Margin margin =
        callout_is_level(moved) != plot->chart->options->horizontal ? MARGIN_RIGHT : MARGIN_TOP;
    if (moved->kind >= ANNOTATION_NOTE || label_is_empty(&moved->text) ||
        (margin == MARGIN_RIGHT && plot->chart->second))
        return false;
    /* The plan may be a copy, which shares its lists with the original. */
    const MarginLabels labels = plot->margins[margin];
    plot->callouts = (Callouts){0};
    plot->margins[margin] = (MarginLabels){0};
    for (size_t i = 0; i < callouts.count; i++)
        PUSH(run, plot->callouts, callouts.items[i]);
    FOR_EACH(const MarginLabel, label, labels)
        PUSH(run, plot->margins[margin], *label);
    PUSH(run, plot->margins[margin], (MarginLabel){moved->text, plan->theme.soft_ink, NULL, moved});
    plot->callouts.items[callout].text = (Label){0};
    return true;
}

void plot_add_callouts(Run *run, const PagePlan *plan, Plot *plot) {
    /* A spec keeps no order between options, so none may matter. */
    for (AnnotationKind kind = ANNOTATION_HLINE; kind <= ANNOTATION_MIN; kind++) {
        add_of_kind(run, plan, plot, kind);
        if (kind == ANNOTATION_HLINE)
            add_chance(run, plot);
    }
    /* Cells that hold text have no room for more. */
    const bool is_full = plot->chart->mark->value_labels == LABELS_IN_CELLS &&
                         chart_labels_marks(plot->chart, plot->panel->options);
    for (size_t i = 0; is_full && i < plot->callouts.count; i++)
        plot_move_label_out(run, plan, plot, i);
}

/* A line that is out of view may be meant for other panels. An arrow's claim would be lost. */
static void check_arrow(Run *run, const Callout *arrow, const Scale *scale, bool is_x) {
    const double place = is_x ? arrow->x : arrow->y;
    if (scale_shows(scale, place) && (!scale->log || place > 0))
        return;
    const char *name = is_x ? "X" : "Y";
    const char *cause =
        scale->categories
            ? str_format(run, "its %s is beyond the %s in view", name, is_x ? "categories" : "rows")
            : str_format(run, "its %s is %s, and the axis runs from %.4g to %.4g", name,
                         number_format(place).text, scale->low, scale->high);
    fail_data(
        run, NULL,
        scale->categories && !is_x ? "in a heatmap, an annotation's Y is a row's number" : NULL,
        "--arrow %s points outside the axes: %s", quoted(run, label_source(&arrow->text)), cause);
}

void plot_check_callouts(Run *run, const Plot *plot) {
    FOR_EACH(const Callout, callout, plot->callouts) {
        if (callout->kind == ANNOTATION_ARROW) {
            check_arrow(run, callout, &plot->position.scale, true);
            check_arrow(run, callout, &plot->value.scale, false);
        }
        if ((plot->value.scale.log && fmax(callout->y, callout->y_end) <= 0) ||
            (plot->position.scale.log && callout->kind != ANNOTATION_SPAN && callout->x <= 0))
            run_warn(run, NULL, "the log axis cannot show an annotation at or below zero");
        const Categories *rows = plot->value.scale.categories;
        if (rows && (fmax(callout->y, callout->y_end) < -0.5 ||
                     fmin(callout->y, callout->y_end) > (double)rows->count - 0.5))
            run_note(run, "in a heatmap, an annotation's Y is a row's number",
                     "an annotation lies beyond the rows, and is left out");
    }
}
