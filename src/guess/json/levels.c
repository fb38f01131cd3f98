/* The names of a path's columns, where the document does not give them. */
#include "guess/json/choose.h"

#include "base/pattern.h"
#include "read/json/rows.h"
#include "table/names.h"

enum { MOST_HEADS = 128 };

/* The innermost numbered keys are the layer, unless the rows say where they are themselves. */
static void name_plainly(TablePath *path) {
    const Level *rows = path_rows(path);
    const bool has_position = path->layout == LAYOUT_ARRAYS
                                  ? json_position_member(path->end, true) != NULL
                                  : rows && json_position_member(rows->child, false);
    for (size_t at = path->levels.count; at-- > 0;) {
        Level *level = &path->levels.items[at];
        if (level == rows && path->layout == LAYOUT_KEYED_COLUMNS)
            level->name = json_columns_index(NULL, path->end, path->layout);
        else if (level->kind == LEVEL_NUMBERS && !json_is_keyed_by_number(level->parent))
            level->kind = level->key ? LEVEL_WORDS : level->kind;
        else if (level->kind == LEVEL_NUMBERS && !path_has_level(path, "layer") &&
                 !path_has_level(path, "index"))
            level->name = !has_position ? "layer" : level == rows ? "index" : NULL;
    }
}

/* The name for a list that nothing explains; NULL for one that needs none. */
static const char *list_name(const TablePath *path, size_t at) {
    const Level *level = &path->levels.items[at];
    const bool is_outer = cJSON_IsArray(level->child) && at < path->depth;
    const bool is_inner =
        at && level[-1].kind == LEVEL_LIST && cJSON_IsArray(level[-1].child) && level->child;
    if (cJSON_IsObject(level->child) || (!level->child && json_position_member(path->end, true)))
        return NULL;
    if (is_outer)
        return path_has_level(path, "row") ? "" : "row";
    if (is_inner)
        return json_count(level->parent) <= MOST_HEADS ? "column" : "sample";
    for (size_t above = 0; above < at; above++)
        if (path->levels.items[above].kind == LEVEL_NUMBERS &&
            (str_equal(path->levels.items[above].name, "layer") ||
             str_starts(path->levels.items[above].name, "key")))
            return "sample";
    return "index";
}

/* The last plain key, unless it says what the rows are, or the options ask for another. */
static const char *value_name(Run *run, const TablePath *path, const Strings *wanted) {
    const char *name = "value";
    for (size_t at = 0; at < path->depth; at++) {
        const Level *level = &path->levels.items[at];
        if (level->kind != LEVEL_WORDS || !level->key || path_has_level(path, level->key))
            continue;
        if (strings_contain(wanted, level->key))
            return level->key;
        const Words words = words_of(slice_of(level->key));
        const bool says_little =
            words.count <= 2 && !means_measure(name_kind(level->key)) &&
            (key_nouns(run, level->key).count || words_have(&words, "results|data"));
        name = says_little ? name : level->key;
    }
    return strings_contain(wanted, "value") ? "value" : name;
}

static TablePath copy_of(Run *run, const TablePath *path) {
    TablePath copy = *path;
    copy.levels.items = NULL;
    copy.levels.count = copy.levels.capacity = 0;
    for (size_t at = 0; at < path->levels.count; at++)
        PUSH(run, copy.levels, path->levels.items[at]);
    return copy;
}

/* Returns how many levels of keys there now are. One that `plain` names keeps that name, so that
 * key2 is the same level whether or not key1 has a better one. */
static size_t name_the_rest(Run *run, TablePath *path, const TablePath *plain, size_t keys) {
    for (size_t at = 0; at < path->levels.count; at++) {
        Level *level = &path->levels.items[at];
        const char *usual = plain ? plain->levels.items[at].name : NULL;
        if (!level->name)
            level->name = level->kind == LEVEL_LIST                     ? list_name(path, at)
                          : level->kind == LEVEL_NUMBERS || !level->key ? ""
                                                                        : NULL;
        if (str_equal(level->name, ""))
            level->name = usual && (str_starts(usual, "key") || str_equal(usual, "index"))
                              ? usual
                              : str_format(run, "key%zu", ++keys);
        /* A square matrix has its rows' labels along its columns too. */
        if (at && str_equal(level->name, "column") && level[-1].labels &&
            json_count(level->parent) == json_count(level[-1].labels)) {
            level->labels = level[-1].labels;
            level->labels_owner = level[-1].labels_owner;
        }
    }
    return keys;
}

TablePath path_named(Run *run, const TablePath *path, const ReadOptions *options, bool plainly) {
    TablePath plain = copy_of(run, path), named = plainly ? plain : copy_of(run, path);
    name_plainly(&plain);
    const size_t keys = name_the_rest(run, &plain, NULL, 0);
    if (!plainly) {
        path_name_by_evidence(run, &named, options->axes);
        name_the_rest(run, &named, &plain, keys);
    }
    named.is_plain = plainly;
    named.value_name = value_name(run, &named, &options->wanted);
    return named;
}

const char *path_as_select(Run *run, const TablePath *path) {
    Strings steps = {0};
    const size_t count =
        path->depth + (path->levels.count > path->depth && path->levels.items[path->depth].name &&
                       path->levels.items[path->depth].child);
    for (size_t at = 0; at < count; at++) {
        const Level *level = &path->levels.items[at];
        const char *key = level->reads_number && level->child ? level->child->string
                          : level->name || !level->key        ? ""
                                                              : level->key;
        const size_t length = level->reads_number ? strcspn(key, "0123456789") : strlen(key);
        Buffer step = {0};
        for (const char *c = pattern_escape(run, str_copy(run, key, length)); *c; c++)
            buffer_format(run, &step, "%s%c", *c == '.' ? "\\" : "", *c);
        if (level->name)
            buffer_format(run, &step, "{%s}", level->name);
        PUSH(run, steps, step.count ? step.items : "*");
    }
    return steps.count ? strings_join(run, &steps, ".") : ".";
}
