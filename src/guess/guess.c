#include "guess/guess.h"

#include "base/scratch.h"
#include "base/wording.h"
#include "guess/keys.h"
#include "guess/steps.h"

/* More places along a line than this would not do as categories. */
enum { MOST_ARMS = 130 };

static _Noreturn void refuse_without_values(const Model *model) {
    Run *run = model->run;
    const char *hint = "--columns lists the columns; name two with -x and -y";
    const Strings series = series_names(run, model->table, model->settings);
    for (size_t i = 0; i < series.count; i++)
        table_require(run, model->table, series.items[i]);
    FOR_EACH(const Profile, profile, model->profiles) {
        if (profile->holds_lists && strchr(column_text(run, profile->column, 0), '-'))
            hint = str_format(run, "for lists of log-probabilities:\n%s -y %s --mink 20",
                              spec_as_command(run, model->spec),
                              shell_word(run, profile->column->name));
        /* Text where numbers belong is best reported at its own line. */
        else if (!profile->holds_lists && !means_key(profile->name) && !profile->given &&
                 !is_file_column(profile) && (profile->numbers || means_measure(profile->name)))
            table_numbers(run, model->table, profile->column);
    }
    fail_data(run, model->table->name, hint, "no column holds numbers to draw");
}

typedef struct {
    const Spec *given;
    const Table *table; /* with equal cells merged */
    const Column *ids;  /* of its samples, if it is large; else NULL */
    Guesses guesses;
} Guessing;

static Model *rank_plans(Run *run, Guessing *guessing, const Table *table) {
    const Spec *given = guessing->given;
    const Table *as_read = guessing->guesses.as_read;
    Spec *spec = spec_copy(run, given);
    /* Where the options name y, that chooses the table again. */
    const Entry *y = spec_find(given, "y");
    if (as_read->choice.select && !str_equal(as_read->choice.select, ".") &&
        !spec_find(given, "select") && (!y || y->origin == ORIGIN_GUESS))
        spec_set(run, spec, "select", as_read->choice.select, ORIGIN_GUESS);
    add_implied_options(run, spec, table);
    Model *model = NEW(run, Model);
    *model = model_of(run, table, spec);
    if (model->needs_index) {
        Table *indexed = table_view(run, table);
        table_add_index(run, indexed);
        *model = model_of(run, indexed, spec);
    }
    if (!model->variables.count)
        refuse_without_values(model);
    guessing->guesses.planner = planner_of(model);
    guessing->guesses.plans = plans_rank(guessing->guesses.planner, 0);
    if (guessing->guesses.plans.count)
        return model;
    if (model->settings->mapping.x)
        table_require(run, table, model->settings->mapping.x);
    fail_data(run, table->name, "--columns lists the columns; -x index is the row number",
              "no column can be x");
}

static void guess_from_samples(Run *run, void *context) {
    Guessing *guessing = context;
    const Table *picked = table_pick_samples(run, guessing->guesses.as_read, guessing->ids);
    attempt_needs(run, picked->rows > 0, "picked samples that the filter leaves");
    Model *model = rank_plans(run, guessing, table_by_value(run, picked));
    attempt_needs(run, extend_to_all_rows(model, guessing->table, guessing->ids->name),
                  "samples that stand for the table");
}

/* -x layer,head is a column of labels such as L9H6, whether it was typed or is guessed here. */
static const Table *with_combined_x(Run *run, Spec *spec, const Table *table) {
    const Settings *settings = spec_settings(run, spec, NULL);
    const char *guessed = ranked_keys(run, table, settings),
               *x = guessed ? guessed : settings->mapping.x;
    if (guessed)
        spec_set(run, spec, "x", guessed, ORIGIN_GUESS);
    if (!x || table_split_names(run, table, x).count < 2)
        return table;
    Table *combined = table_view(run, table);
    table_combine_labels(run, combined, x);
    return combined;
}

Guesses infer_guesses(Run *run, const Spec *options, const Table *table) {
    Spec *given = spec_copy(run, options);
    const Table *as_read = with_combined_x(run, given, table);
    Guessing guessing = {
        given, table_by_value(run, as_read), table_find_sample_ids(as_read), {.as_read = as_read}};
    if (!guessing.ids || !scratch_attempt(run, guess_from_samples, &guessing))
        rank_plans(run, &guessing, guessing.table);
    return guessing.guesses;
}

