#include "read/json/writer.h"

#include "base/number.h"
#include "base/utf8.h"
#include "base/wording.h"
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

void json_begin_row(RowWriter *writer) {
    /* Bound columns are made first, so that columns come in the order of the file. */
    for (size_t i = 0; writer->table->rows == 0 && i < writer->bindings.count; i++)
        column_for_row(writer, writer->bindings.items[i].name);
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

const char *json_index_name(const RowWriter *writer) {
    for (size_t i = 0; i < writer->bindings.count; i++)
        if (name_is_layer(writer->bindings.items[i].name))
            return "sample";
    return strstr(buffer_text(&writer->path), "layer") ? "layer" : "index";
}
