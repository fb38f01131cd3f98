/* Other ways to read the numbers of a table. */
#include "guess/json/path.h"

enum { FEWEST_LIKE_NAMES = 3, COMPARED_NAMES = 64 };

static TablePath copy_of(Run *run, const TablePath *path) {
    TablePath copy = *path;
    copy.levels = (Levels){0};
    FOR_EACH(const Level, level, path->levels)
        PUSH(run, copy.levels, *level);
    return copy;
}

static bool begins_alike(const char *a, const char *b) {
    const Words one = words_of(slice_of(a)), other = words_of(slice_of(b));
    return one.count > 1 && other.count > 1 && slice_equal(one.items[0], other.items[0]) &&
           words_at(&one, 0, MEASURE_WORDS);
}

/* One level further, to the numbers in its records; with `like`, to those that begin as it does. */
static TablePath down_to_numbers(Run *run, const TablePath *path, const char *like) {
    TablePath copy = copy_of(run, path);
    copy.end = path->layout == LAYOUT_RECORDS ? path_rows(path)->child : path->end;
    copy.depth = copy.levels.count;
    copy.layout = LAYOUT_VALUES;
    copy.is_recast = true;
    Level level = {LEVEL_WORDS, .parent = copy.end, .keys = dictionary_create(run)};
    FOR_EACH_CHILD(member, copy.end) {
        if (!cJSON_IsNumber(member) || (like && !begins_alike(like, member->string)))
            continue;
        dictionary_intern(run, level.keys, slice_of(member->string));
        level.child = level.child ? level.child : member;
    }
    copy.rows *= level.keys->spellings.count;
    PUSH(run, copy.levels, level);
    return copy;
}

/* auc_probe, auc_entropy and auc_length are one measure of three things. */
static void add_like_names(Run *run, TablePaths *paths, const TablePath *path) {
    const cJSON *member = path->end->child;
    for (size_t i = 0; member && i < COMPARED_NAMES; i++, member = member->next) {
        if (!cJSON_IsNumber(member) || !member->next ||
            !begins_alike(member->string, member->string))
            continue;
        const TablePath like = down_to_numbers(run, path, member->string);
        if (path_rows(&like)->keys->spellings.count >= FEWEST_LIKE_NAMES) {
            PUSH(run, *paths, like);
            return;
        }
    }
}

/* The scalars that stand beside a document's tables. */
static void add_own_row(Run *run, TablePaths *paths, const TablePath *path) {
    TablePath own = copy_of(run, path);
    Level level = {LEVEL_WORDS, .parent = path->end, .keys = dictionary_create(run),
                   .makes_columns = true};
    FOR_EACH_CHILD(member, path->end)
        if (!json_is_container(member) || json_is_pair(member))
            dictionary_intern(run, level.keys, slice_of(member->string));
    PUSH(run, own.levels, level);
    if (level.keys->spellings.count)
        PUSH(run, *paths, own);
}

/* Matrices called mean and std, or acc and loss, are columns and no conditions. */
static void add_side_by_side(Run *run, TablePaths *paths, const TablePath *path) {
    for (size_t at = path->depth; at-- > 0;) {
        const Level *level = &path->levels.items[at];
        if (!level_is_words(level) || at + 1 == path->depth ||
            !(names_metrics(level->parent) || names_a_column(level)))
            continue;
        TablePath copy = copy_of(run, path);
        copy.levels.items[at].makes_columns = true;
        copy.rows = size_max(1, copy.rows / level->keys->spellings.count);
        PUSH(run, *paths, copy);
        return;
    }
}

static void add_matrix_readings(Run *run, TablePaths *paths, const TablePath *path) {
    static const char *const readings[] = {"row,column", "sample,layer", "layer,sample"};
    const Level *rows = path_rows(path);
    const bool is_matrix = level_is_axis(rows) && level_is_axis(path_above(path));
    for (size_t i = 0; is_matrix && i < COUNT_OF(readings); i++) {
        const Level *layers = str_starts(readings[i], "layer") ? rows - 1 : rows;
        if (strstr(readings[i], "layer") && json_count(layers->parent) > MOST_LAYERS)
            continue;
        TablePath copy = copy_of(run, path);
        copy.axes = readings[i];
        copy.is_recast = true;
        PUSH(run, *paths, copy);
    }
}

