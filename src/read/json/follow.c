/* Writes the rows that a path finds. */
#include "read/json/table_path.h"

#include "base/number.h"
#include "read/json/rows.h"
#include "table/names.h"

enum { MOST_UNREAD = 1000 };

typedef struct {
    RowWriter *writer;
    const TablePath *path;
    size_t first;
    Dictionary *unread;
    const cJSON *parents[MOST_LEVELS + 1];
} Walk;

static void pass_by(const Walk *walk, const cJSON *node) {
    for (size_t at = 0; at < walk->path->levels.count; at++)
        if (walk->path->levels.items[at].labels &&
            str_equal(walk->path->levels.items[at].labels->string, node->string))
            return;
    for (size_t i = 0; i < walk->writer->bindings.count; i++)
        if (walk->writer->bindings.items[i].node == node)
            return;
    if (walk->unread && walk->unread->spellings.count < MOST_UNREAD && json_holds_numbers(node))
        dictionary_intern(walk->writer->run, walk->unread,
                          slice_of(node->string ? node->string : buffer_text(&walk->writer->path)));
}

static void pass_by_members(const Walk *walk, const cJSON *node) {
    FOR_EACH_CHILD(member, node)
        pass_by(walk, member);
}

/* Each model may list layers of its own. */
static const cJSON *labels_of(const Walk *walk, const Level *level, const cJSON *list) {
    const cJSON *labels =
        level->labels && level->labels_owner != SIZE_MAX
            ? json_member(walk->parents[level->labels_owner], level->labels->string)
            : level->labels;
    return cJSON_IsArray(labels) && (!list || json_count(labels) == json_count(list)) ? labels
                                                                                      : NULL;
}

/* best_layer among the layers is no layer, but embed is. */
static bool is_row(const Walk *walk, const cJSON *item) {
    const TablePath *path = walk->path;
    if (cJSON_IsNull(item) && !item->string)
        return path->layout == LAYOUT_VALUES;
    const JsonLayout layout = item_layout(item, walk->writer->options->keeps_lists);
    if (!item->string && layout != path->layout && path->layout == LAYOUT_RECORDS &&
        !json_is_container(item))
        json_refuse(walk->writer, NULL, "an item that is no object stands among the records");
    if (layout != path->layout && !(path->is_loose && layout != LAYOUT_NONE))
        return false;
    if (!item->string || strpbrk(item->string, "0123456789"))
        return true;
    return layout == LAYOUT_RECORDS
               ? cJSON_IsObject(path->levels.items[path->depth].child) &&
                     records_alike(path->levels.items[path->depth].child, item)
               : layout == path->layout && !cJSON_IsString(item) &&
                     name_kind(item->string) == NAME_OTHER &&
                     !word_listed(slice_of(item->string), "mean|avg|average|std|overall|all");
}

static void walk_level(Walk *walk, size_t at, const cJSON *node);

static bool holds_settings(const cJSON *member) {
    return member->string && cJSON_IsObject(member) &&
           word_listed(slice_of(member->string),
                       "config|params|args|settings|hparams|meta|metadata");
}

/* A record's own scalars go to all the rows below it, and so do those of a flat object in it, such
 * as its config. Where its numbered members are themselves the rows, they do not. */
static void inherit(const Walk *walk, size_t at, const cJSON *record) {
    RowWriter *writer = walk->writer;
    const Level *next = &walk->path->levels.items[at + 1];
    const bool is_numbered = at + 1 < walk->path->levels.count && next->kind == LEVEL_NUMBERS;
    size_t kept = writer->bindings.count;
    json_bind_members(writer, record);
    for (size_t i = kept; i < writer->bindings.count; i++)
        if (!is_numbered || !strpbrk(writer->bindings.items[i].name, "0123456789"))
            writer->bindings.items[kept++] = writer->bindings.items[i];
    writer->bindings.count = kept;
    for (const cJSON *group = record->child; group && group->string; group = group->next) {
        if (!holds_settings(group))
            continue;
        const size_t first = writer->bindings.count;
        json_bind_members(writer, group);
        for (size_t i = first; i < writer->bindings.count; i++)
            if (json_member(record, writer->bindings.items[i].name))
                writer->bindings.items[i--] = writer->bindings.items[--writer->bindings.count];
    }
}

