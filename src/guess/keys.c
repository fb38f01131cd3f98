/* The fewest discrete columns that tell the rows apart. */
#include "guess/keys.h"

/* The shares of all pairs of a group and a value that a column must have, to recur in each. */
static const double FULL_COVER = 0.8, HALF_COVER = 0.5, SOME_COVER = 0.25;

/* The order in which columns may prove to be keys. Replicates come early, so that what they settle
 * is no key; the file's name comes late, as a column that says the same says it better. */
typedef enum {
    PRIORITY_NEVER,
    PRIORITY_GIVEN,
    PRIORITY_MODEL,
    PRIORITY_POSITION,
    PRIORITY_REPLICATE,
    PRIORITY_LABEL, /* words, or numbers under the name of a key */
    PRIORITY_NUMBER,
    PRIORITY_FILE,
    PRIORITY_ROW
} KeyPriority;

typedef struct {
    Profile *profile;
    KeyPriority priority;
} Candidate;

typedef struct {
    Model *model;
    ARRAY(Candidate) keys;
    Groups groups;                   /* by those keys */
    const Profile *coarsest_samples; /* of the replicates with many values that recur; or NULL */
    bool has_position;               /* some layer or step varies */
    bool has_ids;                    /* some replicate is nearly unique, which proves nothing */
    bool has_sweep;                  /* some setting has a value for each row */
} KeySearch;

static KeyPriority replicate_priority(const KeySearch *search, const Profile *profile) {
    if (!recurs(profile))
        return profile->given ? PRIORITY_ROW : PRIORITY_NEVER;
    /* Beside prompt_id, a column of answers differs between methods by chance. If it came first,
     * the method would seem to tell no further rows apart. */
    const bool may_hold_answers = !profile->given && !means_key(profile->name) &&
                                  search->coarsest_samples && profile != search->coarsest_samples;
    return may_hold_answers ? PRIORITY_ROW : PRIORITY_REPLICATE;
}

static KeyPriority priority_of(const KeySearch *search, const Profile *profile) {
    const Model *model = search->model;
    const NameKind name = profile->name;
    const bool names_rows = profile->distinct == model->table->rows && search->has_position,
               is_duration = name == NAME_TIME && profile->numeric;
    if (profile->role == COLUMN_REPLICATE)
        return replicate_priority(search, profile);
    if (profile->given ||
        profile == model_find(model, model->settings->transform.baseline.column) ||
        profile == model_find(model, model->settings->panel.stat.test.partner.column))
        return PRIORITY_GIVEN;
    if (name == NAME_MODEL)
        return names_rows ? PRIORITY_ROW : PRIORITY_MODEL;
    if ((means_position(name) && !is_duration) || name == NAME_DEPTH_MEASURE)
        return PRIORITY_POSITION;
    if (is_file_column(profile))
        return PRIORITY_FILE;
    if (!profile->numeric && name != NAME_CONDITION && name != NAME_INDEX)
        return names_rows ? PRIORITY_ROW : PRIORITY_LABEL;
    const bool is_measure =
        means_main_measure(name) && !(name == NAME_RESULT && is_binary(profile));
    if (profile->column->plain || is_measure || name == NAME_TIMESTAMP)
        return PRIORITY_NEVER;
    if (name == NAME_ROW_INDEX)
        return PRIORITY_ROW;
    return means_key(name) && !is_duration ? PRIORITY_LABEL : PRIORITY_NUMBER;
}

/* Of columns that say the same, a dose is the best key. But words name a feature better than its
 * number does, and an arm better than a setting that only some arms have. */
static int how_telling(const Profile *profile) {
    enum { TOKENS, ARBITRARY_NUMBERS, WORDS, NAMED_WORDS, DOSES };
    if (profile->numeric)
        return profile->missing || is_unordered_index(profile) ? ARBITRARY_NUMBERS : DOSES;
    if (name_holds_tokens(profile->column->name) || labels_are_numbered(profile))
        return TOKENS;
    return means_key(profile->name) ? NAMED_WORDS : WORDS;
}

