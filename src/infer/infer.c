#include "infer/infer.h"

#include "base/wording.h"
#include "infer/averaged.h"
#include "infer/choose.h"
#include "infer/named_columns.h"
#include "infer/values.h"

static void guess_x(const Roles *roles, Spec *spec) {
    if (roles->settings->mapping.x)
        table_require(roles->run, roles->table, roles->settings->mapping.x);
    else if (!roles->x)
        roles_refuse(roles, "no column can be x", &(Strings){0});
    else
        spec_set(roles->run, spec, "x", roles->x->column->name, ORIGIN_GUESS);
}

/* A band that the file gives is for one row. Where rows are replicates, theirs is computed. */
static void settle_band(const Roles *roles, Spec *spec, const Values *values, Mapping *mapping) {
    Run *run = roles->run;
    const Settings *settings = spec_settings(run, spec, NULL);
    const bool wanted = kind_obeys(kind_for(settings->mapping.kind), "band") &&
                        settings->panel.stat.band.kind == BAND_AUTO;
    if (!wanted ||
        (values->band_is_guessed && (settings->panel.stat.unit || settings->transform.mink > 0 ||
                                     points_have_replicates(roles, mapping->y))))
        mapping->lo = mapping->hi = mapping->err = NULL;
    if (values->band_is_guessed && (mapping->err || mapping->lo))
        values_record_band(run, values, spec);
    /* Panels with estimators of their own keep their own default bands. */
    if (!wanted || mapping->err || mapping->lo || spec_overrides(spec, NULL, "estimator"))
        return;
    /* The default band is worth a word beside other guesses, but is no guess by itself. */
    const bool shown = *spec_guesses(run, spec, NULL);
    spec_set(run, spec, "band",
             settings->panel.stat.estimator == ESTIMATOR_MEAN ? "ci:95" : "boot:95",
             shown ? ORIGIN_GUESS : ORIGIN_DEFAULT);
}

static Roles roles_with_values(Run *run, const Spec *spec, const Mapping *mapping, Roles roles) {
    ColumnList known = {0};
    const Column *const columns[] = {mapping->y, mapping->lo, mapping->hi, mapping->err};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        columns_add(run, &known, columns[i]);
    if (mapping->variable) {
        roles = roles_begin(run, mapping->table, spec);
        roles.is_melted = true;
    }
    roles_assign(&roles, &known);
    return roles;
}

Inference infer(Run *run, const Spec *given, const Table *table) {
    Spec *spec = NEW(run, Spec);
    spec_overlay(run, spec, given);
    Roles roles = roles_begin(run, table, spec);
    const bool guesses_y = !roles.settings->mapping.y;
    ValueChoice choice = {roles.settings->mapping.y, false};
    if (guesses_y) {
        roles_assign(&roles, &(ColumnList){0});
        choice = choose_values(&roles);
        spec_set(run, spec, "y", choice.list, ORIGIN_GUESS);
    }
    Values values = values_find(&roles, choice.list);
    Mapping mapping = values_stack(run, &values, table);
    if (mapping.variable || !guesses_y)
        roles = roles_with_values(run, spec, &mapping, roles);
    else
        profile_for(&roles.profiles, mapping.y)->use = USE_Y;
    guess_x(&roles, spec);
    choose_arrangement(&roles, spec, choice.apart);
    settle_band(&roles, spec, &values, &mapping);
    mapping.pooled = profiles_in_use(run, &roles.profiles, USE_POOLED);
    mapping_resolve(run, &mapping, spec_settings(run, spec, NULL));
    averaged_columns_note(&roles, spec, &mapping);
    const Settings *settings = spec_settings(run, spec, NULL);
    const Kind *kind = kind_for(settings->mapping.kind);
    /* 1 and 1.0 are one place, but the versions 3.1 and 3.10 are two categories. */
    if (!kind_mark(kind)->needs_categories || !column_holds_versions(mapping.x))
        mapping.x = column_by_value(run, mapping.x);
    return (Inference){spec, settings, kind, mapping};
}
