/* The fewest discrete columns that tell the rows apart, and which of them are replicates. */
#include "infer/keys.h"

#include "table/words.h"

#include <stdlib.h>

enum { FEW_VALUES = 12, MANY_VALUES = 40, WELL_FILLED = 10, HASH_LENGTH = 6, FEW_ANSWERS = 4 };

/* The shares of all pairs of a group and a value that a column must have, to recur in each. */
static const double FULL_COVER = 0.8, HALF_COVER = 0.5;

/* The order in which columns may prove to be keys. Replicates come early, so that what they settle
 * is no key; the file's name comes late, as a column that says the same says it better. */
typedef enum {
    TURN_NEVER,
    TURN_GIVEN,
    TURN_MODEL,
    TURN_POSITION,
    TURN_REPLICATE,
    TURN_NAMED,
    TURN_TEXT,
    TURN_NUMBER,
    TURN_FILE,
    TURN_ROW
} Turn;

typedef struct {
    Profile *profile;
    Turn turn;
} Candidate;

typedef struct {
    Model *model;
    ARRAY(Candidate) keys;
    Groups groups;  /* by those keys */
    bool has_ids;   /* some replicate is nearly unique, which proves nothing */
    bool has_sweep; /* some setting has a value for each row */
} KeySearch;

bool is_file_column(const Profile *profile) {
    return word_listed(slice_of(profile->column->name), "file|input_file");
}

static bool same_but_for_digits(const char *a, const char *b) {
    for (; *a || *b; a++, b++) {
        a += strspn(a, "0123456789.");
        b += strspn(b, "0123456789.");
        if (*a != *b || !*a)
            return *a == *b;
    }
    return true;
}

bool labels_are_numbered(const Profile *profile) {
    const Dictionary *labels = profile->column->dictionary;
    size_t numbered = 0;
    for (size_t i = 0; i < labels->spellings.count; i++)
        numbered +=
            same_but_for_digits(labels->spellings.items[i].text, labels->spellings.items[0].text);
    return numbered == labels->spellings.count;
}

/* run_1, a hash or "b" says nothing; zero-shot and sly-fox-22 are words. */
static bool labels_are_words(const Profile *profile) {
    const Dictionary *labels = profile->column->dictionary;
    if (profile->numeric || profile->holds_sentences || profile->distinct > FEW_VALUES ||
        labels_are_numbered(profile))
        return false;
    for (size_t i = 0; i < labels->spellings.count; i++) {
        const Spelling *label = &labels->spellings.items[i];
        const bool is_hash = label->length >= HASH_LENGTH && strpbrk(label->text, "0123456789") &&
                             !strpbrk(label->text, " _-");
        if (label->length > 1 && label->cell.kind == CELL_TEXT && !is_hash &&
            label->text[strspn(label->text, "0123456789abcdef-")])
            return true;
    }
    return false;
}

static bool is_replicate(const Model *model, const Profile *profile) {
    const NameKind name = profile->name;
    const Settings *settings = model->settings;
    if (profile->given)
        return profile->given == PLACE_UNIT;
    if (settings->transform.mink > 0 && settings->panel.stat.unit && !kind_is_measure(name) &&
        name_is_token_position(profile->column->name))
        return true;
    if (name == NAME_SEED || name == NAME_SAMPLE)
        return !labels_are_words(profile);
    return !profile->numeric && name != NAME_MODEL && !kind_is_position(name) &&
           !is_file_column(profile) &&
           (profile->holds_sentences || name == NAME_TIMESTAMP ||
            (name == NAME_TEXT && (profile->distinct > FEW_ANSWERS ||
                                   strchr(column_text(model->run, profile->column, 0), ' '))) ||
            (profile->distinct > MANY_VALUES && 2 * profile->distinct > model->table->rows));
}

static Turn turn_of(const Model *model, const Profile *profile, bool has_layer) {
    const NameKind name = profile->name;
    const char *baseline = model->settings->transform.baseline.column;
    if (profile->role == COLUMN_REPLICATE)
        return profile->given || (2 * profile->distinct <= model->table->rows &&
                                  2 * profile->singletons < profile->distinct)
                   ? TURN_REPLICATE
                   : TURN_NEVER;
    if (profile->given || (baseline && table_find(model->table, baseline) == profile->column))
        return TURN_GIVEN;
    if (name == NAME_MODEL)
        return TURN_MODEL;
    if ((kind_is_position(name) && (name != NAME_TIME || !profile->numeric)) ||
        name == NAME_DEPTH_MEASURE)
        return TURN_POSITION;
    if (is_file_column(profile))
        return TURN_FILE;
    if (!profile->numeric && profile->distinct == model->table->rows && name != NAME_CONDITION &&
        name != NAME_INDEX && has_layer)
        return TURN_ROW;
    if (!profile->numeric)
        return name == NAME_CONDITION || name == NAME_INDEX ? TURN_NAMED : TURN_TEXT;
    if (profile->column->plain ||
        (kind_is_measure(name) && name != NAME_CONTROL &&
         !(name == NAME_RESULT && is_binary(profile))) ||
        name == NAME_TIMESTAMP)
        return TURN_NEVER;
    return name == NAME_ROW_INDEX                   ? TURN_ROW
           : kind_is_key(name) && name != NAME_TIME ? TURN_NAMED
                                                    : TURN_NUMBER;
}

