/* Finds every path of a document in one walk. */
#include "guess/json/path.h"

enum { MOST_PATHS = 256 };

typedef struct {
    Run *run;
    bool keeps_lists, has_axes, is_stream;
    Level way[MOST_LEVELS];
    TablePaths paths;
} Search;

static void add_keys(const Search *search, TablePath *path) {
    for (size_t at = 0; at < path->depth; at++) {
        Level *level = &path->levels.items[at];
        if (level->keys && search->way[at].key &&
            dictionary_intern(search->run, level->keys, slice_of(search->way[at].key)) > 0)
            level->key = NULL;
    }
}

static void add_end(Search *search, TablePath found) {
    const Level rows = row_level(found.end, found.layout, search->keeps_lists);
    const cJSON *parent = found.depth ? search->way[found.depth - 1].parent : NULL;
    found.shape = hash_combine(found.shape, found.layout);
    found.rows = rows.parent ? json_count(rows.parent) : 1;
    FOR_EACH(TablePath, path, search->paths) {
        if (path->shape != found.shape ||
            !is_like_end(path, parent, found.end, search->keeps_lists))
            continue;
        add_keys(search, path);
        /* Of rows that are both listed and numbered, the keys say more. */
        if (rows.kind == LEVEL_NUMBERS && rows.parent && path_rows(path)->kind == LEVEL_LIST)
            path->levels.items[found.depth] = rows;
        path->rows += found.rows;
        return;
    }
    if (search->paths.count == MOST_PATHS)
        return;
    for (size_t at = 0; at < found.depth; at++) {
        PUSH(search->run, found.levels, search->way[at]);
        found.levels.items[at].keys = search->way[at].key ? dictionary_create(search->run) : NULL;
    }
    add_keys(search, &found);
    if (rows.parent)
        PUSH(search->run, found.levels, rows);
    PUSH(search->run, search->paths, found);
}

static void visit(Search *search, const cJSON *node, size_t depth, uint64_t shape) {
    static const JsonLayout layouts[] = {LAYOUT_SPLIT,  LAYOUT_MATRIX, LAYOUT_RECORDS,
                                         LAYOUT_VALUES, LAYOUT_ARRAYS, LAYOUT_KEYED_COLUMNS,
                                         LAYOUT_ROW};
    const LevelKind kind = level_kind(node);
    /* Items are rows of their parent already. */
    const bool is_item = depth && search->way[depth - 1].kind != LEVEL_WORDS;
    const bool may_be_tuples = !search->has_axes && (depth || !search->is_stream);
    if (is_item && kind == LEVEL_WORDS && json_is_flat(node))
        return;
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        if ((is_item && layouts[i] == LAYOUT_ROW) ||
            (!may_be_tuples && layouts[i] == LAYOUT_MATRIX) ||
            !has_layout(node, layouts[i], search->keeps_lists))
            continue;
        add_end(search,
                (TablePath){.depth = depth, .layout = layouts[i], .end = node, .shape = shape});
        if (layouts[i] == LAYOUT_SPLIT || layouts[i] == LAYOUT_MATRIX)
            return;
    }
    size_t items = 0;
    FOR_EACH_CHILD(child, node) {
        if (depth == MOST_LEVELS || (!child->string && items++ == MOST_ITEMS))
            return;
        if (!child->child)
            continue;
        /* Settings may mirror the results, key for key, and are still no more of them. */
        const bool is_settings = kind == LEVEL_WORDS && json_names_settings(child->string);
        search->way[depth] = (Level){kind, child->string, node, child, .name = NULL};
        visit(search, child, depth + 1,
              hash_combine(hash_combine(shape, kind == LEVEL_WORDS), is_settings));
    }
}

TablePaths paths_find(Run *run, const cJSON *root, const ReadOptions *options, bool is_stream) {
    Search search = {run, options->keeps_lists, options->axes != NULL, .is_stream = is_stream};
    if (root->child)
        visit(&search, root, 0, 1);
    return search.paths;
}