/* Fewest values first, so that a run's name meets the columns it is made of. */
static int compare_candidates(const void *left, const void *right) {
    const Candidate *a = left, *b = right;
    const Profile *one = a->profile, *other = b->profile;
    if (a->priority != b->priority)
        return a->priority < b->priority ? -1 : 1;
    if (a->priority == PRIORITY_POSITION && one->name != other->name)
        return one->name < other->name ? -1 : 1;
    if (one->distinct != other->distinct)
        return one->distinct < other->distinct ? -1 : 1;
    if (how_telling(one) != how_telling(other))
        return how_telling(other) - how_telling(one);
    return strcmp(one->column->name, other->column->name);
}

/* Whether each value has about as many rows in one group as in the next, as a designed factor has
 * and a measurement that happens to recur has not. With `as_one`, all values must have as many. */
static bool is_balanced(Run *run, const Groups *split, const Profile *profile, bool as_one) {
    const Column *column = profile->column;
    Row *sizes = groups_sizes(run, split);
    Row *most = NEW_ARRAY(run, Row, column->dictionary->spellings.count);
    size_t agreeing = 0;
    for (size_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < split->first_rows.count; i++) {
            const Code value = as_one ? 0 : codes_at(&column->codes, split->first_rows.items[i]);
            most[value] = (Row)size_max(most[value], sizes[i]);
            agreeing += pass && sizes[i] >= FULL_COVER * most[value];
        }
    }
    run_release(run, sizes);
    return (double)agreeing >= FULL_COVER * (double)split->first_rows.count;
}

/* A column that splits the groups further, and how fully its values recur in them. */
typedef struct {
    Candidate candidate;
    Groups groups;
    bool is_first; /* there was one group */
    double cover;
} Finer;

/* Among samples that each have a row, text is a class if it has a few well-filled values. Beside
 * a better class it must also be named like one, or be balanced. */
static bool text_is_key(const KeySearch *search, const Finer *finer) {
    const Model *model = search->model;
    const Profile *profile = finer->candidate.profile, *file = model_exact(model, "file");
    const size_t rows = model->table->rows;
    if (profile->distinct == rows)
        return rows <= MANY_LABELS ||
               (search->has_position ? profile->name == NAME_INDEX : !search->has_ids);
    if (2 * profile->missing > rows && profile->singletons == profile->texts) /* a remark */
        return false;
    if (!search->has_ids ||
        ((search->has_position || search->coarsest_samples) && finer->cover >= SOME_COVER))
        return true;
    const bool has_rival = search->keys.count || (file && !file->constant);
    return is_well_filled(profile, rows) && 4 * profile->missing < rows &&
           (profile->name == NAME_CONDITION || profile->name == NAME_INDEX || !has_rival ||
            is_balanced(model->run, &finer->groups, profile, true));
}

/* Whether a number with no telling name was set by design, and does not just happen to recur. */
static bool is_designed(const KeySearch *search, const Finer *finer) {
    const Profile *profile = finer->candidate.profile;
    if (finer->is_first && search->has_sweep)
        return false;
    /* Among samples, the first yes or no is their class. */
    const bool is_first_flag = finer->is_first || (search->has_ids && search->keys.count == 1 &&
                                                   !is_binary(search->keys.items[0].profile));
    if (is_binary(profile) && is_first_flag && profile->name != NAME_DIAGNOSTIC &&
        !search->has_position)
        return true;
    const bool parts_all_rows = finer->groups.first_rows.count == search->model->table->rows;
    if (profile->name != NAME_RESULT &&
        is_balanced(search->model->run, &finer->groups, profile, finer->is_first))
        return finer->cover >= (parts_all_rows ? SOME_COVER : HALF_COVER);
    /* A right-or-wrong outcome also recurs at every layer, but not in equal numbers. */
    return profile->name == NAME_OTHER && profile->whole && !finer->is_first &&
           !is_binary(profile) && finer->cover >= FULL_COVER && profile->distinct <= FEW_LABELS;
}