/* Fewest values first, so that a run's name meets the columns it is made of. */
static int compare_candidates(const void *left, const void *right) {
    const Candidate *a = left, *b = right;
    const Profile *one = a->profile, *other = b->profile;
    if (a->turn != b->turn)
        return a->turn < b->turn ? -1 : 1;
    if (a->turn == TURN_POSITION && one->name != other->name)
        return one->name < other->name ? -1 : 1;
    if (one->distinct != other->distinct)
        return one->distinct < other->distinct ? -1 : 1;
    if (one->numeric != other->numeric)
        return one->numeric ? 1 : -1;
    return strcmp(one->column->name, other->column->name);
}

bool is_well_filled(const Profile *profile, size_t units) {
    return profile->distinct <= MANY_VALUES &&
           units >= profile->distinct * (profile->distinct <= FEW_VALUES ? 2 : WELL_FILLED);
}

bool is_binary(const Profile *profile) {
    return profile->whole && profile->least == 0 && profile->most == 1 && !profile->texts;
}

/* Whether each value has about as many rows in one group as in the next, as a designed factor has
 * and a measurement that happens to recur has not. */
static bool is_balanced(Run *run, const Groups *split, const Profile *profile, bool is_first) {
    Row *sizes = groups_sizes(run, split);
    Row *usual = NEW_ARRAY(run, Row, profile->column->dictionary->spellings.count);
    size_t agreeing = 0;
    for (size_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < split->first_rows.count; i++) {
            Row *size =
                &usual[is_first ? 0
                                : codes_at(&profile->column->codes, split->first_rows.items[i])];
            *size = *size > sizes[i] ? *size : sizes[i];
            agreeing += pass && sizes[i] >= FULL_COVER * *size;
        }
    }
    run_release(run, sizes);
    return (double)agreeing >= FULL_COVER * (double)split->first_rows.count;
}

bool has_other_numbers(const Model *model, const Profile *except) {
    for (size_t i = 0; i < model->profiles.count; i++) {
        const Profile *other = &model->profiles.items[i];
        if (other != except &&
            (other->holds_lists || other->role == COLUMN_MEASURE ||
             (other->numeric && !other->given && !(is_binary(other) && is_binary(except)) &&
              ((other->role == COLUMN_OPEN && !kind_is_layer(other->name) &&
                other->name != NAME_ROW_INDEX) ||
               kind_is_measure(other->name)))))
            return true;
    }
    return false;
}

static bool has_position(const KeySearch *search) {
    for (size_t i = 0; i < search->keys.count; i++)
        if (kind_is_position(search->keys.items[i].profile->name))
            return true;
    return false;
}

/* Among samples that each have a row, text is a class if it has a few well-filled values. Beside
 * a better class it must also be named like one, or be balanced. */
static bool describes_design(const KeySearch *search, Candidate candidate, const Groups *split,
                             double cover) {
    const Profile *profile = candidate.profile;
    const size_t rows = search->model->table->rows;
    if (search->groups.first_rows.count > 1 && cover >= HALF_COVER && has_position(search))
        return true;
    const Profile *file = model_profile(search->model, table_exact(search->model->table, "file"));
    const bool has_rival = search->keys.count || (file && !file->constant);
    return is_well_filled(profile, rows) && 4 * profile->missing < rows &&
           (candidate.turn == TURN_NAMED || !has_rival ||
            is_balanced(search->model->run, split, profile, true));
}