static void add_row(const Walk *walk, const cJSON *row) {
    json_add_row(walk->writer, row, walk->path->value_name);
    for (const cJSON *member = row->child; member && member->string; member = member->next)
        if (cJSON_IsArray(member) && cJSON_IsObject(member->child))
            pass_by(walk, member);
}

static void enter(Walk *walk, size_t at, const cJSON *child, const char *key, const cJSON *label) {
    RowWriter *writer = walk->writer;
    const TablePath *path = walk->path;
    const Level *level = &path->levels.items[at];
    const char *name =
        path->is_plain && at == path->depth && level->kind == LEVEL_LIST && level->name
            ? json_index_name(writer)
            : level->name;
    const size_t bound = writer->bindings.count, outer = json_enter(writer, key);
    NumberedName parts;
    if (!child->string && at < path->depth)
        inherit(walk, at, child);
    if (level->reads_number && name_split_number(key, 0, &parts))
        key = parts.digits.start;
    if (name)
        PUSH(writer->run, writer->bindings, (Binding){name, key, label});
    const size_t rows = writer->table->rows;
    if (at < path->depth)
        walk_level(walk, at + 1, child);
    else if (is_row(walk, child))
        add_row(walk, child);
    else
        pass_by(walk, child);
    if (at < path->depth && writer->table->rows == rows)
        json_add_if_failed(writer, path, at, child);
    writer->bindings.count = bound;
    buffer_truncate(&writer->path, outer);
}

static void write_end(const Walk *walk, const cJSON *node) {
    const TablePath *path = walk->path;
    const Level *level = path_rows(path);
    if (path->layout == LAYOUT_ROW)
        json_add_row(walk->writer, node, path->value_name);
    else
        json_add_columns(walk->writer, node, path->layout,
                         path->is_plain ? json_columns_index(walk->writer, node, path->layout)
                         : level        ? level->name
                                        : NULL,
                         level ? labels_of(walk, level, NULL) : NULL);
    for (const cJSON *member = node->child; level && member; member = member->next)
        if (!table_exact(walk->writer->table, member->string))
            pass_by(walk, member);
}

static void walk_level(Walk *walk, size_t at, const cJSON *node) {
    const TablePath *path = walk->path;
    RowWriter *writer = walk->writer;
    const bool fits =
        !node->child ? false
        : at < path->depth
            ? (level_kind(node) == LEVEL_WORDS) ==
                  (level_kind(path->levels.items[at].parent) == LEVEL_WORDS)
            : !at || ((path->is_loose ||
                       has_layout(node, path->layout, writer->options->keeps_lists)) &&
                      is_like_end(path, walk->parents[at - 1], node, writer->options->keeps_lists));
    if (!fits) {
        if (node->string)
            pass_by(walk, node);
        return;
    }
    const size_t bound = writer->bindings.count;
    json_bind_fields(writer, node);
    if (at == path->depth && path->layout != LAYOUT_VALUES && path->layout != LAYOUT_RECORDS) {
        write_end(walk, node);
        writer->bindings.count = bound;
        return;
    }
    const Level *level = &path->levels.items[at];
    const cJSON *labels = labels_of(walk, level, node), *label = labels ? labels->child : NULL;
    /* {"layer": 3, "scores": [...]} tells its file or its run from the others. */
    const cJSON *layer = level->key ? json_member(node, "layer") : NULL;
    if (cJSON_IsNumber(layer))
        PUSH(writer->run, writer->bindings, (Binding){.name = layer->string, .node = layer});
    walk->parents[at] = node;
    size_t index = at ? 0 : walk->first;
    for (const cJSON *child = node->child; child; child = child->next, index++) {
        if (level->kind != LEVEL_WORDS || !level->key || str_equal(level->key, child->string))
            enter(walk, at, child,
                  child->string ? child->string : number_format((double)index).text, label);
        else if (at && !node->string && holds_settings(child))
            pass_by_members(walk, child);
        else
            pass_by(walk, child);
        label = label ? label->next : NULL;
    }
    writer->bindings.count = bound;
}

void path_follow(RowWriter *writer, const TablePath *path, const cJSON *root, size_t first,
                 Dictionary *unread) {
    Walk walk = {writer, path, first, unread, {NULL}};
    walk_level(&walk, 0, root);
}
