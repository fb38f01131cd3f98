#include "infer/averaged.h"

enum { FEW_CONDITIONS = 12 };

static ColumnList *list_for(const Profile *profile, bool is_capture, Mapping *mapping) {
    const ColumnRole role = profile->role;
    if (profile->name == NAME_SEED && (is_capture || role == COLUMN_REPLICATE))
        return &mapping->seeds;
    if (is_capture || role == COLUMN_AXIS || role == COLUMN_CONDITION)
        return &mapping->leftovers;
    if (role == COLUMN_REPLICATE)
        return &mapping->samples;
    const bool is_number = profile->numeric && profile->name != NAME_ROW_INDEX &&
                           (role == COLUMN_MEASURE || role == COLUMN_COORDINATE);
    return is_number ? &mapping->other_numbers : NULL;
}

/* Whether its values are a draw from many, as seeds and prompts are. Heads and datasets are all
 * that the figure is about. Under a name that says nothing, such as "problem", many labels are. */
static bool holds_ids(const Profile *profile) {
    const NameKind name = profile->name;
    if (name_is_outcome(profile->column->name))
        return false;
    if (name == NAME_SEED || name == NAME_SAMPLE || name == NAME_TEXT)
        return true;
    return name == NAME_OTHER && !name_is_token_position(profile->column->name) &&
           (profile->holds_sentences ||
            (profile->distinct > FEW_CONDITIONS && recurs(profile) && profile->whole));
}

/* Each depth or dataset may number its own samples from 0. Along a line or through the layers, one
 * number is one sample. */
static bool ids_recur_along_x(const Kind *kind, const Mapping *mapping) {
    return kind_mark(kind)->joins_points || name_is_layer(mapping->x->name);
}

static void sort_columns(Run *run, const Profiles *profiles, bool are_captures, const Kind *kind,
                         Mapping *mapping) {
    const ColumnList mapped = mapping_point_columns(run, mapping);
    for (size_t i = 0; i < profiles->count; i++) {
        const Profile *profile = &profiles->items[i];
        const Column *column = table_exact(mapping->table, profile->column->name);
        if (!column || profile->constant || column == mapping->y || column == mapping->positive ||
            columns_contain(&mapped, column) || (column == mapping->variable && mapping->quantity))
            continue;
        const bool is_pooled = columns_contain(&mapping->pooled, column);
        ColumnList *list = is_pooled ? NULL : list_for(profile, are_captures, mapping);
        if (list)
            PUSH(run, *list, column);
        if (!is_pooled && (!list || list == &mapping->other_numbers))
            continue;
        const bool is_id = holds_ids(profile),
                   is_condition = list != &mapping->samples && profile->name != NAME_ROW_INDEX;
        if (is_id)
            PUSH(run, mapping->ids, column);
        if (is_id ? !profile->numeric || ids_recur_along_x(kind, mapping) : is_condition)
            PUSH(run, mapping->recurring, column);
    }
}

/* In {"seed": 0, "scores": [...]}, the place in the list is the item that all seeds share. */
static void add_place_in_list(Run *run, Mapping *mapping) {
    const Column *index = table_exact(mapping->table, "index");
    if (mapping->seeds.count && mapping->ids.count == mapping->seeds.count &&
        columns_contain(&mapping->samples, index))
        PUSH(run, mapping->ids, index);
}

void list_averaged(const Model *model, const Kind *kind, Mapping *mapping) {
    Run *run = model->run;
    sort_columns(run, &model->profiles, false, kind, mapping);
    sort_columns(run, &model->captures, true, kind, mapping);
    add_place_in_list(run, mapping);
    mapping->has_repeats = model->has_repeats;
    if (model->settings->panel.stat.rows_are_independent)
        mapping->ids.count = 0;
    if (ids_recur_along_x(kind, mapping))
        columns_add(run, &mapping->recurring, mapping->unit);
    if (stat_keeps_rows(kind_stat(kind)) || kind_stat(kind)->x_source != X_FROM_COLUMN)
        mapping->recurring.count = 0;
}
