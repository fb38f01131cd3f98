/* Puts a panel's annotations into the units of its axes. */
#include "page/plan.h"

#include "base/wording.h"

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

static void add_of_kind(Run *run, const PagePlan *plan, Plot *plot, AnnotationKind kind) {
    const Categories *rows = plot->chart->value_categories;
    static const char *const options[] = {"--hline", "--vline", "--span", "--note"};
    const Annotations *annotations = &plot->panel->options->annotations;
    for (size_t i = 0; i < annotations->count; i++) {
        const Annotation *annotation = &annotations->items[i];
        if (annotation->kind != kind)
            continue;
        const bool has_y =
            annotation->kind == ANNOTATION_HLINE || annotation->kind == ANNOTATION_NOTE;
        PUSH(run, plot->callouts,
             (Callout){annotation->kind,
                       annotation->x
                           ? place_on_x(run, plot->chart, annotation->x, options[annotation->kind])
                           : (double)NAN,
                       annotation->x_end ? place_on_x(run, plot->chart, annotation->x_end,
                                                      options[annotation->kind])
                                         : (double)NAN,
                       !has_y ? (double)NAN
                       : rows ? categories_locate(rows, annotation->y)
                              : annotation->y,
                       plot_text(run, plan, plot, annotation->text)});
    }
}

/* Where guessing at random would land. A line that was asked for there takes its place. */
static void add_chance(Run *run, Plot *plot) {
    const Estimator estimator = plot->panel->options->stat.estimator;
    const double chance = estimator.kind == ESTIMATOR_AUROC ? 0.5 : estimator.false_positives / 100;
    if (!plot->chart->points.positive || !kind_obeys(plot->chart->kind, "estimator") ||
        plot->value.subject != SUBJECT_VALUES || chance == 0)
        return;
    for (size_t i = 0; i < plot->callouts.count; i++)
        if (plot->callouts.items[i].y == chance)
            return;
    PUSH(run, plot->callouts,
         (Callout){ANNOTATION_HLINE, NAN, NAN, chance, .text = {.source = NULL}});
}

void plot_add_callouts(Run *run, const PagePlan *plan, Plot *plot) {
    /* A spec keeps no order between options, so none may matter. */
    for (AnnotationKind kind = ANNOTATION_HLINE; kind <= ANNOTATION_MIN; kind++) {
        add_of_kind(run, plan, plot, kind);
        if (kind == ANNOTATION_HLINE)
            add_chance(run, plot);
    }
}

void plot_check_callouts(Run *run, const Plot *plot) {
    for (size_t i = 0; i < plot->callouts.count; i++) {
        const Callout *callout = &plot->callouts.items[i];
        if ((plot->value.scale.log && callout->y <= 0) ||
            (plot->position.scale.log && callout->kind != ANNOTATION_SPAN && callout->x <= 0))
            run_warn(run, NULL, "the log axis cannot show an annotation at or below zero");
    }
}
