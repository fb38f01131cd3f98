/* The columns that a figure averages over, and which of them are ids. */
#include "guess/steps.h"

#include "base/wording.h"
#include "guess/keys.h"

static ColumnList *list_for(const Profile *profile, bool is_capture, Mapping *mapping) {
    const ColumnRole role = profile->role;
    if (profile->name == NAME_SEED && (is_capture || role == COLUMN_REPLICATE))
        return &mapping->seeds;
    if (is_capture || is_condition(profile))
        return &mapping->leftovers;
    if (role == COLUMN_REPLICATE)
        return &mapping->samples;
    const bool is_number = profile->numeric && profile->name != NAME_ROW_INDEX &&
                           (role == COLUMN_MEASURE || role == COLUMN_COORDINATE);
    return is_number ? &mapping->other_numbers : NULL;
}

/* A reader calls the place in a list "index" too, but that never stands in two rows running. */
static bool numbers_items(const Profile *profile) {
    const Column *column = profile->column;
    return word_listed(slice_of(column->name), "idx|row") ||
           (str_equal(column->name, "index") && column_key(column, 0) == column_key(column, 1));
}

/* Whether its values are a draw from many, as seeds and prompts are. Heads and datasets are all
 * that the figure is about. Under a name that says nothing, such as "stimulus", many labels are. */
static bool holds_ids(const Profile *profile) {
    const NameKind name = profile->name;
    if (name_is_outcome(profile->column->name))
        return false;
    if (name == NAME_SEED || name == NAME_SAMPLE || name == NAME_TEXT || labels_name_seeds(profile))
        return true;
    const bool has_many = profile->distinct > FEW_LABELS && recurs(profile) && profile->whole;
    if (name == NAME_ROW_INDEX)
        return has_many && numbers_items(profile);
    return name == NAME_OTHER && !name_is_token_position(profile->column->name) &&
           (profile->holds_sentences || has_many);
}

/* Each depth or dataset may number its own samples from 0. Along a line or through the layers, one
 * number is one sample. */
static bool ids_recur_along_x(const Kind *kind, const Mapping *mapping) {
    return kind_mark(kind)->joins_points || mapping->final_x || name_is_layer(mapping->x->name);
}

static void sort_columns(Run *run, const Profiles *profiles, bool are_captures, const Kind *kind,
                         Mapping *mapping) {
    const ColumnList mapped = mapping_point_columns(run, mapping);
    FOR_EACH(const Profile, profile, *profiles) {
        const Column *column = table_exact(mapping->table, profile->column->name);
        const bool is_shown = column == mapping->y || column == mapping->positive ||
                              columns_contain(&mapped, column) ||
                              (column == mapping->variable && mapping->quantity) ||
                              (are_captures && column && column->consumed && profile->given);
        if (!column || profile->constant || is_shown)
            continue;
        const bool is_pooled = columns_contain(&mapping->pooled, column);
        ColumnList *list = is_pooled ? NULL : list_for(profile, are_captures, mapping);
        if (list)
            PUSH(run, *list, column);
        const bool is_key = is_pooled || (list && list != &mapping->other_numbers);
        if (!is_key && profile->name != NAME_ROW_INDEX)
            continue;
        const bool is_id = holds_ids(profile),
                   is_designed = list != &mapping->samples && profile->name != NAME_ROW_INDEX;
        if (is_id)
            PUSH(run, mapping->ids, column);
        if (is_id ? !profile->numeric || ids_recur_along_x(kind, mapping) : is_designed)
            PUSH(run, mapping->recurring, column);
    }
}

/* In {"seed": 0, "scores": [...]}, the place in the list is the item that all seeds share. */
static void add_place_in_list(Run *run, Mapping *mapping) {
    const Column *index = table_exact(mapping->table, "index");
    if (mapping->seeds.count && mapping->ids.count == mapping->seeds.count &&
        columns_contain(&mapping->samples, index))
        columns_add(run, &mapping->ids, index);
}

