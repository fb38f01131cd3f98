#include "read/json/writer.h"

#include "base/number.h"
#include "base/utf8.h"
#include "base/wording.h"
#include "table/names.h"

enum { LONG_LIST = 16, TRIAL_CELLS = 4000, TRIAL_COLUMNS = 500, PLACED_ROWS = 50000 };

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
        column->keeps_spaces = column_holds_tokens(writer->options, name);
        check_column_limit(run, writer->table->columns.count, writer->table->name);
        if (writer->is_trial && writer->table->columns.count > TRIAL_COLUMNS)
            json_refuse(writer, NULL, "the trial is over");
    }
    if (column_length(column) > writer->table->rows)
        json_refuse(writer, NULL, str_format(run, "the key %s appears twice", quoted(run, name)));
    if (column_length(column) < writer->table->rows)
        column_pad(run, column, writer->table->rows);
    return column;
}

/* A list is stored as the text that a CSV cell would hold. Only --mink reads a long list of
 * fractions, so otherwise its start stands for it, which saves most of such a file's size. */
static const char *list_text(RowWriter *writer, const cJSON *array) {
    Buffer *list = &writer->list;
    if (array->valuestring)
        return array->valuestring;
    buffer_truncate(list, 0);
    buffer_add_char(writer->run, list, '[');
    const bool is_unread = !writer->options->keeps_lists && json_count(array) > LONG_LIST;
    FOR_EACH_CHILD(item, array) {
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
                            : cJSON_IsBool(item) ? (cJSON_IsTrue(item) ? "true" : "false")
                                                 : "...");
        buffer_add_text(writer->run, list, item->next ? ", " : "");
    }
    buffer_add_char(writer->run, list, ']');
    return list->items;
}

static void add_pair(RowWriter *writer, const char *name, const cJSON *pair) {
    const Words words = words_of(slice_of(name));
    const bool is_interval = words_have(&words, INTERVAL_WORDS "|interval");
    const char *const ends[] = {is_interval ? "low" : "0", is_interval ? "high" : "1"};
    const cJSON *item = pair->child;
    for (size_t i = 0; i < COUNT_OF(ends); i++, item = item->next) {
        buffer_truncate(&writer->list, 0);
        buffer_format(writer->run, &writer->list, "%s.%s", name, ends[i]);
        json_add_cell(writer, writer->list.items, item);
    }
    table_exact(writer->table, utf8_repair(writer->run, slice_of(name)))->consumed = true;
}

static const char *cell_text(RowWriter *writer, const cJSON *node) {
    if (cJSON_IsArray(node))
        return list_text(writer, node);
    if (cJSON_IsBool(node))
        return cJSON_IsTrue(node) ? "true" : "false";
    return cJSON_IsString(node) || cJSON_IsNumber(node) ? node->valuestring : "";
}

void json_add_cell(RowWriter *writer, const char *name, const cJSON *node) {
    const bool holds_records =
        node->child && !writer->options->keeps_lists && json_array_layout(node) == LAYOUT_RECORDS;
    if (cJSON_IsObject(node) || holds_records)
        return;
    Column *column = column_for_row(writer, name);
    if (writer->line)
        PUSH(writer->run, writer->origins, (CellOrigin){node, column, writer->table->rows});
    if (cJSON_IsNumber(node) && !json_has_spelling(node))
        column_add_number(writer->run, column, node->valuedouble);
    else
        column_add_text(writer->run, column, slice_of(cell_text(writer, node)), DECIMAL_POINT);
    if (node->child && json_is_pair(node) && !writer->options->keeps_lists)
        add_pair(writer, name, node);
}

void json_begin_row(RowWriter *writer) {
    /* Bound columns are made first, so that columns come in the order of the file. */
    for (size_t i = 0; writer->table->rows == 0 && i < writer->bindings.count; i++)
        column_for_row(writer, writer->bindings.items[i].name);
}

/* A path for each row would outweigh a large table, so later rows share their parent's. */
static const char *row_place(RowWriter *writer) {
    const char *path = buffer_text(&writer->path), *dot = strrchr(path, '.');
    if (writer->table->rows < PLACED_ROWS)
        return writer->place = path_place(writer);
    const size_t length = dot ? (size_t)(dot - path) : 0, start = strlen(writer->table->name) + 2;
    if (!length)
        return writer->table->name;
    if (strlen(writer->place) != start + length || memcmp(writer->place + start, path, length) != 0)
        writer->place = str_format(writer->run, "%s: %.*s", writer->table->name, (int)length, path);
    return writer->place;
}

void json_end_row(RowWriter *writer) {
    Table *table = writer->table;
    for (size_t i = writer->bindings.count; i-- > 0;) {
        const Binding *binding = &writer->bindings.items[i];
        Column *column = table_exact(table, binding->name);
        if (column && column_length(column) > table->rows)
            continue;
        if (binding->node)
            json_add_cell(writer, binding->name, binding->node);
        else
            column_add_text(writer->run, column_for_row(writer, binding->name),
                            slice_of(binding->text), DECIMAL_POINT);
        if (!binding->text && column)
            column->inherited = true;
    }
    table_count_rows(writer->run, table, 1, writer->line ? table->name : row_place(writer),
                     writer->line);
    if (writer->is_trial && table->rows > 2 && table->rows * table->columns.count > TRIAL_CELLS)
        json_refuse(writer, NULL, "the trial is over");
}

bool json_is_bound_key(const RowWriter *writer, const char *name) {
    FOR_EACH(const Binding, binding, writer->bindings)
        if (binding->text && str_equal(binding->name, name))
            return true;
    return false;
}
