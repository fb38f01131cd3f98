/* Writes the rows that a lead finds. */
#include "read/json/search.h"

#include "base/number.h"
#include "read/json/columns.h"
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
    if (walk->unread && walk->unread->spellings.count < MOST_UNREAD && json_holds_numbers(node))
        dictionary_intern(walk->writer->run, walk->unread,
                          slice_of(node->string ? node->string : buffer_text(&walk->writer->path)));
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
    const Form form = item_form(item, walk->writer->keeps_lists);
    if (!item->string && form != lead->form && lead->form == FORM_RECORDS &&
        !json_is_container(item))
        json_refuse(walk->writer, NULL, "an item that is no object stands among the records");
    if (form != lead->form && !(lead->is_loose && form != FORM_NONE))
        return false;
    if (!item->string || is_digit(item->string[0]) || strpbrk(item->string, "0123456789"))
        return true;
    return form == FORM_RECORDS
               ? cJSON_IsObject(lead->levels.items[lead->depth].child) &&
                     records_alike(lead->levels.items[lead->depth].child, item)
               : form == lead->form && !cJSON_IsString(item) &&
                     name_kind(item->string) == NAME_OTHER &&
                     !word_listed(slice_of(item->string), "mean|avg|average|std|overall|all");
}

static void walk_level(Walk *walk, size_t at, const cJSON *node);

static void enter(Walk *walk, size_t at, const cJSON *child, const char *key, const cJSON *label) {
    RowWriter *writer = walk->writer;
    const Level *level = &walk->lead->levels.items[at];
    const char *plain_name = walk->lead->is_plain ? json_index_name(writer) : NULL;
    const size_t bound = writer->bindings.count, path = json_enter(writer, key);
    NumberedName parts;
    if (!child->string && at < walk->lead->depth)
        json_bind_members(writer, child);
    if (level->reads_number && name_split_number(key, 0, &parts))
        key = parts.digits.start;
    const bool is_plain_item =
        walk->lead->is_plain && at == walk->lead->depth && level->kind == LEVEL_LIST && level->name;
    if (level->name)
        PUSH(writer->run, writer->bindings,
             (Binding){is_plain_item ? plain_name : level->name,
                       cJSON_IsString(label) ? label->valuestring : key, NULL});
    const NumberText number = number_format(cJSON_IsNumber(label) ? label->valuedouble : 0);
    if (cJSON_IsNumber(label))
        writer->bindings.items[writer->bindings.count - 1].text = number.text;
    if (at < walk->lead->depth)
        walk_level(walk, at + 1, child);
    else if (is_row(walk, child))
        json_add_row(writer, child, walk->lead->value_name);
    else
        pass_by(walk, child);
    writer->bindings.count = bound;
    buffer_truncate(&writer->path, path);
}

static void write_end(const Walk *walk, const cJSON *node) {
    const Lead *lead = walk->lead;
    const Level *level = lead->levels.count > lead->depth ? &lead->levels.items[lead->depth] : NULL;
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
        at == lead->depth
            ? !at || lead_takes(lead, walk->parents[at - 1], node, writer->keeps_lists)
            : (level_kind(node) == LEVEL_WORDS) ==
                  (level_kind(lead->levels.items[at].parent) == LEVEL_WORDS);
    if (!fits || !node->child) {
        if (node->string && !table_exact(writer->table, node->string))
            pass_by(walk, node);
        return;
    }
    if (at == lead->depth && lead->form != FORM_VALUES && lead->form != FORM_RECORDS) {
        write_end(walk, node);
        return;
    }
    const Level *level = &lead->levels.items[at];
    const cJSON *labels = labels_of(walk, level, node), *label = labels ? labels->child : NULL;
    const size_t bound = writer->bindings.count;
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