/* Once positions are pooled, their tokens look like a class of them. Whoever accepts a warning must
 * not get another for that, so only what is a condition without --pool stays one. */
static void accept_what_follows_pooling(const Model *model, Mapping *mapping) {
    Run *run = model->run;
    if (!mapping->leftovers.count || !model->settings->mapping.pool.count)
        return;
    Spec *spec = spec_copy(run, model->spec);
    spec_remove(spec, "pool");
    const Model unpooled = model_of(run, model->table, spec);
    size_t kept = 0;
    FOR_EACH(const Column *const, column, mapping->leftovers) {
        const Profile *profile = model_profile(&unpooled, *column);
        if (!profile || is_condition(profile))
            mapping->leftovers.items[kept++] = *column;
        else
            PUSH(run, mapping->pooled, *column);
    }
    mapping->leftovers.count = kept;
}

void list_averaged(const Model *model, const Kind *kind, Mapping *mapping) {
    Run *run = model->run;
    sort_columns(run, &model->profiles, false, kind, mapping);
    sort_columns(run, &model->captures, true, kind, mapping);
    add_place_in_list(run, mapping);
    accept_what_follows_pooling(model, mapping);
    mapping->has_repeats = model->has_repeats;
    mapping->ignores_ids = mapping->unit || model->settings->panel.stat.rows_are_independent;
    if (ids_recur_along_x(kind, mapping))
        columns_add(run, &mapping->recurring, mapping->unit);
    /* Each unit's curve is reduced alone, however few others reach as far. */
    const Stat *stat = kind_stat(kind);
    const bool has_points = !stat_keeps_rows(stat) && stat->x_source == X_FROM_COLUMN;
    if (mapping->final_x ? mapping->unit != NULL : !has_points)
        mapping->recurring.count = 0;
}

static bool is_summary(const char *label) {
    return word_listed(slice_of(label), SUMMARY_WORDS);
}

static bool is_chosen_by_user(const Model *model, const Column *column) {
    FOR_EACH(const Condition, condition, model->settings->prepare.where)
        if (condition->comparison == IS_EQUAL && str_equal_folded(condition->column, column->name))
            return true;
    return false;
}

/* Among words, such as a prompt's, "all" and "mean" are words too. */
static bool may_have_summaries(const Model *model, const Column *id) {
    FOR_EACH(const Spelling, label, id->dictionary->spellings)
        if (label->cell.kind == CELL_TEXT && is_summary(label->text))
            return (name_kind(id->name) == NAME_SEED || !column_is_mostly_text(id)) &&
                   !is_chosen_by_user(model, id);
    return false;
}

static void leave_out_of(Run *run, const Mapping *mapping, const Column *id, Spec *spec) {
    Groups values = groups_by_one(run, id);
    Strings summaries = {0};
    size_t first = 0;
    FOR_EACH(const Row, row, values.first_rows) {
        const char *text = column_text(run, id, *row);
        if (!is_summary(text))
            continue;
        first = summaries.count ? first : *row;
        PUSH(run, summaries, text);
    }
    if (summaries.count && summaries.count < values.first_rows.count) {
        const char *condition = str_format(run, "%s!=%s", id->name, list_join(run, &summaries));
        spec_set(run, spec, "where", condition, ORIGIN_GUESS);
        run_warn(run, str_format(run, "--where %s accepts this", shell_word(run, condition)),
                 "%s: rows whose %s is %s look like summaries, and are left out",
                 table_place(run, mapping->table, first), quoted(run, id->name),
                 listed(run, &summaries));
    }
    groups_release(run, &values);
}

void leave_out_summaries(const Model *model, const Mapping *mapping, Spec *spec) {
    for (size_t i = 0; i < mapping->ids.count; i++)
        if (may_have_summaries(model, mapping->ids.items[i]))
            leave_out_of(model->run, mapping, mapping->ids.items[i], spec);
}
