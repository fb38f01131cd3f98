#include "guess/infer.h"

#include "base/wording.h"
#include "guess/averaged.h"
#include "guess/choose.h"
#include "guess/values.h"
#include "marks/mark.h"
#include "table/layers.h"

static void guess_x(const Survey *survey, Spec *spec) {
    if (survey->settings->x)
        table_require(survey->run, survey->table, survey->settings->x);
    else if (!survey->x)
        survey_refuse(survey, "no column can be x", &(Strings){0});
    else
        spec_set(survey->run, spec, "x", survey->x->column->name, ORIGIN_GUESS);
}

/* A band that the file gives is for one row. Where rows are replicates, theirs is computed. */
static void settle_band(const Survey *survey, Spec *spec, const Values *values, Mapping *mapping) {
    Run *run = survey->run;
    const Settings *settings = spec_settings(run, spec, NULL);
    const bool wanted = mark_for(settings->kind)->has_band && settings->band.kind == BAND_AUTO;
    if (!wanted || (values->band_is_guessed && (settings->unit || settings->mink > 0 ||
                                                points_have_replicates(survey, mapping->y))))
        mapping->lo = mapping->hi = mapping->err = NULL;
    if (values->band_is_guessed && (mapping->err || mapping->lo))
        values_record_band(run, values, spec);
    /* Panels with estimators of their own keep their own default bands. */
    if (!wanted || mapping->err || mapping->lo || spec_overrides(spec, NULL, "estimator"))
        return;
    /* The default band is worth a word beside other guesses, but is no guess by itself. */
    const bool shown = *spec_as_options(run, spec, ORIGIN_GUESS);
    spec_set(run, spec, "band", settings->estimator == ESTIMATOR_MEAN ? "ci:95" : "boot:95",
             shown ? ORIGIN_GUESS : ORIGIN_DEFAULT);
}

static Survey survey_with_values(Run *run, const Spec *spec, const Mapping *mapping,
                                 Survey survey) {
    ColumnList known = {0};
    const Column *const columns[] = {mapping->y, mapping->lo, mapping->hi, mapping->err};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        columns_add(run, &known, columns[i]);
    if (mapping->variable) {
        layers_read_numbers(run, mapping->table);
        survey = survey_begin(run, mapping->table, spec);
        survey.is_melted = true;
    }
    survey_assign(&survey, &known);
    return survey;
}

Mapping infer(Run *run, Spec *spec, Table *table) {
    Survey survey = survey_begin(run, table, spec);
    const bool guesses_y = !survey.settings->y;
    ValueChoice choice = {survey.settings->y, false};
    if (guesses_y) {
        survey_assign(&survey, &(ColumnList){0});
        choice = choose_values(&survey);
        spec_set(run, spec, "y", choice.list, ORIGIN_GUESS);
    }
    Values values = values_find(&survey, choice.list);
    Mapping mapping = values_stack(run, &values, table);
    if (mapping.variable || !guesses_y)
        survey = survey_with_values(run, spec, &mapping, survey);
    else
        profile_for(&survey.profiles, mapping.y)->use = USE_Y;
    guess_x(&survey, spec);
    choose_arrangement(&survey, spec, choice.apart);
    settle_band(&survey, spec, &values, &mapping);
    mapping.pooled = profiles_in_use(run, &survey.profiles, USE_POOLED);
    mapping_resolve(run, &mapping, spec_settings(run, spec, NULL));
    averaged_columns_note(&survey, spec, &mapping);
    return mapping;
}
