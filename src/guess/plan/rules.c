/* What no guessed figure may do, whatever it would save. */
#include "guess/plan/view.h"

bool kind_ignores_options(const Model *model, const Kind *kind) {
    FOR_EACH(const Entry, entry, *model->spec)
        if (entry->origin == ORIGIN_COMMAND && entry->option->some_kinds &&
            !entry_turns_off(entry) && !kind_obeys(kind, entry->option->name))
            return true;
    return false;
}

static bool suits_options(const Model *model, const Kind *kind) {
    const MappingOptions *given = &model->settings->mapping;
    const StatOptions *stat = &model->settings->panel.stat;
    const Estimator estimator = stat->estimator;
    const bool wants_estimates = !estimator_is_central(estimator) || has_several_estimators(stat) ||
                                 (stat->reduces && !kind_ignores_options(model, model->kind));
    const bool styles_series = names_grouping(given) || given->color || given->dash;
    return !kind_ignores_options(model, kind) && estimator.kind != ESTIMATOR_NONE &&
           !(kind->choice == KIND_box && wants_estimates) &&
           !(kind->choice == KIND_heatmap && styles_series);
}

/* The kind that was given; or else lines, and the other usual kinds that obey the options. */
Kinds kinds_allowed(const Model *model) {
    static const KindChoice others[] = {KIND_box, KIND_bar, KIND_heatmap};
    const MappingOptions *given = &model->settings->mapping;
    Kinds kinds = {0};
    for (size_t i = 0; !given->kind && !model->x_is_no_key && i < COUNT_OF(others); i++) {
        const Kind *kind = kind_under(model->run, others[i], model->spec);
        if (suits_options(model, kind))
            PUSH(model->run, kinds, kind);
    }
    PUSH(model->run, kinds, model->kind);
    return kinds;
}

/* A command that names y and an x of numbers draws lines, in every release. */
static bool keeps_named_lines(const View *view) {
    const bool names_numbers = view->given->x && view->given->y && view->x->profile->numeric;
    return !names_numbers || view->given->kind || view->is_line ||
           (view->is_box && is_few_depths(view));
}

/* Split by quantity, train_loss and train_acc are one series, which neither name stands for. */
static bool options_name_a_measure(const Model *model) {
    const ChartOptions *options = &model->settings->chart;
    const Strings pair =
        options->fill_between ? list_split(model->run, options->fill_between) : (Strings){0};
    FOR_EACH(const Variable, variable, model->variables) {
        bool is_named = strings_contain(&pair, variable->name);
        FOR_EACH(const StyleRule, rule, options->style)
            is_named |= !rule->optional && str_equal(rule->match, variable->name);
        FOR_EACH(const Rename, rename, options->rename)
            is_named |= !rename->optional && rename_new_name(rename, variable->name);
        if (is_named)
            return true;
    }
    return false;
}

/* Each way to split the measures is for the cases that a simpler one does not cover. */
static bool needs_its_split(const View *view) {
    const Table *table = view->model->table;
    if (view->plan->split != SPLIT_BY_QUANTITY)
        return view->plan->split == SPLIT_NONE ? view->sharing > 1 : view->x != NULL;
    return view->x && view->sharing > 1 && view->plan->measure_panels > 1 &&
           !table_find(table, QUANTITY_COLUMN) && !table_find(table, VARIANT_COLUMN) &&
           !options_name_a_measure(view->model);
}

/* Guessed measures share an axis only by their quantity. Those that a user lists are never
 * averaged, and share no bins if they are unlike. */
static bool keeps_measures_apart(const View *view) {
    const Key *names = view->planner->variable_key;
    if (!names || names->profile->given || names_grouping(view->given) ||
        (view->panels & names->bit))
        return true;
    const Entry *y = spec_find(view->model->spec, "y");
    const bool needs_panels =
        (y && y->origin == ORIGIN_GUESS) || kind_stat(view->plan->kind)->x_source == X_FROM_VALUES;
    return !(view->plan->placed[PLACE_POOLED] & names->bit) &&
           !(has_unlike_measures(view) && needs_panels);
}

/* All rows stand over the file's name only if nothing that is shown could be x instead. */
static bool needs_its_x(const View *view) {
    const bool is_one_place = view->x && view->x->origin == KEY_LABEL &&
                              is_file_column(view->x->profile) && view->x->profile->constant;
    if (!is_one_place || view->given->kind)
        return true;
    FOR_EACH(const Key, key, view->planner->keys) {
        const bool is_measures_panel = key->is_variable && (view->panels & key->bit);
        if ((view->lines & key->bit) && !key->profile->given && !is_measures_panel)
            return false;
    }
    return true;
}

/* A doubtful key as a series, and any key as panels beside an x of labels, must tell apart rows
 * that the other keys do not. */
static bool adds_nothing(const View *view, const Key *key) {
    const bool is_beside_labels =
                   view->x && key_is_optional(view->x) && !view->x->profile->constant,
               must_add =
                   key->origin == KEY_DOUBTFUL
                       ? view->series & key->bit
                       : (view->panels & key->bit) && !key->profile->given && is_beside_labels;
    return must_add &&
           keys_settle(view->planner, (view->along | view->lines) & ~key->bit, key->bit);
}

/* Unless an option asks for boxes, each has more than one value. */
static bool fills_its_boxes(const View *view) {
    return !view->is_box || view->has_replicates || view->given->kind ||
           kind_ignores_options(view->model, view->model->kind);
}

bool plan_is_allowed(const View *view) {
    FOR_EACH(const Key, key, view->planner->keys)
        if (adds_nothing(view, key))
            return false;
    return view->plan->drawn && keeps_measures_apart(view) && keeps_named_lines(view) &&
           needs_its_split(view) && needs_its_x(view) && fills_its_boxes(view);
}
