#include "infer/averaged.h"

#include "infer/named_columns.h"
#include "table/groups.h"

/* Fewer rows than this match the columns' labels by chance. */
enum { SMALLEST_MATRIX = 6 };

/* Rows labelled just as the columns are, as in a saved layer-by-layer matrix, are no samples. */
static bool labels_matrix_rows(const Roles *roles, const Profile *profile) {
    const Profile *x = roles->x;
    return roles->is_melted && profile->use == USE_OPEN && profile->name == NAME_ROW_INDEX &&
           profile->distinct >= SMALLEST_MATRIX && profile->distinct == x->distinct &&
           profile->least == x->least && profile->most == x->most;
}

/* "pretrained" and "random" may be conditions; run_1 and run_2, or a and b, are not. */
static bool has_names(const Profile *profile) {
    const Dictionary *dictionary = profile->column->dictionary;
    for (size_t i = 0; profile->texts && i < dictionary->spellings.count; i++) {
        const Spelling *spelling = &dictionary->spellings.items[i];
        if (spelling->length > 1 && !strpbrk(spelling->text, "0123456789"))
            return true;
    }
    return false;
}

static bool is_doubtful_replicate(const Roles *roles, const Mapping *mapping,
                                  const Profile *profile) {
    Run *run = roles->run;
    if (profile->use != USE_REPLICATE || profile->column == mapping->unit ||
        !(profile->name == NAME_SEED ? !profile->numeric && has_names(profile)
                                     : name_is_factor(profile->column->name)))
        return false;
    const ColumnList columns = mapping_point_columns(run, mapping);
    return groups_vary_by(run, &columns, profile->column);
}

static ColumnList *list_for(const Roles *roles, Mapping *mapping, const Profile *profile) {
    if (profile->use == USE_CONDITION || labels_matrix_rows(roles, profile))
        return &mapping->leftovers;
    if (profile->use == USE_REPLICATE && profile->name == NAME_SEED)
        return &mapping->seeds;
    if (profile->use == USE_REPLICATE || profile->use == USE_FREE_TEXT)
        return &mapping->samples;
    if (profile->use == USE_OPEN && profile->numeric && profile->name != NAME_ROW_INDEX)
        return &mapping->other_numbers;
    return NULL;
}

void averaged_columns_note(const Roles *roles, Spec *spec, Mapping *mapping) {
    Run *run = roles->run;
    const ColumnList mapped = mapping_point_columns(run, mapping);
    const Strings pooled = pool_names(run, roles->table, roles->settings);
    ColumnList doubtful = {0};
    for (size_t i = 0; i < pooled.count && spec_typed(spec, "pool"); i++)
        table_require(run, roles->table, pooled.items[i]);
    for (size_t i = 0; i < roles->profiles.count; i++) {
        const Profile *profile = &roles->profiles.items[i];
        ColumnList *list = list_for(roles, mapping, profile);
        if (!list || profile->constant || columns_contain(&mapped, profile->column))
            continue;
        PUSH(run, *list, profile->column);
        if (is_doubtful_replicate(roles, mapping, profile))
            PUSH(run, doubtful, profile->column);
    }
    /* Seeds beside samples get a warning of their own, which --pool would silence. */
    if (!doubtful.count || (mapping->seeds.count && mapping->samples.count && !mapping->unit))
        return;
    const Strings names = columns_names(run, &doubtful);
    columns_add_all(run, &mapping->pooled, &doubtful);
    spec_set(run, spec, "pool", list_join(run, &names), ORIGIN_GUESS);
}
