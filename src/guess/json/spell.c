/* Writes a path as --select takes it. A step lists keys only where others would add rows. */
#include "guess/json/path.h"

typedef struct {
    Level level;
    Dictionary *taken, *strangers;
} Tally;

typedef struct {
    Run *run;
    const TablePath *path;
    const ReadOptions *options;
    ARRAY(Tally) tallies;
    size_t counted; /* the steps down to the last that needs a look */
    size_t asked;
    bool has_records; /* at its ends */
    bool needs_row;   /* some record would be read as several rows */
} Census;

static bool is_plain(const Level *level) {
    return level->kind == LEVEL_WORDS && level->key && !level->makes_columns;
}

static bool is_keyed_like(const cJSON *column, const cJSON *first) {
    return first && json_member(column, first->child->string) && json_is_flat(column) &&
           json_count(column) == json_count(first);
}

static bool takes(const Census *census, const Level *level, const cJSON *node, const cJSON *child) {
    const JsonLayout layout = census->path->layout;
    if (!child->string || level->kind == LEVEL_LIST)
        return true;
    if (level->keys)
        return dictionary_find(level->keys, slice_of(child->string)) != NO_CODE;
    if (level->makes_columns)
        return layout == LAYOUT_ARRAYS
                   ? child->child && cJSON_IsObject(node) && records_alike(census->path->end, node)
                   : is_keyed_like(child, json_first_keyed_column(node));
    return layout == LAYOUT_KEYED_COLUMNS ||
           is_like_row(census->path, child, census->options->keeps_lists);
}

static bool gives_rows(const Census *census, size_t at, const cJSON *node) {
    if (at == census->tallies.count)
        return true;
    const Level *level = &census->tallies.items[at].level;
    FOR_EACH_CHILD(child, node)
        if ((!is_plain(level) || str_equal(level->key, child->string)) &&
            gives_rows(census, at + 1, child))
            return true;
    return false;
}

/* A record with lists in it may be read as columns. Only the first few are checked for that. */
static bool is_surely_a_row(Census *census, const cJSON *node) {
    return cJSON_IsObject(node) &&
           (json_is_flat(node) ||
            (census->asked++ < MOST_ITEMS &&
             select_end_layout(node, census->options->keeps_lists) == LAYOUT_ROW));
}

static void count_keys(Census *census, size_t at, const cJSON *node) {
    if (at == census->tallies.count && census->has_records && !census->needs_row)
        census->needs_row = !is_surely_a_row(census, node);
    if (at >= census->counted)
        return;
    const Tally *tally = &census->tallies.items[at];
    size_t items = 0;
    FOR_EACH_CHILD(child, node) {
        if (!child->string && items++ == MOST_ITEMS)
            return;
        const bool is_taken = takes(census, &tally->level, node, child);
        if (child->string &&
            (is_taken || (!is_plain(&tally->level) && gives_rows(census, at + 1, child))))
            dictionary_intern(census->run, is_taken ? tally->taken : tally->strangers,
                              slice_of(child->string));
        if (is_taken)
            count_keys(census, at + 1, child);
    }
}

static void add_step(Census *census, Level level) {
    Run *run = census->run;
    PUSH(run, census->tallies, (Tally){level, dictionary_create(run), dictionary_create(run)});
    const bool takes_all =
        level.kind == LEVEL_LIST || (census->path->layout == LAYOUT_KEYED_COLUMNS && !level.keys &&
                                     !level.makes_columns && !level.stem);
    const bool is_keyed = !takes_all && !is_plain(&level);
    if (is_keyed || census->has_records)
        census->counted = census->tallies.count;
}

static Census census_of(Run *run, const TablePath *path, const ReadOptions *options) {
    const Level *rows = path_rows(path);
    /* A list of records is rows without more ado. */
    const bool is_implied = path->layout == LAYOUT_RECORDS && rows->kind == LEVEL_LIST &&
                            !rows->name && (path->depth || !path->skips_header);
    Census census = {run, path, options,
                     .has_records = rows ? path->layout == LAYOUT_RECORDS && !is_implied
                                         : path->layout == LAYOUT_ROW && cJSON_IsObject(path->end),
                     .needs_row = rows && json_is_pair(rows->child) && !options->keeps_lists};
    for (size_t at = 0; at < path->depth; at++)
        add_step(&census, path->levels.items[at]);
    if (path->layout == LAYOUT_ARRAYS || path->layout == LAYOUT_KEYED_COLUMNS)
        add_step(&census, (Level){LEVEL_WORDS, .makes_columns = true});
    if (rows && !is_implied)
        add_step(&census, *rows);
    return census;
}

