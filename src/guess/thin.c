/* A large table's structure shows as well in a part of its rows. */
#include "guess/keys.h"

enum { KEPT_ROWS = 50000, KEPT_VALUES = 100 };

static const Profile *finest_key(const Model *model) {
    const Profile *finest = NULL;
    FOR_EACH(const Profile, profile, model->profiles) {
        const bool could_be_key =
            profile->given ||
            (profile->role == COLUMN_OPEN && (!profile->numeric || means_key(profile->name) ||
                                              str_starts(profile->column->name, "key")));
        if (could_be_key && !profile->column->plain && recurs(profile) &&
            (!finest || profile->distinct > finest->distinct))
            finest = profile;
    }
    return finest;
}

static Table *thinned(const Model *model, const Profile *key, Code stride) {
    Run *run = model->run;
    bool *is_kept = NEW_ARRAY(run, bool, key->column->dictionary->spellings.count);
    for (size_t code = 0; code < key->column->dictionary->spellings.count; code++)
        is_kept[code] = hash_mix(code) % stride == 0;
    const Rows rows = column_rows_among(run, key->column, is_kept);
    return rows.count ? table_take(run, model->table, rows.items, rows.count) : NULL;
}

static ProfileList same_columns(const Model *model, const ProfileList *list) {
    ProfileList same = {0};
    for (size_t i = 0; i < list->count; i++)
        PUSH(model->run, same, model_profile(model, list->items[i]->column));
    return same;
}

const Table *fewer_rows(const Model *model) {
    const size_t rows = model->table->rows;
    const Profile *key = rows > LARGE_ROWS ? finest_key(model) : NULL;
    const size_t stride = key ? size_min(key->distinct / KEPT_VALUES, rows / KEPT_ROWS) : 0;
    return stride > 2 ? thinned(model, key, (Code)stride) : NULL;
}

/* A rerun of a few samples may lie wholly among the other rows. */
static bool any_repeat(const Model *model, const Table *all) {
    const ProfileList *const lists[] = {&model->keys, &model->replicates};
    ColumnList columns = {0};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (size_t j = 0; j < lists[i]->count; j++)
            PUSH(model->run, columns, table_exact(all, lists[i]->items[j]->column->name));
    return groups_any_repeat(model->run, &columns, all->rows);
}

bool adopt_roles(Model *model, Model thin) {
    /* A condition with a value that those rows lack may be a different matter. */
    for (size_t i = 0; i < model->profiles.count; i++) {
        const Profile *all = &model->profiles.items[i], *some = &thin.profiles.items[i];
        if (all->role == COLUMN_OPEN && all->distinct < KEPT_VALUES &&
            some->distinct != all->distinct)
            return false;
    }
    for (size_t i = 0; i < model->profiles.count; i++)
        model->profiles.items[i].role = thin.profiles.items[i].role;
    model->keys = same_columns(model, &thin.keys);
    model->replicates = same_columns(model, &thin.replicates);
    model->has_repeats = thin.has_repeats || any_repeat(model, model->table);
    return true;
}

static bool lacks_values(Run *run, const Profile *some, const Column *all) {
    if (all->plain)
        return !some->numbers;
    const bool each_matters = some->role == COLUMN_AXIS || some->role == COLUMN_CONDITION ||
                              some->constant ||
                              (some->role == COLUMN_REPLICATE && some->distinct <= TRACKED_LABELS);
    return each_matters && some->distinct < all->dictionary->spellings.count &&
           some->distinct < groups_count(run, &(ColumnList){&all, 1, 1}, column_length(all));
}

bool extend_to_all_rows(Model *model, const Table *all, const char *ids) {
    const Profile *samples = model_profile(model, table_exact(model->table, ids));
    if (samples->role != COLUMN_REPLICATE || !recurs(samples) ||
        model->table->columns.count != all->columns.count)
        return false;
    /* Beside more samples of another kind, as token_id is beside prompt_id, the ids cut across. */
    for (size_t i = 0; i < model->replicates.count; i++)
        if (model->replicates.items[i]->name == NAME_SAMPLE &&
            model->replicates.items[i]->distinct > samples->distinct)
            return false;
    for (size_t i = 0; i < all->columns.count; i++)
        if (lacks_values(model->run, &model->profiles.items[i], all->columns.items[i]))
            return false;
    model->all_rows = all;
    model->has_repeats = model->has_repeats || any_repeat(model, all);
    return true;
}