/* Whether a column that splits the groups further is a key, and not a remark or a measurement. */
static bool qualifies(const KeySearch *search, Candidate candidate, const Groups *split) {
    const Profile *profile = candidate.profile;
    const size_t rows = search->model->table->rows, before = search->groups.first_rows.count;
    const double cover = (double)split->first_rows.count / (double)(before * profile->distinct);
    const bool recurs = 2 * profile->singletons < profile->distinct;
    /* An epoch that only some lines of a log state is no second axis. */
    if (candidate.turn == TURN_POSITION && !kind_is_layer(profile->name) && profile->missing &&
        before > 1)
        return cover >= HALF_COVER / 2;
    if (candidate.turn <= TURN_REPLICATE || candidate.turn == TURN_FILE)
        return true;
    if (candidate.turn == TURN_ROW && profile->numeric)
        return recurs;
    if (!profile->numeric && profile->distinct == rows)
        return rows <= MANY_VALUES ||
               (has_position(search) ? profile->name == NAME_INDEX : !search->has_ids);
    if (!profile->numeric)
        return !(2 * profile->missing > rows && profile->singletons == profile->texts) &&
               (!search->has_ids || describes_design(search, candidate, split, cover));
    if (profile->name == NAME_INDEX && profile->whole)
        return true;
    if (!has_other_numbers(search->model, profile) || !recurs ||
        (before > 1 && split->first_rows.count < 2 * profile->distinct && profile->distinct > 2))
        return false;
    if (profile->name == NAME_CONDITION)
        return profile->distinct <= MANY_VALUES;
    if (candidate.turn == TURN_NAMED)
        return before == 1 || cover >= HALF_COVER / 2;
    if (before == 1 && search->has_sweep)
        return false;
    /* Among samples, the first yes or no is their class. */
    if (is_binary(profile) && profile->name != NAME_DIAGNOSTIC && !has_position(search) &&
        (before == 1 ||
         (search->has_ids && search->keys.count == 1 && !is_binary(search->keys.items[0].profile))))
        return true;
    if (profile->name == NAME_RESULT)
        return false;
    if (is_balanced(search->model->run, split, profile, before == 1))
        return cover >= HALF_COVER / (split->first_rows.count == rows ? 2 : 1);
    /* A right-or-wrong outcome also recurs at every layer, but not in equal numbers. */
    return profile->name == NAME_OTHER && profile->whole && before > 1 && !is_binary(profile) &&
           cover >= FULL_COVER && profile->distinct <= FEW_VALUES;
}

static ColumnList key_columns(const KeySearch *search, const Profile *except) {
    ColumnList columns = {0};
    for (size_t i = 0; i < search->keys.count; i++)
        if (search->keys.items[i].profile != except)
            PUSH(search->model->run, columns, search->keys.items[i].profile->column);
    return columns;
}

/* Files that hold different layers are still different things, unless they differ only in what
 * other keys, or their seeds, say already. */
static bool says_more(const KeySearch *search, const Profile *file) {
    Run *run = search->model->run;
    const Profiles *profiles = &search->model->profiles;
    ColumnList others = key_columns(search, NULL), settled = {0};
    for (size_t i = 0; i < profiles->count; i++)
        if (profiles->items[i].name == NAME_SEED)
            columns_add(run, &others, profiles->items[i].column);
    Groups files = groups_by_one(run, file->column);
    for (size_t i = 0; i < others.count; i++)
        if (!groups_vary(run, &files, others.items[i], NULL))
            PUSH(run, settled, others.items[i]);
    groups_release(run, &files);
    return groups_count(run, &settled, search->model->table->rows) < file->distinct;
}

/* Words name a feature better than its number does, and an arm better than a setting that only
 * some arms have. */
static void prefer_words(KeySearch *search, Candidate words) {
    const Profile *text = words.profile;
    for (size_t i = 0; i < search->keys.count && !text->numeric && !labels_are_numbered(text) &&
                       !name_holds_tokens(text->column->name);
         i++) {
        const Profile *key = search->keys.items[i].profile;
        if (search->keys.items[i].turn == TURN_NAMED && key->numeric &&
            key->distinct == text->distinct && key->distinct <= FEW_VALUES &&
            (key->missing ||
             (key->name == NAME_INDEX && !name_is_token_position(key->column->name))) &&
            !groups_vary_by(search->model->run, &(ColumnList){&words.profile->column, 1, 1},
                            key->column)) {
            search->keys.items[i] = words;
            return;
        }
    }
}

static void consider(KeySearch *search, Candidate candidate) {
    Run *run = search->model->run;
    const Column *column = candidate.profile->column;
    if (candidate.turn == TURN_FILE && !says_more(search, candidate.profile))
        return;
    if (!groups_vary(run, &search->groups, column, NULL)) {
        if (candidate.turn == TURN_GIVEN || candidate.turn == TURN_FILE)
            PUSH(run, search->keys, candidate);
        if (candidate.turn == TURN_TEXT)
            prefer_words(search, candidate);
        return;
    }
    Groups split = groups_refine(run, &search->groups, &(ColumnList){&column, 1, 1});
    const bool is_key = qualifies(search, candidate, &split);
    groups_release(run, is_key ? &search->groups : &split);
    if (is_key) {
        search->groups = split;
        PUSH(run, search->keys, candidate);
    }
}

