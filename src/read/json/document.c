#include "read/json/document.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "read/json/choose.h"
#include "read/json/select.h"
#include "read/json/text.h"

#include <stdio.h>

static const char SPACE[] = " \t\r\n";

typedef struct {
    JsonText *text;
    RowWriter writer;
    const char *path; /* of --select, or NULL */
    Selector selector;
    size_t items;
    const char *suggestions; /* for a path that finds nothing */
} Reader;

bool json_looks_likely(const char *head) {
    head += strspn(head, SPACE);
    /* JSON behind a comment or a Markdown fence is better refused as JSON than as CSV. */
    if (str_starts(head, "//") || str_starts(head, "```"))
        head += strcspn(head, "\n") + (strchr(head, '\n') != NULL);
    if (*head != '{' && *head != '[')
        return false;
    /* A header such as "[step],loss" is no JSON. */
    const char *next = head + 1 + strspn(head + 1, SPACE);
    return *head == '{' || !is_letter(*next) || str_starts(next, "null") || str_starts(next, "NaN");
}

static void add_item(Reader *reader, const cJSON *item, size_t line) {
    RowWriter *writer = &reader->writer;
    writer->line = line;
    if (reader->path)
        selector_walk_item(writer, &reader->selector, item, reader->items);
    else if (cJSON_IsObject(item))
        json_add_rows(writer, item, FORM_ROW, "value");
    else if (cJSON_IsArray(item) && json_array_form(item) == FORM_RECORDS)
        json_add_rows(writer, item, FORM_RECORDS, "value");
    else if (!cJSON_IsNull(item))
        json_refuse(writer, NULL, "expected a record, as {\"layer\": 0, ...}");
    if (++reader->items > MAX_JSON_RECORDS)
        json_refuse(
            writer, "CSV may have more rows",
            str_format(writer->run, "more than the limit of %d JSON records", MAX_JSON_RECORDS));
}

static void read_item(Reader *reader) {
    json_text_peek(reader->text);
    const size_t line = json_text_line(reader->text);
    add_item(reader, json_text_value(reader->text), line);
}

static void read_array_of_records(Reader *reader) {
    json_text_accept(reader->text, '[');
    do
        read_item(reader);
    while (json_text_accept(reader->text, ','));
    if (!json_text_accept(reader->text, ']'))
        json_text_refuse(reader->text, json_text_peek(reader->text) == EOF
                                           ? "invalid JSON: the text ends early"
                                           : "invalid JSON: expected ',' or ']' after a record");
}

/* The first value is the whole document, unless more follow it. */
static void read_first_value(Reader *reader) {
    json_text_peek(reader->text);
    const size_t line = json_text_line(reader->text);
    const cJSON *value = json_text_value(reader->text);
    if (json_text_peek(reader->text) != EOF) {
        add_item(reader, value, line);
    } else if (!reader->path) {
        json_add_likeliest(&reader->writer, value);
    } else {
        selector_walk(&reader->writer, &reader->selector, value);
        if (!reader->writer.table->rows)
            reader->suggestions = json_suggest_paths(reader->writer.run, value);
    }
}

static bool opens_array_of_records(const char *head) {
    head += strspn(head, SPACE);
    return head[0] == '[' && head[1 + strspn(head + 1, SPACE)] == '{';
}

Table *json_read(Run *run, Source *source, Buffer *window, const ReadOptions *options) {
    Table *table = table_create(run, source_name(source));
    Reader reader = {.writer = {.run = run, .table = table, .keeps_lists = options->keeps_lists},
                     .path = options->select};
    if (reader.path)
        reader.selector = selector_parse(run, reader.path);
    const bool streams = opens_array_of_records(buffer_text(window));
    reader.text = json_text_open(run, source, window, STATUS_DATA, MAX_JSON_MIB);
    if (streams)
        read_array_of_records(&reader);
    else
        read_first_value(&reader);
    while (json_text_peek(reader.text) != EOF)
        read_item(&reader);
    json_text_close(reader.text);
    if (reader.path && !table->rows)
        fail_data(run, table->name, reader.suggestions, "--select %s finds no rows",
                  shell_word(run, reader.path));
    table_pad(run, table);
    return table;
}