static bool has_replicates(Run *run, const Mapping *mapping) {
    const ColumnList columns = mapping_point_columns(run, mapping);
    Groups points = groups_by(run, &columns, mapping->table->rows);
    bool *seen = NEW_ARRAY(run, bool, points.first_rows.count), repeats = false;
    for (size_t row = 0; row < mapping->table->rows && !repeats; row++) {
        if (!cell_has_value(column_cell(mapping->y, row)))
            continue;
        repeats = seen[codes_at(&points.of_row, row)];
        seen[codes_at(&points.of_row, row)] = true;
    }
    groups_release(run, &points);
    run_release(run, seen);
    return repeats;
}

/* Whoever says how to resample a median means it to be resampled. */
static bool wants_bootstrap(const Spec *spec, const StatOptions *stat) {
    const bool is_tuned =
        spec_typed(spec, "resamples") || (spec_typed(spec, "seed") && !stat->points);
    return band_in_force(stat).kind == BAND_BOOT ||
           (is_tuned && estimator_is_robust(stat->estimator.kind));
}

/* A band that the file gives is for one row. Where rows are replicates, theirs is computed. */
static void settle_band(Run *run, Spec *spec, const Kind *kind, const Settings *settings,
                        const Values *values, Mapping *mapping) {
    const StatOptions *stat = &settings->panel.stat;
    const bool wanted = kind_obeys(kind, "err") && stat->band.kind == BAND_AUTO,
               keeps_rows = stat_keeps_rows(kind_stat(kind));
    const bool is_computed = stat->unit || settings->transform.scores.count ||
                             stat->test.is_given ||
                             !(estimator_is_central(stat->estimator) || keeps_rows);
    if (!wanted ||
        (values->band_is_guessed && (is_computed || (!keeps_rows && has_replicates(run, mapping)))))
        mapping->lo = mapping->hi = mapping->err = NULL;
    if (values->band_is_guessed && mapping_has_band(mapping))
        values_record_band(run, values, spec);
    /* Panels with estimators of their own keep their own default bands. */
    if (!wanted || keeps_rows || mapping_has_band(mapping) ||
        band_in_force(stat).kind == BAND_NONE || spec_overrides(spec, NULL, "estimator") ||
        has_several_estimators(stat))
        return;
    /* The default band is worth a word beside other guesses, but is no guess by itself. */
    const Origin origin = *spec_guesses(run, spec, NULL) ? ORIGIN_GUESS : ORIGIN_DEFAULT;
    spec_set(run, spec, "band", wants_bootstrap(spec, stat) ? "boot:95" : "ci:95", origin);
}

/* As in layer,metric,value: with a panel for each metric, or with one metric throughout. */
static const Column *metric_column(const Model *model, const Values *values,
                                   const Mapping *mapping) {
    const NameKind measured = name_kind(values->measures.items[0].variable);
    FOR_EACH(const Profile, profile, model->profiles) {
        const Column *column = table_exact(mapping->table, profile->column->name);
        if (!column)
            continue;
        const bool has_panels = column == mapping->row || column == mapping->col,
                   is_one_metric = profile->constant && !profile->numeric &&
                                   word_listed(name_meaning(column->name).word, "metric");
        if (has_panels ? profile_names_metrics(profile, measured) : is_one_metric)
            return column;
    }
    return NULL;
}

/* The measures' quantities, if the options ask for a column that only they give. */
static const Variables *asked_quantities(const Model *model, const Settings *settings,
                                         const Values *values) {
    const Strings *wanted = &settings->read.wanted;
    if (!strings_contain(wanted, QUANTITY_COLUMN) || table_find(model->table, QUANTITY_COLUMN) ||
        table_find(model->table, VARIANT_COLUMN))
        return NULL;
    Variables *variables = NEW(model->run, Variables);
    *variables = variables_of(model, &values->measures);
    quantities_assign(variables, joins_scores(model));
    return variables;
}

