/* The names of a path's columns, where the document does not give them. */
#include "guess/json/path.h"

enum { MOST_HEADS = 128 };

/* NULL for a list that needs no column. */
static const char *list_name(const TablePath *path, size_t at) {
    const Level *level = &path->levels.items[at];
    if (cJSON_IsObject(level->child) || (!level->child && json_position_member(path->end, true)))
        return NULL;
    if (cJSON_IsArray(level->child) && at < path->depth)
        return at + 1 < path->depth && level_is_axis(level + 1) ? "" : "row";
    if (at && level_is_axis(level - 1) && level->child)
        return json_count(level->parent) <= MOST_HEADS ? "column" : "sample";
    for (const Level *above = path->levels.items; above < level; above++)
        if (above->kind == LEVEL_NUMBERS &&
            (str_equal(above->name, "layer") || str_starts(above->name, "key") || !*above->name))
            return "sample";
    return "index";
}

static const Level *innermost_numbered(const TablePath *path) {
    const Level *found = NULL;
    FOR_EACH(const Level, level, path->levels)
        if (level->kind == LEVEL_NUMBERS && json_is_keyed_by_number(level->parent))
            found = level;
    return found;
}

/* By its place alone, the innermost numbered level is the layer, unless the rows say where they
 * are themselves. "" stands for the next of key1, key2 and so on. */
static const char *name_by_place(const TablePath *path, size_t at) {
    const Level *level = &path->levels.items[at], *rows = path_rows(path);
    if (level->kind == LEVEL_LIST)
        return list_name(path, at);
    if (level == rows && path->layout == LAYOUT_KEYED_COLUMNS)
        return json_index_name(NULL, path->end, path->layout);
    if (level->kind == LEVEL_WORDS)
        return level_is_words(level) ? "" : NULL;
    const bool has_position = path->layout == LAYOUT_ARRAYS
                                  ? json_position_member(path->end, true) != NULL
                                  : rows && json_position_member(rows->child, false);
    if (level != innermost_numbered(path) || path->layout == LAYOUT_KEYED_COLUMNS)
        return "";
    if (!has_position)
        return "layer";
    return level == rows ? "index" : "";
}

static void name_axes(Run *run, TablePath *path, const char *axes) {
    const Strings names = list_split(run, axes);
    size_t used = 0;
    FOR_EACH(Level, level, path->levels)
        if (level_is_axis(level) && used < names.count)
            level->name = names.items[used++];
}

/* Only a matrix that the document does not explain can be read another way. */
static void rename_sides(Run *run, TablePath *path) {
    const Strings names = list_split(run, path->axes);
    Level *sides = &path->levels.items[path->depth - 1];
    if (path->presumes_layer && str_equal(sides[1].name, "layer"))
        sides[0].name = sides[1].name = NULL;
    if (sides[0].name || sides[1].name || path_has_level(path, names.items[0]) ||
        path_has_level(path, names.items[1]))
        return;
    sides[0].name = names.items[0];
    sides[1].name = names.items[1];
}

/* A level answers to the name of its place too, so key2 is the same level whether or not key1 has
 * a better name, and options that ask for it get it. */
void path_name_levels(Run *run, TablePath *path, const ReadOptions *options, bool is_stream) {
    if (options->axes)
        name_axes(run, path, options->axes);
    path_name_by_evidence(run, path);
    path_presume_samples(path);
    if (path->axes && !options->axes)
        rename_sides(run, path);
    size_t keys = 0;
    for (size_t at = 0; at < path->levels.count; at++) {
        Level *level = &path->levels.items[at];
        const char *usual = name_by_place(path, at);
        usual = str_equal(usual, "") ? str_format(run, "key%zu", ++keys) : usual;
        const bool is_batch = is_stream && !at && json_array_layout(level->child) == LAYOUT_RECORDS;
        const bool is_asked_for = usual && strings_contain(&options->wanted, usual) &&
                                  !(level->name && strings_contain(&options->wanted, level->name));
        const bool is_named = level->name && *level->name;
        if (!usual || is_batch || (is_named && !is_asked_for))
            continue;
        const bool is_taken = !str_equal(level->name, usual) && path_has_level(path, usual);
        if (is_taken || (str_equal(usual, "layer") && !is_asked_for)) { /* that needs evidence */
            level->name = is_named ? level->name : "";
            continue;
        }
        path->presumes_layer |= str_equal(usual, "layer");
        level->name = usual;
        level->stem = NULL;
        level->labels = NULL;
    }
    FOR_EACH(Level, level, path->levels) {
        level->name = str_equal(level->name, "") ? str_format(run, "key%zu", ++keys) : level->name;
        /* A square matrix has its rows' labels along its columns too. */
        if (level > path->levels.items && str_equal(level->name, "column") && level[-1].labels &&
            json_count(level->parent) == json_count(level[-1].labels))
            level->labels = level[-1].labels;
    }
}