/* Those of `keys` that `but` lacks, as a list. */
static const char *key_list(Run *run, const Dictionary *keys, const Dictionary *but) {
    Strings list = {0};
    FOR_EACH(const Spelling, key, keys->spellings)
        if (!but || dictionary_find(but, slice_of(key->text)) == NO_CODE)
            PUSH(run, list, key->text);
    return list.count ? list_join(run, &list) : NULL;
}

/* What follows the name in a step's braces. */
static const char *key_clause(const Census *census, const Tally *tally) {
    Run *run = census->run;
    const Level *level = &tally->level;
    if (is_plain(level))
        return str_format(run, "=%s", key_list(run, level->keys, NULL));
    if (level->labels)
        return str_format(run, "@%s", level->labels->string);
    if (tally == census->tallies.items && census->path->skips_header)
        return "!=0";
    const char *strangers = key_list(run, tally->strangers, tally->taken);
    const char *taken =
        strangers || level->makes_columns ? key_list(run, tally->taken, NULL) : NULL;
    const bool names_columns = level->makes_columns && level->keys && (!strangers || level->child);
    if (taken && (names_columns || (strangers && strlen(taken) < strlen(strangers))))
        return str_format(run, "=%s", taken);
    return strangers ? str_format(run, "!=%s", strangers) : "";
}

/* Numbers take the last plain key as their name, unless it says as little as "results". */
static bool may_name_values(const Census *census, const char *key) {
    const Strings *wanted = &census->options->wanted;
    const Words words = words_of(slice_of(key));
    const bool says_little = words.count <= 2 && !means_measure(name_kind(key)) &&
                             (key_nouns(census->run, key).count || words_have(&words, EMPTY_WORDS));
    return strings_contain(wanted, key) || (!says_little && !strings_contain(wanted, "value"));
}

static bool can_be_plain(const char *key) {
    return *key && !strpbrk(key, "{}*");
}

static bool all_start_with(const Dictionary *keys, const char *stem) {
    FOR_EACH(const Spelling, key, keys->spellings)
        if (!str_starts(key->text, stem))
            return false;
    return can_be_plain(stem);
}

/* `is_named`: a later step gives the values their name. */
static const char *spell_step(const Census *census, const Tally *tally, bool *is_named) {
    Run *run = census->run;
    const Level *level = &tally->level;
    const bool is_lone_column =
        level->makes_columns && !level->keys && tally->taken->spellings.count == 1;
    const char *key = is_plain(level) ? level->key : "";
    if (is_lone_column)
        key = tally->taken->spellings.items->text;
    if (can_be_plain(key) && (*is_named || is_lone_column || may_name_values(census, key))) {
        *is_named = true;
        return key;
    }
    *is_named |= level->makes_columns;
    const char *clause = key_clause(census, tally), *own = level->name ? level->name : "";
    const char *name = level->makes_columns ? "*" : own;
    const char *stem = level->stem && all_start_with(tally->taken, level->stem) ? level->stem : "";
    return *name || *clause ? str_format(run, "%s{%s%s}", stem, name, clause) : "*";
}

static const char *dots_escaped(Run *run, const char *step) {
    Buffer text = {0};
    for (const char *c = step; *c; c++)
        buffer_add(run, &text, *c == '.' ? "\\." : c, *c == '.' ? 2 : 1);
    return text.items;
}

const char *path_spell(Run *run, const TablePath *path, const cJSON *root,
                       const ReadOptions *options) {
    Census census = census_of(run, path, options);
    count_keys(&census, 0, root);
    bool is_named =
        path->layout != LAYOUT_VALUES && !(path->layout == LAYOUT_ROW && cJSON_IsArray(path->end));
    const char *text = census.needs_row ? "{*}" : NULL;
    for (size_t at = census.tallies.count; at-- > 0;) {
        const Tally *tally = &census.tallies.items[at];
        const char *step = dots_escaped(run, spell_step(&census, tally, &is_named));
        text = text ? str_format(run, "%s.%s", step, text) : step;
        dictionary_release(run, tally->taken);
        dictionary_release(run, tally->strangers);
    }
    return text ? text : ".";
}
