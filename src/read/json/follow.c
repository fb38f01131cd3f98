/* Writes the rows that a lead finds. */
#include "read/json/table_path.h"

#include "base/number.h"
#include "read/json/columns.h"
#include "read/json/failed.h"
#include "read/json/likeness.h"
#include "read/json/rows.h"
#include "table/names.h"

enum { MOST_UNREAD = 1000 };

typedef struct {
    RowWriter *writer;
    const Lead *lead;
    size_t first;
    Dictionary *unread;
    const cJSON *parents[MOST_LEVELS + 1];
} Walk;

static void pass_by(const Walk *walk, const cJSON *node) {
    for (size_t at = 0; at < walk->lead->levels.count; at++)
        if (walk->lead->levels.items[at].labels &&
            str_equal(walk->lead->levels.items[at].labels->string, node->string))
            return;
    for (size_t i = 0; i < walk->writer->bindings.count; i++)
        if (walk->writer->bindings.items[i].node == node)
            return;
    if (walk->unread && walk->unread->spellings.count < MOST_UNREAD && json_holds_numbers(node))
        dictionary_intern(walk->writer->run, walk->unread,
                          slice_of(node->string ? node->string : buffer_text(&walk->writer->path)));
}

static void pass_by_members(const Walk *walk, const cJSON *node) {
    for (const cJSON *member = node->child; member; member = member->next)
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
    const Lead *lead = walk->lead;
    if (cJSON_IsNull(item) && !item->string)
        return lead->form == FORM_VALUES;
    const Form form = item_form(item, walk->writer->options->keeps_lists);
    if (!item->string && form != lead->form && lead->form == FORM_RECORDS &&
        !json_is_container(item))
        json_refuse(walk->writer, NULL, "an item that is no object stands among the records");
    if (form != lead->form && !(lead->is_loose && form != FORM_NONE))
        return false;
    if (!item->string || strpbrk(item->string, "0123456789"))
        return true;
    return form == FORM_RECORDS
               ? cJSON_IsObject(lead->levels.items[lead->depth].child) &&
                     records_alike(lead->levels.items[lead->depth].child, item)
               : form == lead->form && !cJSON_IsString(item) &&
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
    const Level *next = &walk->lead->levels.items[at + 1];
    const bool is_numbered = at + 1 < walk->lead->levels.count && next->kind == LEVEL_NUMBERS;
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
    json_add_row(walk->writer, row, walk->lead->value_name);
    for (const cJSON *member = row->child; member && member->string; member = member->next)
        if (cJSON_IsArray(member) && cJSON_IsObject(member->child))
            pass_by(walk, member);
}

static void enter(Walk *walk, size_t at, const cJSON *child, const char *key, const cJSON *label) {
    RowWriter *writer = walk->writer;
    const Lead *lead = walk->lead;
    const Level *level = &lead->levels.items[at];
    const char *name =
        lead->is_plain && at == lead->depth && level->kind == LEVEL_LIST && level->name
            ? json_index_name(writer)
            : level->name;
    const size_t bound = writer->bindings.count, path = json_enter(writer, key);
    NumberedName parts;
    if (!child->string && at < lead->depth)
        inherit(walk, at, child);
    if (level->reads_number && name_split_number(key, 0, &parts))
        key = parts.digits.start;
    if (name)
        PUSH(writer->run, writer->bindings, (Binding){name, key, label});
    const size_t rows = writer->table->rows;
    if (at < lead->depth)
        walk_level(walk, at + 1, child);
    else if (is_row(walk, child))
        add_row(walk, child);
    else
        pass_by(walk, child);
    if (at < lead->depth && writer->table->rows == rows)
        json_add_if_failed(writer, lead, at, child);
    writer->bindings.count = bound;
    buffer_truncate(&writer->path, path);
}

static void write_end(const Walk *walk, const cJSON *node) {
    const Lead *lead = walk->lead;
    const Level *level = lead_rows(lead);
    if (lead->form == FORM_ROW)
        json_add_row(walk->writer, node, lead->value_name);
    else
        json_add_columns(walk->writer, node, lead->form,
                         lead->is_plain ? json_columns_index(walk->writer, node, lead->form)
                         : level        ? level->name
                                        : NULL,
                         level ? labels_of(walk, level, NULL) : NULL);
    for (const cJSON *member = node->child; level && member; member = member->next)
        if (!table_exact(walk->writer->table, member->string))
            pass_by(walk, member);
}

static void walk_level(Walk *walk, size_t at, const cJSON *node) {
    const Lead *lead = walk->lead;
    RowWriter *writer = walk->writer;
    const bool fits =
        !node->child ? false
        : at < lead->depth
            ? (level_kind(node) == LEVEL_WORDS) ==
                  (level_kind(lead->levels.items[at].parent) == LEVEL_WORDS)
            : !at ||
                  ((lead->is_loose || has_form(node, lead->form, writer->options->keeps_lists)) &&
                   is_like_end(lead, walk->parents[at - 1], node, writer->options->keeps_lists));
    if (!fits) {
        if (node->string)
            pass_by(walk, node);
        return;
    }
    const size_t bound = writer->bindings.count;
    json_bind_fields(writer, node);
    if (at == lead->depth && lead->form != FORM_VALUES && lead->form != FORM_RECORDS) {
        write_end(walk, node);
        writer->bindings.count = bound;
        return;
    }
    const Level *level = &lead->levels.items[at];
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

void lead_follow(RowWriter *writer, const Lead *lead, const cJSON *root, size_t first,
                 Dictionary *unread) {
    Walk walk = {writer, lead, first, unread, {NULL}};
    walk_level(&walk, 0, root);
}
