/* A large table's structure shows as well in the rows of a few of its samples. */
#include "infer/keys.h"

enum { LARGE_ROWS = 200000, KEPT_ROWS = 50000, KEPT_VALUES = 100 };

static const Profile *finest_key(const Model *model) {
    const Profile *finest = NULL;
    for (size_t i = 0; i < model->profiles.count; i++) {
        const Profile *profile = &model->profiles.items[i];
        const bool could_be_key =
            profile->given ||
            (profile->role == COLUMN_OPEN && (!profile->numeric || kind_is_key(profile->name) ||
                                              str_starts(profile->column->name, "key")));
        if (could_be_key && !profile->column->plain &&
            2 * profile->singletons < profile->distinct &&
            (!finest || profile->distinct > finest->distinct))
            finest = profile;
    }
    return finest;
}

static Table *thinned(const Model *model, const Profile *key, Code stride) {
    Run *run = model->run;
    const Codes *codes = &key->column->codes;
    bool *is_kept = NEW_ARRAY(run, bool, key->column->dictionary->spellings.count);
    for (size_t code = 0; code < key->column->dictionary->spellings.count; code++)
        is_kept[code] = hash_mix(code) % stride == 0;
    Rows rows = {0};
    Code batch[CODE_BATCH];
    for (size_t first = 0; first < codes->count; first += CODE_BATCH) {
        const size_t length = size_min(CODE_BATCH, codes->count - first);
        codes_read(codes, first, length, batch);
        for (size_t i = 0; i < length; i++)
            if (is_kept[batch[i]])
                PUSH(run, rows, (Row)(first + i));
    }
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
    /* A rerun of a few samples may lie wholly among the other rows. */
    ColumnList all = profiles_columns(model->run, &model->keys);
    const ColumnList replicates = profiles_columns(model->run, &model->replicates);
    columns_add_all(model->run, &all, &replicates);
    model->has_repeats =
        thin.has_repeats || groups_any_repeat(model->run, &all, model->table->rows);
    return true;
}
