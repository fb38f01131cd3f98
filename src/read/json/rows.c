#include "read/json/rows.h"

#include "base/number.h"
#include "table/names.h"

static void add_members(RowWriter *writer, const cJSON *object) {
    const size_t length = writer->name.count;
    FOR_EACH_CHILD(member, object) {
        buffer_add_text(writer->run, &writer->name, member->string);
        if (cJSON_IsObject(member)) {
            buffer_add_char(writer->run, &writer->name, '.');
            const size_t columns = writer->table->columns.count;
            add_members(writer, member);
            lookups_count(writer->run, &writer->lookups, writer->table, writer->name.items,
                          writer->table->columns.count - columns);
        } else if (!lookups_exclude(&writer->lookups, buffer_text(&writer->name))) {
            json_add_cell(writer, writer->name.count ? writer->name.items : "index", member);
        }
        buffer_truncate(&writer->name, length);
    }
}

void json_bind_members(RowWriter *writer, const cJSON *record) {
    if (!cJSON_IsObject(record))
        return;
    /* A metric beside a table is its summary, which would only pass for one more curve. */
    FOR_EACH_CHILD(member, record)
        if (!json_is_container(member) &&
            !(cJSON_IsNumber(member) && means_measure(name_kind(member->string)) &&
              name_kind(member->string) != NAME_CONTROL))
            PUSH(writer->run, writer->bindings, (Binding){.name = member->string, .node = member});
}

static const cJSON *member_at(const cJSON *object, const char *path) {
    for (const cJSON *member = cJSON_IsObject(object) ? object->child : NULL; member;
         member = member->next) {
        const char *rest = str_starts(path, member->string) ? path + strlen(member->string) : "?";
        const cJSON *found = !*rest ? member : *rest == '.' ? member_at(member, rest + 1) : NULL;
        if (found)
            return found;
    }
    return NULL;
}

void json_bind_fields(RowWriter *writer, const cJSON *object) {
    for (size_t i = 0; i < writer->options->beside.count; i++) {
        const cJSON *field = member_at(object, writer->options->beside.items[i]);
        if (field && !json_is_container(field))
            PUSH(writer->run, writer->bindings,
                 (Binding){.name = writer->options->beside.items[i], .node = field});
    }
}

void json_add_row(RowWriter *writer, const cJSON *node, const char *value_name) {
    json_begin_row(writer);
    if (cJSON_IsObject(node))
        add_members(writer, node);
    else
        json_add_cell(writer, value_name, node);
    json_end_row(writer);
}

/* Adds a row for each item, with its key or index in the column `key_name` unless that is NULL. */
static void add_items(RowWriter *writer, const cJSON *node, const char *key_name, JsonLayout layout,
                      const char *value_name) {
    const size_t bound = writer->bindings.count;
    double index = 0;
    FOR_EACH_CHILD(item, node) {
        const NumberText number = number_format(index++);
        const char *key = cJSON_IsObject(node) ? item->string : number.text;
        const size_t path = json_enter(writer, key);
        if (key_name)
            PUSH(writer->run, writer->bindings, (Binding){.name = key_name, .text = key});
        if (layout == LAYOUT_RECORDS && !cJSON_IsObject(item) && !cJSON_IsNull(item))
            json_refuse(writer, NULL, "an item that is no object stands among the records");
        if (layout != LAYOUT_RECORDS || !cJSON_IsNull(item))
            json_add_rows(writer, item, LAYOUT_ROW, value_name);
        writer->bindings.count = bound;
        buffer_truncate(&writer->path, path);
    }
}

static void add_record(RowWriter *writer, const cJSON *record, const char *value_name) {
    const cJSON *inner = json_inner_table(record);
    const size_t bound = writer->bindings.count;
    if (!inner || (bound && name_is_layer(writer->bindings.items[bound - 1].name))) {
        json_add_row(writer, record, value_name);
        return;
    }
    const size_t path = json_enter(writer, inner->string);
    json_bind_members(writer, record);
    if (cJSON_IsObject(inner))
        add_items(writer, inner, "layer", LAYOUT_ROW,
                  name_is_layer(inner->string) ? "value" : inner->string);
    else
        add_items(writer, inner, NULL, LAYOUT_RECORDS, value_name);
    writer->bindings.count = bound;
    buffer_truncate(&writer->path, path);
}

/* Lists within lists, with a column for each of `axes`. */
static void add_cells(RowWriter *writer, const cJSON *node, Strings axes, const char *value_name) {
    if (cJSON_IsArray(node) != (axes.count > 0) && !cJSON_IsNull(node) &&
        (axes.count || !writer->options->keeps_lists))
        json_refuse(writer, "--axes takes a name for each level, as --axes layer,head",
                    axes.count ? "--axes has more names than the lists have levels"
                               : "the lists have more levels than there are names for");
    if (!axes.count) {
        json_add_row(writer, node, value_name);
        return;
    }
    double index = 0;
    FOR_EACH_CHILD(item, node) {
        const NumberText key = number_format(index++);
        const size_t path = json_enter(writer, key.text);
        PUSH(writer->run, writer->bindings, (Binding){.name = axes.items[0], .text = key.text});
        add_cells(writer, item, (Strings){axes.items + 1, axes.count - 1, 0}, value_name);
        writer->bindings.count--;
        buffer_truncate(&writer->path, path);
    }
}

void json_add_rows(RowWriter *writer, const cJSON *node, JsonLayout layout,
                   const char *value_name) {
    if (layout == LAYOUT_ROW)
        add_record(writer, node, value_name);
    else if ((layout == LAYOUT_VALUES && writer->options->axes) ||
             (layout == LAYOUT_MATRIX && (writer->options->axes || !json_names_its_columns(node))))
        add_cells(
            writer, node,
            list_split(writer->run, writer->options->axes ? writer->options->axes : "row,column"),
            value_name);
    else if (layout == LAYOUT_VALUES && writer->options->keeps_lists)
        json_add_row(writer, node, value_name);
    else if (layout == LAYOUT_VALUES || layout == LAYOUT_RECORDS)
        add_items(writer, node, layout == LAYOUT_VALUES ? json_index_name(writer) : NULL, layout,
                  value_name);
    else if (layout != LAYOUT_NONE)
        json_add_columns(writer, node, layout, json_columns_index(writer, node, layout), NULL);
}
