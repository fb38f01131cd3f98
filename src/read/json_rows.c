#include "read/json_rows.h"

#include "base/number.h"
#include "base/utf8.h"
#include "base/wording.h"
#include "read/json_columns.h"
#include "table/names.h"

static const char *path_place(const RowWriter *writer) {
    return writer->path.count
               ? str_format(writer->run, "%s: %s", writer->table->name, writer->path.items)
               : writer->table->name;
}

_Noreturn void json_refuse(const RowWriter *writer, const char *hint, const char *problem) {
    Run *run = writer->run;
    fail_data(run,
              writer->line ? str_format(run, "%s:%zu", writer->table->name, writer->line)
                           : path_place(writer),
              hint, "%s", problem);
}

size_t json_enter(RowWriter *writer, const char *key) {
    const size_t length = writer->path.count;
    buffer_add_text(writer->run, &writer->path, length ? "." : "");
    buffer_add_text(writer->run, &writer->path, key);
    return length;
}

static Column *column_for_row(RowWriter *writer, const char *name) {
    Run *run = writer->run;
    Column *column = table_exact(writer->table, name);
    if (!column) {
        const char *repaired = utf8_repair(run, slice_of(name));
        column = table_exact(writer->table, repaired);
        column = column ? column : table_add_column(run, writer->table, repaired);
        column->keeps_spaces = name_holds_tokens(name);
    }
    if (column_length(column) > writer->table->rows)
        json_refuse(writer, NULL, str_format(run, "the key %s appears twice", quoted(run, name)));
    if (column_length(column) < writer->table->rows)
        column_add_repeated(run, column, slice_of(""), writer->table->rows - column_length(column));
    return column;
}

void json_add_text(RowWriter *writer, const char *name, const char *text) {
    column_add_text(writer->run, column_for_row(writer, name), slice_of(text), DECIMAL_POINT);
}

enum { LONG_LIST = 16 };

/* A list is stored as the text that a CSV cell would hold. Only --mink reads a long list of
 * fractions, so otherwise its start stands for it, which saves most of such a file's size. */
static const char *list_text(RowWriter *writer, const cJSON *array) {
    Buffer *list = &writer->list;
    const cJSON *item;
    buffer_truncate(list, 0);
    buffer_add_char(writer->run, list, '[');
    const bool is_unread = !writer->keeps_lists && json_count(array) > LONG_LIST;
    cJSON_ArrayForEach(item, array) {
        if (is_unread && cJSON_IsNumber(item) && !number_is_whole(item->valuedouble)) {
            buffer_format(writer->run, list, "%.1g, ...", item->valuedouble);
            break;
        }
        if (cJSON_IsNumber(item))
            buffer_add_text(writer->run, list, number_format(item->valuedouble).text);
        else
            buffer_add_text(writer->run, list,
                            cJSON_IsString(item) ? item->valuestring
                            : cJSON_IsNull(item) ? "null"
                                                 : "...");
        buffer_add_text(writer->run, list, item->next ? ", " : "");
    }
    buffer_add_char(writer->run, list, ']');
    return list->items;
}

void json_add_cell(RowWriter *writer, const char *name, const cJSON *node) {
    if (cJSON_IsNumber(node))
        column_add_number(writer->run, column_for_row(writer, name), node->valuedouble);
    else if (cJSON_IsString(node))
        json_add_text(writer, name, node->valuestring);
    else if (cJSON_IsBool(node))
        json_add_text(writer, name, cJSON_IsTrue(node) ? "true" : "false");
    else if (cJSON_IsArray(node) && (writer->keeps_lists || json_array_form(node) != FORM_RECORDS))
        json_add_text(writer, name, list_text(writer, node));
    else if (!json_is_container(node))
        json_add_text(writer, name, "");
}

static void add_members(RowWriter *writer, const cJSON *object) {
    const size_t length = writer->name.count;
    const cJSON *member;
    cJSON_ArrayForEach(member, object) {
        buffer_add_text(writer->run, &writer->name, member->string);
        if (cJSON_IsObject(member)) {
            buffer_add_char(writer->run, &writer->name, '.');
            add_members(writer, member);
        } else {
            json_add_cell(writer, writer->name.count ? writer->name.items : "index", member);
        }
        buffer_truncate(&writer->name, length);
    }
}

