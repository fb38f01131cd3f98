/* A large table's structure shows as well in a part of its rows. */
#include "base/numeric/numeric.h"
#include "base/parallel.h"
#include "guess/keys.h"

/* A table is thinned to some values of its finest key, but to no fewer than these. */
enum { KEPT_ROWS = 50000, KEPT_VALUES = 100 };

/* With fewer samples, the picked ones would be much of the table. Ids with fewer rows each, on
 * average, number rows and not samples. */
enum { PICKED_SAMPLES = 128, FEWEST_SAMPLES = 3 * PICKED_SAMPLES, ROWS_PER_SAMPLE = 4 };

typedef struct {
    const Codes *codes;
    const bool *is_marked;
    Rows *found; /* by each part */
} Search;

static void find_marked(Run *run, void *context, Stretch rows) {
    const Search search = *(const Search *)context;
    Rows found = {0};
    Code batch[CODE_BATCH];
    for (size_t first = rows.first; first < rows.end; first += CODE_BATCH) {
        const size_t length = size_min(CODE_BATCH, rows.end - first);
        codes_read(search.codes, first, length, batch);
        for (size_t i = 0; i < length; i++)
            if (search.is_marked[batch[i]])
                PUSH(run, found, (Row)(first + i));
    }
    search.found[rows.part] = found;
}

/* The rows whose code is marked. */
static Table *take_marked(Run *run, const Table *table, const Column *column,
                          const bool *is_marked) {
    const size_t parts = parallel_parts(run, table->rows);
    Search search = {&column->codes, is_marked, NEW_ARRAY(run, Rows, parts)};
    parallel_stretches(run, column->codes.count, parts, find_marked, &search);
    Rows rows = search.found[0];
    for (size_t part = 1; part < parts; part++)
        FOR_EACH(const Row, row, search.found[part])
            PUSH(run, rows, *row);
    Table *taken = table_take(run, table, rows.items, rows.count);
    run_release(run, rows.items);
    return taken;
}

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

const Table *fewer_rows(const Model *model) {
    const size_t rows = model->table->rows;
    const Profile *key = rows > LARGE_ROWS ? finest_key(model) : NULL;
    const size_t stride = key ? size_min(key->distinct / KEPT_VALUES, rows / KEPT_ROWS) : 0;
    if (stride <= 2)
        return NULL;
    bool *is_kept = NEW_ARRAY(model->run, bool, key->column->dictionary->spellings.count);
    for (size_t code = 0; code < key->column->dictionary->spellings.count; code++)
        is_kept[code] = hash_mix(code) % stride == 0;
    const Table *thin = take_marked(model->run, model->table, key->column, is_kept);
    return thin->rows ? thin : NULL;
}

static ProfileList same_columns(const Model *model, const ProfileList *list) {
    ProfileList same = {0};
    FOR_EACH(Profile *const, profile, *list)
        PUSH(model->run, same, model_profile(model, (*profile)->column));
    return same;
}

/* A rerun of a few samples may lie wholly among the other rows. */
static bool any_repeat(const Model *model, const Table *all) {
    ColumnList columns = {0};
    FOR_EACH(Profile *const, key, model->keys)
        PUSH(model->run, columns, table_exact(all, (*key)->column->name));
    FOR_EACH(Profile *const, replicate, model->replicates)
        PUSH(model->run, columns, table_exact(all, (*replicate)->column->name));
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
    const bool each_matters = is_condition(some) || some->constant ||
                              (some->role == COLUMN_REPLICATE && some->distinct <= TRACKED_LABELS);
    return each_matters && some->distinct < all->dictionary->spellings.count &&
           some->distinct < groups_count(run, &(ColumnList){&all, 1, 1}, column_length(all));
}

bool extend_to_all_rows(Model *model, const Table *all, const char *ids) {
    const Profile *samples = model_exact(model, ids);
    if (samples->role != COLUMN_REPLICATE || !recurs(samples) ||
        model->table->columns.count != all->columns.count)
        return false;
    /* Beside more samples of another kind, as token_id is beside prompt_id, the ids cut across. */
    FOR_EACH(Profile *const, other, model->replicates)
        if ((*other)->name == NAME_SAMPLE && (*other)->distinct > samples->distinct)
            return false;
    for (size_t i = 0; i < all->columns.count; i++)
        if (lacks_values(model->run, &model->profiles.items[i], all->columns.items[i]))
            return false;
    model->all_rows = all;
    model->has_repeats = model->has_repeats || any_repeat(model, all);
    return true;
}

/* The samples with the lowest hashes, which do not depend on the order of the rows. */
static const bool *pick_ids(Run *run, const Dictionary *ids) {
    const size_t count = ids->spellings.count;
    double *hashes = NEW_ARRAY(run, double, count);
    for (size_t i = 0; i < count; i++)
        hashes[i] = (double)spelling_hash(&ids->spellings.items[i]);
    select_rank(hashes, count, PICKED_SAMPLES - 1);
    bool *is_picked = NEW_ARRAY(run, bool, count);
    for (size_t i = 0; i < count; i++)
        is_picked[i] =
            (double)spelling_hash(&ids->spellings.items[i]) <= hashes[PICKED_SAMPLES - 1];
    run_release(run, hashes);
    return is_picked;
}

const Column *table_find_sample_ids(const Table *table) {
    if (table->rows_read <= LARGE_ROWS)
        return NULL;
    const Column *texts = NULL;
    for (size_t i = 0; i < table->columns.count; i++) {
        const Column *column = table->columns.items[i];
        const size_t count = column->dictionary->spellings.count;
        if (column->plain || count < FEWEST_SAMPLES || count > table->rows_read / ROWS_PER_SAMPLE ||
            name_kind(column->name) != NAME_SAMPLE)
            continue;
        if (!column_is_mostly_text(column))
            return column;
        texts = texts ? texts : column;
    }
    return texts;
}

static void forget_other_spellings(Run *run, Column *column) {
    const Spelling *old = column->dictionary->spellings.items;
    Groups values = groups_by_one(run, column);
    column->dictionary = dictionary_create(run);
    FOR_EACH(const Row, row, values.first_rows) {
        const Spelling *spelling = &old[codes_at(&column->codes, *row)];
        dictionary_add(run, column->dictionary, (Slice){spelling->text, spelling->length},
                       spelling->cell);
    }
    codes_release(run, &column->codes);
    column->codes = values.of_row;
}

Table *table_pick_samples(Run *run, const Table *table, const Column *ids) {
    Table *picked = take_marked(run, table, ids, pick_ids(run, ids->dictionary));
    for (size_t i = 0; i < picked->columns.count; i++) {
        Column *column = picked->columns.items[i];
        if (column->plain)
            continue;
        forget_other_spellings(run, column);
        /* A number for each row is plain only if enough rows were read, which must not matter. */
        if (column->dictionary->spellings.count == picked->rows && !column_is_mostly_text(column))
            column_turn_plain(run, column);
    }
    return picked;
}