static bool is_key(const KeySearch *search, const Finer *finer) {
    const Profile *profile = finer->candidate.profile;
    const KeyPriority priority = finer->candidate.priority;
    /* An epoch that only some lines of a log state is no second axis. */
    if (priority == PRIORITY_POSITION && !means_layer(profile->name) && profile->missing &&
        !finer->is_first)
        return finer->cover >= SOME_COVER;
    /* Where the answer stood in each sample is a condition only if someone set it. */
    if (profile->name == NAME_INDEX && profile->numeric && !profile->given && search->has_ids &&
        !search->has_position && name_is_token_position(profile->column->name))
        return is_balanced(search->model->run, &finer->groups, profile, true);
    if (priority <= PRIORITY_REPLICATE || priority == PRIORITY_FILE || profile->given ||
        (profile->name == NAME_INDEX && profile->numeric && profile->whole))
        return true;
    if (!profile->numeric)
        return text_is_key(search, finer);
    if (priority == PRIORITY_ROW)
        return recurs(profile);
    const bool is_shared = finer->is_first || profile->distinct == 2 ||
                           finer->groups.first_rows.count >= 2 * profile->distinct;
    if (!recurs(profile) || !is_shared || !has_other_numbers(search->model, profile))
        return false;
    if (profile->name == NAME_CONDITION)
        return profile->distinct <= MANY_LABELS;
    return priority == PRIORITY_LABEL ? finer->is_first || finer->cover >= SOME_COVER
                                      : is_designed(search, finer);
}

static ColumnList key_columns(const KeySearch *search, const Profile *except) {
    ColumnList columns = {0};
    FOR_EACH(const Candidate, key, search->keys)
        if (key->profile != except)
            PUSH(search->model->run, columns, key->profile->column);
    return columns;
}

/* Files that hold different layers are still different things, unless they differ only in what
 * other keys, or their seeds, say already. */
static bool says_more(const KeySearch *search, const Profile *file) {
    Run *run = search->model->run;
    ColumnList others = key_columns(search, NULL), settled = {0};
    FOR_EACH(const Profile, profile, search->model->profiles)
        if (profile->name == NAME_SEED)
            columns_add(run, &others, profile->column);
    Groups files = groups_by_one(run, file->column);
    for (size_t i = 0; i < others.count; i++)
        if (!groups_vary(run, &files, others.items[i], NULL))
            PUSH(run, settled, others.items[i]);
    groups_release(run, &files);
    return groups_count(run, &settled, search->model->table->rows) < file->distinct;
}

/* Two runs that were logged at different steps share no point, yet each starts from the beginning.
 * A phase such as "early" and "late" does not. */
static bool starts_anew(const KeySearch *search, const Profile *label) {
    const Profile *axis = search->keys.count == 1 ? search->keys.items[0].profile : NULL;
    if (!axis || !axis->numeric || label->numeric || label->singletons ||
        name_holds_tokens(label->column->name) || label->distinct > MANY_LABELS)
        return false;
    if (label->name == NAME_CONDITION && !means_layer(axis->name))
        return true;
    size_t starts = 1;
    for (size_t row = 1; row < search->model->table->rows; row++)
        if (column_key(label->column, row) != column_key(label->column, row - 1) &&
            (++starts > label->distinct || !(number_in(axis, row) < number_in(axis, row - 1))))
            return false;
    return true;
}

