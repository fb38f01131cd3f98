#include "stream/plan.h"

#include "read/reader.h"
#include "table/groups.h"

/* A replicate with fewer rows than this at each value numbers rows, and makes no strata. */
enum { STRATUM_ROWS = 8 };

enum { MANY_TEXTS = 1024 };

bool needs_only_moments(Run *run, const Inference *guess) {
    const Mapping *mapping = &guess->mapping;
    const TransformOptions *transform = &guess->settings->transform;
    if (mapping->unit || mapping_has_band(mapping) || mapping->p || mapping->shade ||
        transform->mink.count || transform->baseline.column ||
        spec_overrides(guess->spec, NULL, "estimator|band"))
        return false;
    const Overlays overlays = kind_overlays(run, guess->kind, guess->spec);
    for (size_t i = 0; i < overlays.count; i++) {
        const Stat *stat = overlays.items[i].stat;
        if (!stat->needs_only_moments || !stat->needs_only_moments(&guess->settings->panel.stat))
            return false;
    }
    return true;
}

static bool is_named_in(const ColumnList *columns, const Column *column) {
    for (size_t i = 0; i < columns->count; i++)
        if (columns->items[i] && str_equal(columns->items[i]->name, column->name))
            return true;
    return false;
}

/* Rows that a filter tells apart cannot be summed up together either. */
static ColumnList point_columns(Run *run, const Table *unmelted, const Inference *guess) {
    ColumnList columns = mapping_point_columns(run, &guess->mapping);
    const Conditions *where = &guess->settings->prepare.where;
    for (size_t i = 0; i < where->count; i++)
        columns_add(run, &columns, table_find(unmelted, where->items[i].column));
    return columns;
}

/* A replicate that the sample settles, as its prompt does, tells no rows apart; and nor does free
 * text, such as an answer. */
static bool makes_strata(Run *run, const Model *model, const Mapping *mapping,
                         const Profile *profile, const Column *ids) {
    const Column *column = profile->column;
    if (is_named_in(&mapping->leftovers, column) || is_named_in(&mapping->seeds, column) ||
        is_named_in(&mapping->pooled, column))
        return true;
    return is_named_in(&mapping->samples, column) &&
           (profile->distinct <= TRACKED_LABELS || kind_is_key(profile->name)) &&
           STRATUM_ROWS * profile->distinct <= model->table->rows &&
           groups_vary_by(run, &(ColumnList){&ids, 1, 1}, column);
}

/* Its picked rows must be the same whether or not the others were read: plain, as a column with a
 * number for each row becomes too, or else text. */
static bool can_be_skimmed(const Profile *profile, size_t rows) {
    return profile->distinct > TRACKED_LABELS &&
           (profile->distinct == rows || column_is_mostly_text(profile->column));
}

SievePlan plan_sieve(Run *run, const Model *model, const Inference *guess, const Column *ids,
                     const Strings *dense) {
    SievePlan plan = {ids->name, picker_of(ids), .points = {0}};
    const ColumnList points = point_columns(run, model->table, guess);
    const Column *own_ids = table_exact(model->table, ids->name);
    for (size_t i = 0; i < model->profiles.count; i++) {
        const Profile *profile = &model->profiles.items[i];
        const Column *column = profile->column;
        if (is_named_in(&guess->measures, column))
            PUSH(run, plan.measures, column->name);
        if (is_named_in(&points, column))
            PUSH(run, plan.points, column->name);
        else if (column == own_ids || is_named_in(&guess->measures, column))
            continue;
        else if (makes_strata(run, model, &guess->mapping, profile, own_ids))
            PUSH(run, plan.strata, column->name);
        else if (strings_contain(dense, column->name) &&
                 can_be_skimmed(profile, model->table->rows))
            PUSH(run, plan.skimmed, column->name);
    }
    return plan;
}

Strings find_dense_columns(Run *run, const Table *preview) {
    Strings names = {0};
    for (size_t i = 0; i < preview->columns.count; i++) {
        const Column *column = preview->columns.items[i];
        const size_t spellings = column->dictionary->spellings.count;
        /* With fewer of its numbers read, an id for each row could pass for that of the samples. */
        const bool numbers_rows =
            spellings == preview->rows && name_kind(column->name) != NAME_SAMPLE;
        if (column->plain || numbers_rows ||
            (spellings > MANY_TEXTS && column_is_mostly_text(column)))
            PUSH(run, names, column->name);
    }
    return names;
}

bool sieve_plans_agree(const SievePlan *one, const SievePlan *other) {
    return str_equal(one->ids, other->ids) && have_same_names(&one->points, &other->points) &&
           have_same_names(&one->strata, &other->strata) &&
           have_same_names(&one->measures, &other->measures) &&
           have_same_names(&one->skimmed, &other->skimmed);
}

static Strings copy_names(Run *run, const Strings *names) {
    Strings copy = {0};
    for (size_t i = 0; i < names->count; i++)
        PUSH(run, copy, str_format(run, "%s", names->items[i]));
    return copy;
}

SievePlan copy_sieve_plan(Run *run, const SievePlan *plan) {
    return (SievePlan){str_format(run, "%s", plan->ids), plan->picker,
                       copy_names(run, &plan->points),   copy_names(run, &plan->strata),
                       copy_names(run, &plan->measures), copy_names(run, &plan->skimmed)};
}