/* A key that later ones settle only groups their values, as a size does the models. */
static void drop_settled(KeySearch *search) {
    const size_t rows = search->model->table->rows;
    for (size_t i = search->keys.count; i-- > 0;) {
        const Candidate key = search->keys.items[i];
        bool may_be_settled = false;
        for (size_t j = i + 1; j < search->keys.count; j++)
            may_be_settled |= search->keys.items[j].turn < TURN_ROW;
        size_t combinations = 1; /* of the others, at most */
        for (size_t j = 0; j < search->keys.count; j++)
            combinations = size_min(
                rows, combinations * (j == i ? 1 : search->keys.items[j].profile->distinct));
        if (key.turn < TURN_NAMED || !may_be_settled ||
            combinations < search->groups.first_rows.count)
            continue;
        const ColumnList others = key_columns(search, key.profile);
        if (groups_count(search->model->run, &others, rows) < search->groups.first_rows.count)
            continue;
        memmove(search->keys.items + i, search->keys.items + i + 1,
                (--search->keys.count - i) * sizeof key);
    }
}

bool is_ordered(const Profile *profile) {
    const NameKind name = profile->name;
    if (!profile->numeric)
        return kind_is_position(name) || name == NAME_TIMESTAMP ||
               (name != NAME_CONDITION && !is_file_column(profile) && profile->distinct > 2 &&
                labels_are_numbered(profile));
    return kind_is_position(name) ||
           (name != NAME_MODEL && name != NAME_CONDITION && !profile->missing &&
            !(is_binary(profile) && name != NAME_INDEX && name != NAME_ROW_INDEX &&
              name != NAME_SETTING));
}

void find_keys(Model *model) {
    Run *run = model->run;
    KeySearch search = {model, .groups = groups_by(run, &(ColumnList){0}, model->table->rows)};
    ARRAY(Candidate) queue = {0};
    bool has_layer = false;
    for (size_t i = 0; i < model->profiles.count; i++)
        has_layer |=
            kind_is_position(model->profiles.items[i].name) && !model->profiles.items[i].constant;
    for (size_t i = 0; i < model->profiles.count; i++) {
        Profile *profile = &model->profiles.items[i];
        if (profile->role != COLUMN_OPEN && !profile->given)
            continue;
        profile->role = is_replicate(model, profile) ? COLUMN_REPLICATE : profile->role;
        const Candidate candidate = {profile, turn_of(model, profile, has_layer)};
        search.has_ids |=
            profile->role == COLUMN_REPLICATE && !candidate.turn && profile->name != NAME_TIMESTAMP;
        search.has_sweep |=
            profile->name == NAME_SETTING && profile->distinct == model->table->rows;
        if (candidate.turn)
            PUSH(run, queue, candidate);
    }
    if (queue.count)
        qsort(queue.items, queue.count, sizeof *queue.items, compare_candidates);
    for (size_t i = 0; i < queue.count; i++)
        consider(&search, queue.items[i]);
    drop_settled(&search);
    model->has_repeats = search.groups.first_rows.count < model->table->rows;
    groups_release(run, &search.groups);

    for (size_t i = 0; i < search.keys.count; i++) {
        Profile *key = search.keys.items[i].profile;
        if (key->role == COLUMN_REPLICATE || key->given == PLACE_POOLED) {
            key->role = COLUMN_REPLICATE;
            PUSH(run, model->replicates, key);
        } else {
            key->role = key->role == COLUMN_MEASURE ? COLUMN_MEASURE
                        : is_ordered(key)           ? COLUMN_AXIS
                                                    : COLUMN_CONDITION;
            PUSH(run, model->keys, key);
        }
    }
    find_missing_axis(model, search.has_ids);
    if (model->replicates.count)
        find_attributes(model);
    for (size_t i = 0; i < model->profiles.count; i++) {
        Profile *profile = &model->profiles.items[i];
        if (profile->distinct == model->table->rows && !profile->numeric &&
            !profile->holds_sentences && !profile->given &&
            (profile->role == COLUMN_OPEN ||
             (profile->role == COLUMN_UNUSED && !profile->holds_lists)))
            PUSH(run, model->labels, profile);
    }
}