static bool part_matches(Run *run, const char *part, const char *key) {
    if (!strchr(part, '*'))
        return str_equal(part, key);
    const Pattern glob = pattern_parse(run, part, STAR_MATCHES_ANYTHING);
    return pattern_match(run, &glob, key);
}

/* With `dotted`, as one of the keys in a path such as probe.acc. */
static bool is_named(Run *run, const char *key, const Strings *wanted, bool dotted) {
    FOR_EACH(const char *, name, *wanted) {
        const Strings parts = dotted ? str_split(run, *name, '.') : (Strings){name, 1};
        for (size_t i = 0; i < parts.count && dotted == (parts.count > 1); i++)
            if (part_matches(run, parts.items[i], key))
                return true;
    }
    return false;
}

/* Keys that the options name become columns, wherever on the way they stand. */
static void add_named(Run *run, TablePaths *paths, const TablePath *path, const Strings *wanted,
                      bool dotted) {
    TablePath copy = copy_of(run, path);
    bool is_found = false;
    for (size_t at = copy.levels.count; at-- > 0 && (dotted || !is_found);) {
        Level *level = &copy.levels.items[at];
        if (level->kind != LEVEL_WORDS)
            continue;
        Dictionary *named = dictionary_create(run);
        FOR_EACH(const Spelling, key, level->keys->spellings)
            if (is_named(run, key->text, wanted, dotted))
                dictionary_intern(run, named, slice_of(key->text));
        if (!named->spellings.count)
            continue;
        copy.rows = size_max(1, copy.rows / level->keys->spellings.count);
        level->keys = named;
        /* A number in a record is a column already. */
        is_found |= at < copy.depth;
        level->makes_columns = dotted || is_found;
        if (!level->makes_columns)
            return;
    }
    copy.is_recast = true;
    if (is_found)
        PUSH(run, *paths, copy);
}

/* A header has no result, and shares no key with the other records but a tag for its kind. */
static bool starts_with_header(const cJSON *list) {
    const cJSON *first = list->child;
    if (!cJSON_IsArray(list) || !cJSON_IsObject(first) || !first->next || !first->next->next)
        return false;
    FOR_EACH_CHILD(member, first) {
        if (means_measure(name_kind(member->string)))
            return false;
        const bool is_tag = word_listed(slice_of(member->string), TAG_WORDS);
        for (const cJSON *other = first->next; other && !is_tag; other = other->next)
            if (json_member(other, member->string))
                return false;
    }
    return true;
}

static void leave_out_header(Run *run, TablePaths *paths, const cJSON *header) {
    for (size_t i = 0, found = paths->count; i < found; i++) {
        TablePath *path = &paths->items[i];
        path->has_header = path->levels.count && path->levels.items->child == header;
        path->skips_header = !path->has_header;
        if (path->depth || path->layout != LAYOUT_RECORDS || !path->has_header)
            continue;
        TablePath rest = copy_of(run, path);
        rest.levels.items->child = header->next;
        rest.has_header = false;
        rest.skips_header = true;
        PUSH(run, *paths, rest);
    }
}

void paths_recast(Run *run, TablePaths *paths, const cJSON *root, const Strings *wanted) {
    if (starts_with_header(root))
        leave_out_header(run, paths, root->child);
    for (size_t i = 0, found = paths->count; i < found; i++) {
        const TablePath path = paths->items[i];
        const bool is_record = path.layout == LAYOUT_ROW && cJSON_IsObject(path.end);
        if (path_is_whole_tree(&path))
            add_own_row(run, paths, &path);
        if (is_record && level_kind(path.end) == LEVEL_WORDS)
            add_like_names(run, paths, &path);
        if (path.layout == LAYOUT_VALUES) {
            add_side_by_side(run, paths, &path);
            add_matrix_readings(run, paths, &path);
        }
        if (!wanted->count ||
            !(is_record || path.layout == LAYOUT_RECORDS || path.layout == LAYOUT_VALUES))
            continue;
        const TablePath values =
            path.layout == LAYOUT_VALUES ? path : down_to_numbers(run, &path, NULL);
        for (int dotted = 0; values.rows && dotted <= 1; dotted++)
            add_named(run, paths, &values, wanted, dotted);
    }
}
