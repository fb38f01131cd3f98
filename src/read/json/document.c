/* JSON and JSON Lines. */
#include "read/reader.h"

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
} Document;

static bool recognises(Slice start) {
    const char *head = start.start + strspn(start.start, SPACE);
    /* JSON behind a comment or a Markdown fence is better refused as JSON than as CSV. */
    if (str_starts(head, "//") || str_starts(head, "```"))
        head += strcspn(head, "\n") + (strchr(head, '\n') != NULL);
    if (*head != '{' && *head != '[')
        return false;
    /* A header such as "[step],loss" is no JSON. */
    const char *next = head + 1 + strspn(head + 1, SPACE);
    return *head == '{' || !is_letter(*next) || str_starts(next, "null") || str_starts(next, "NaN");
}

static void add_item(Document *document, const cJSON *item, size_t line) {
    RowWriter *writer = &document->writer;
    writer->line = line;
    if (document->path)
        selector_walk_item(writer, &document->selector, item, document->items);
    else if (cJSON_IsObject(item))
        json_add_rows(writer, item, FORM_ROW, "value");
    else if (cJSON_IsArray(item) && json_array_form(item) == FORM_RECORDS)
        json_add_rows(writer, item, FORM_RECORDS, "value");
    else if (!cJSON_IsNull(item))
        json_refuse(writer, NULL, "expected a record, as {\"layer\": 0, ...}");
    if (++document->items > MAX_JSON_RECORDS)
        json_refuse(
            writer, "CSV may have more rows",
            str_format(writer->run, "more than the limit of %d JSON records", MAX_JSON_RECORDS));
}

static void read_item(Document *document) {
    json_text_peek(document->text);
    const size_t line = json_text_line(document->text);
    add_item(document, json_text_value(document->text), line);
}

static void read_array_of_records(Document *document) {
    json_text_accept(document->text, '[');
    do
        read_item(document);
    while (json_text_accept(document->text, ','));
    if (!json_text_accept(document->text, ']'))
        json_text_refuse(document->text, json_text_peek(document->text) == EOF
                                             ? "invalid JSON: the text ends early"
                                             : "invalid JSON: expected ',' or ']' after a record");
}

/* The first value is the whole document, unless more follow it. */
static void read_first_value(Document *document) {
    json_text_peek(document->text);
    const size_t line = json_text_line(document->text);
    const cJSON *value = json_text_value(document->text);
    if (json_text_peek(document->text) != EOF) {
        add_item(document, value, line);
    } else if (!document->path) {
        json_add_likeliest(&document->writer, value);
    } else {
        selector_walk(&document->writer, &document->selector, value);
        if (!document->writer.table->rows)
            document->suggestions = json_suggest_paths(document->writer.run, value);
    }
}

static bool opens_array_of_records(const char *head) {
    head += strspn(head, SPACE);
    return head[0] == '[' && head[1 + strspn(head + 1, SPACE)] == '{';
}

static Table *read_json(Run *run, Source *source, Buffer *window, const ReadOptions *options) {
    Table *table = table_create(run, source_name(source));
    Document document = {
        .writer = {.run = run, .table = table, .keeps_lists = options->keeps_lists},
        .path = options->select};
    if (document.path)
        document.selector = selector_parse(run, document.path);
    const bool streams = opens_array_of_records(buffer_text(window));
    document.text = json_text_open(run, source, window, STATUS_DATA, MAX_JSON_MIB);
    if (streams)
        read_array_of_records(&document);
    else
        read_first_value(&document);
    while (json_text_peek(document.text) != EOF)
        read_item(&document);
    json_text_close(document.text);
    if (document.path && !table->rows)
        fail_data(run, table->name, document.suggestions, "--select %s finds no rows",
                  shell_word(run, document.path));
    table_pad(run, table);
    return table;
}

static bool reads_alike(const ReadOptions *one, const ReadOptions *other) {
    return str_equal(one->select, other->select) && one->keeps_lists == other->keeps_lists;
}

const Reader READER_json = {"JSON", .takes_select = true, recognises, reads_alike, read_json};