static void consider(KeySearch *search, Candidate candidate) {
    Run *run = search->model->run;
    const Profile *profile = candidate.profile;
    const size_t before = search->groups.first_rows.count;
    if (candidate.priority == PRIORITY_FILE && !says_more(search, profile))
        return;
    if (!groups_vary(run, &search->groups, profile->column, NULL)) {
        if (candidate.priority == PRIORITY_GIVEN || candidate.priority == PRIORITY_FILE ||
            (profile->role == COLUMN_OPEN && starts_anew(search, profile)))
            PUSH(run, search->keys, candidate);
        return;
    }
    const Groups groups =
        groups_refine(run, &search->groups, &(ColumnList){&candidate.profile->column, 1, 1});
    const double cover = (double)groups.first_rows.count / (double)(before * profile->distinct);
    Finer finer = {candidate, groups, before == 1, cover};
    const bool keeps = is_key(search, &finer);
    groups_release(run, keeps ? &search->groups : &finer.groups);
    if (keeps) {
        search->groups = finer.groups;
        PUSH(run, search->keys, candidate);
    }
}

/* A key that later ones settle only groups their values, as a size does the models. */
static void drop_settled(KeySearch *search) {
    size_t end = search->keys.count;
    while (end && search->keys.items[end - 1].priority == PRIORITY_ROW)
        end--;
    for (size_t i = end ? end - 1 : 0;
         i-- > 0 && search->keys.items[i].priority >= PRIORITY_LABEL;) {
        const ColumnList others = key_columns(search, search->keys.items[i].profile);
        if (groups_count(search->model->run, &others, search->model->table->rows) ==
            search->groups.first_rows.count)
            memmove(search->keys.items + i, search->keys.items + i + 1,
                    (--search->keys.count - i) * sizeof(Candidate));
    }
}

static void search_keys(KeySearch *search) {
    Model *model = search->model;
    ARRAY(Candidate) queue = {0};
    FOR_EACH(const Profile, profile, model->profiles) {
        search->has_position |=
            means_position(profile->name) && !profile->constant && profile->name != NAME_TIME;
        const Profile *known = search->coarsest_samples;
        const bool holds_samples = profile->role == COLUMN_OPEN && recurs(profile) &&
                                   profile->distinct > TRACKED_LABELS &&
                                   is_replicate(model, profile);
        if (holds_samples &&
            (!known || (known->name != NAME_SAMPLE &&
                        (profile->name == NAME_SAMPLE || profile->distinct < known->distinct))))
            search->coarsest_samples = profile;
    }
    FOR_EACH(Profile, profile, model->profiles) {
        if (profile->role != COLUMN_OPEN && !profile->given)
            continue;
        profile->role = is_replicate(model, profile) ? COLUMN_REPLICATE : profile->role;
        const Candidate candidate = {profile, priority_of(search, profile)};
        search->has_ids |= profile->role == COLUMN_REPLICATE && !candidate.priority &&
                           profile->name != NAME_TIMESTAMP;
        search->has_sweep |=
            profile->name == NAME_SETTING && profile->distinct == model->table->rows;
        if (candidate.priority)
            PUSH(model->run, queue, candidate);
    }
    SORT(queue, compare_candidates);
    FOR_EACH(const Candidate, candidate, queue)
        consider(search, *candidate);
    drop_settled(search);
}

void find_keys(Model *model) {
    Run *run = model->run;
    KeySearch search = {model, .groups = groups_by(run, &(ColumnList){0}, model->table->rows)};
    search_keys(&search);
    model->has_repeats = search.groups.first_rows.count < model->table->rows;
    groups_release(run, &search.groups);
    FOR_EACH(const Candidate, found, search.keys) {
        Profile *key = found->profile;
        if (key->role != COLUMN_REPLICATE && key->role != COLUMN_MEASURE)
            key->role = is_ordered(key) ? COLUMN_AXIS : COLUMN_CONDITION;
        PUSH(run, *(key->role == COLUMN_REPLICATE ? &model->replicates : &model->keys), key);
    }
    find_missing_axis(model, search.has_ids);
    if (model->replicates.count)
        find_attributes(model);
}