void json_end_row(RowWriter *writer) {
    Table *table = writer->table;
    for (size_t i = writer->bindings.count; i-- > 0;) {
        const Binding *binding = &writer->bindings.items[i];
        const Column *column = table_exact(table, binding->name);
        if (column && column_length(column) > table->rows)
            continue;
        if (binding->node)
            json_add_cell(writer, binding->name, binding->node);
        else
            json_add_text(writer, binding->name, binding->text);
    }
    table_count_rows(writer->run, table, 1, writer->line ? table->name : path_place(writer),
                     writer->line);
}

void json_bind_members(RowWriter *writer, const cJSON *record) {
    const cJSON *member;
    if (!cJSON_IsObject(record))
        return;
    /* A metric beside a table is its summary, which would only pass for one more curve. */
    cJSON_ArrayForEach(member, record)
        if (!json_is_container(member) &&
            !(cJSON_IsNumber(member) && name_kind(member->string) == NAME_METRIC))
            PUSH(writer->run, writer->bindings, (Binding){.name = member->string, .node = member});
}

static void add_row(RowWriter *writer, const cJSON *node, const char *value_name) {
    /* Bound columns are made first, so that columns come in the order of the file. */
    for (size_t i = 0; writer->table->rows == 0 && i < writer->bindings.count; i++)
        column_for_row(writer, writer->bindings.items[i].name);
    if (cJSON_IsObject(node))
        add_members(writer, node);
    else
        json_add_cell(writer, value_name, node);
    json_end_row(writer);
}

/* Adds a row for each item, with its key or index in the column `key_name` unless that is NULL. */
static void add_items(RowWriter *writer, const cJSON *node, const char *key_name, Form form,
                      const char *value_name) {
    const size_t bound = writer->bindings.count;
    const cJSON *item;
    double index = 0;
    cJSON_ArrayForEach(item, node) {
        const NumberText number = number_format(index++);
        const char *key = cJSON_IsObject(node) ? item->string : number.text;
        const size_t path = json_enter(writer, key);
        if (key_name)
            PUSH(writer->run, writer->bindings, (Binding){.name = key_name, .text = key});
        if (form == FORM_RECORDS && !cJSON_IsObject(item) && !cJSON_IsNull(item))
            json_refuse(writer, NULL, "an item that is no object stands among the records");
        if (form != FORM_RECORDS || !cJSON_IsNull(item))
            json_add_rows(writer, item, FORM_ROW, value_name);
        writer->bindings.count = bound;
        buffer_truncate(&writer->path, path);
    }
}

static void add_record(RowWriter *writer, const cJSON *record, const char *value_name) {
    const cJSON *inner = json_inner_table(record);
    const size_t bound = writer->bindings.count;
    if (!inner || (bound && name_is_layer(writer->bindings.items[bound - 1].name))) {
        add_row(writer, record, value_name);
        return;
    }
    const size_t path = json_enter(writer, inner->string);
    json_bind_members(writer, record);
    if (cJSON_IsObject(inner))
        add_items(writer, inner, "layer", FORM_ROW,
                  name_is_layer(inner->string) ? "value" : inner->string);
    else
        add_items(writer, inner, NULL, FORM_RECORDS, value_name);
    writer->bindings.count = bound;
    buffer_truncate(&writer->path, path);
}

const char *json_index_name(const RowWriter *writer) {
    for (size_t i = 0; i < writer->bindings.count; i++)
        if (name_is_layer(writer->bindings.items[i].name))
            return "sample";
    return strstr(buffer_text(&writer->path), "layer") ? "layer" : "index";
}

void json_add_rows(RowWriter *writer, const cJSON *node, Form form, const char *value_name) {
    if (form == FORM_ROW)
        add_record(writer, node, value_name);
    else if (form == FORM_VALUES && writer->keeps_lists)
        add_row(writer, node, value_name);
    else if (form == FORM_VALUES || form == FORM_RECORDS)
        add_items(writer, node, form == FORM_VALUES ? json_index_name(writer) : NULL, form,
                  value_name);
    else if (form != FORM_NONE)
        json_add_columns(writer, node, form);
}
