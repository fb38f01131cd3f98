/* Finds every path of a document in one walk. */
#include "guess/json/choose.h"

#include "base/hash.h"

enum { MOST_LEADS = 256 };

typedef struct {
    Run *run;
    bool keeps_lists, has_axes;
    Level path[MOST_LEVELS];
    TablePaths paths;
} Search;

static void add_end(Search *search, TablePath found) {
    const Level rows = row_level(found.end, found.layout, search->keeps_lists);
    const cJSON *parent = found.depth ? search->path[found.depth - 1].parent : NULL;
    found.shape = hash_combine(found.shape, found.is_loose ? LAYOUT_NONE : found.layout);
    found.rows = rows.parent ? json_count(rows.parent) : found.layout == LAYOUT_ROW ? 1 : 2;
    FOR_EACH(TablePath, path, search->paths) {
        if (path->shape != found.shape || path->depth != found.depth ||
            !is_like_end(path, parent, found.end, search->keeps_lists))
            continue;
        for (size_t at = 0; at < found.depth; at++)
            if (!str_equal(path->levels.items[at].key, search->path[at].key))
                path->levels.items[at].key = NULL;
        if (rows.parent && rows.kind == LEVEL_NUMBERS &&
            path->levels.items[found.depth].kind == LEVEL_LIST)
            path->levels.items[found.depth] = rows;
        path->rows += found.rows;
        return;
    }
    if (search->paths.count == MOST_LEADS)
        return;
    for (size_t at = 0; at < found.depth; at++)
        PUSH(search->run, found.levels, search->path[at]);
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
    const bool is_item = depth && search->path[depth - 1].kind != LEVEL_WORDS;
    if (is_item && kind == LEVEL_WORDS && json_is_flat(node))
        return;
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        TablePath found = {.depth = depth, .layout = layouts[i], .end = node, .shape = shape};
        if ((is_item && layouts[i] == LAYOUT_ROW) ||
            (search->has_axes && layouts[i] == LAYOUT_MATRIX) ||
            !has_layout(node, layouts[i], search->keeps_lists))
            continue;
        add_end(search, found);
        if (layouts[i] == LAYOUT_SPLIT || layouts[i] == LAYOUT_MATRIX)
            return;
        found.is_loose =
            kind == LEVEL_NUMBERS && (layouts[i] == LAYOUT_RECORDS || layouts[i] == LAYOUT_VALUES);
        if (found.is_loose)
            add_end(search, found);
    }
    for (const cJSON *child = node->child; child && depth < MOST_LEVELS; child = child->next) {
        search->path[depth] = (Level){kind, child->string, node, child, .name = NULL};
        if (child->child)
            visit(search, child, depth + 1, hash_combine(shape, kind == LEVEL_WORDS));
    }
}

TablePaths paths_find(Run *run, const cJSON *root, const ReadOptions *options) {
    Search search = {run, options->keeps_lists, .has_axes = options->axes != NULL};
    if (root->child)
        visit(&search, root, 0, 1);
    return search.paths;
}