/* An epsilon of inf or a rank of None is an arm of an experiment. A step of None is missing. */
static bool has_arms(const Model *model, const Kind *kind, const Column *x) {
    const NameKind name = name_kind(x->name);
    const bool could_be_arm = kind_mark(kind)->needs_categories ||
                              (!model->x_is_no_key && x->dictionary->spellings.count <= MOST_ARMS &&
                               (means_layer(name) || !means_position(name)));
    if (!could_be_arm || x->plain || !column_may_lack_values(x))
        return false;
    for (size_t row = 0; row < column_length(x); row++)
        if (column_cell(x, row).kind == CELL_MISSING && !column_is_blank(model->run, x, row))
            return true;
    return false;
}

/* NULL unless a condition is on x. */
static const Table *rows_before_cut(Run *run, const Table *all, const Conditions *where,
                                    const Column *x) {
    Conditions others = {0};
    bool is_cut = false;
    FOR_EACH(const Condition, condition, *where) {
        const Column *column = table_find(all, condition->column);
        is_cut |= column && str_equal(column->name, x->name);
        if (column && !str_equal(column->name, x->name))
            PUSH(run, others, *condition);
    }
    return is_cut ? filter_rows(run, table_view(run, all), &others) : NULL;
}

static void keep_rows(Run *run, Mapping *mapping, const Conditions *conditions) {
    const Rows rows = filter_find(run, mapping->table, conditions);
    *mapping = mapping_take(run, mapping, rows.items, rows.count);
}

/* Applies the conditions that waited for a capture, and those that guessing added. */
static void filter_late(const Model *model, const Settings *settings, const Table *as_read,
                        Mapping *mapping) {
    const Conditions *where = &settings->prepare.where, *late = &model->row_steps.late_where;
    const size_t given = model->settings->prepare.where.count;
    const Table *all = late->count ? mapping->table : as_read->unfiltered;
    if (late->count)
        keep_rows(model->run, mapping, late);
    if (where->count > given)
        keep_rows(model->run, mapping,
                  &(Conditions){where->items + given, where->count - given, 0});
    if (settings->transform.relative_x && all)
        mapping->uncut = rows_before_cut(model->run, all, where, mapping->x);
}

/* 1 and 1.0 are one place, but the versions 3.1 and 3.10 are two categories. */
static const Column *merged_x(Run *run, const Kind *kind, const Column *x) {
    const bool keeps_versions =
        kind_mark(kind)->needs_categories ? column_holds_versions(x) : column_is_versions(x);
    return keeps_versions ? x : column_by_value(run, x);
}

Inference infer_figure(Run *run, const Guesses *guesses) {
    const Model *model = guesses->planner->model;
    Spec *spec = spec_copy(run, model->spec);
    plan_apply(guesses->plans.items, spec);
    const Settings *settings = spec_settings(run, spec, NULL);
    const Kind *kind = kind_under(run, settings->mapping.kind, spec);
    kind_check_options(run, kind, settings);
    Values values = values_find(model, settings->mapping.y,
                                kind_obeys(kind, "y2") ? settings->mapping.y2 : NULL);
    const Table *table = values_restore(model, &values, guesses->as_read);
    Mapping mapping =
        values_stack(model, &values, table, asked_quantities(model, settings, &values));
    mapping_resolve(model, &mapping, kind, settings, spec_typed(spec, "pool"));
    mapping.metric = mapping.positive ? NULL : metric_column(model, &values, &mapping);
    settle_band(run, spec, kind, settings, &values, &mapping);
    list_averaged(model, kind, &mapping);

    leave_out_summaries(model, &mapping, spec);
    settings = spec_settings(run, spec, NULL);
    filter_late(model, settings, guesses->as_read, &mapping);
    if (mapping.final_x || !settings->transform.relative_x)
        mapping.has_arms = has_arms(model, kind, mapping.final_x ? mapping.final_x : mapping.x);
    mapping.x = merged_x(run, kind, mapping.x);
    mapping.final_x = mapping.final_x ? merged_x(run, kind, mapping.final_x) : NULL;
    return (Inference){spec, settings, kind, mapping};
}
