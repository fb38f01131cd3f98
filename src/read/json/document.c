#include "read/json/document.h"

#include "base/bounds.h"
#include "base/number.h"
#include "read/json/select.h"

#include <stdio.h>

/* A stream of records is judged by its first few, or by more while those may all have failed. */
enum { HELD_ITEMS = 64, MOST_HELD_ITEMS = 4096 };

typedef struct {
    JsonText *text;
    RowWriter writer;
    const ReadOptions *options;
    size_t items;
    cJSON *held; /* an array */
    ARRAY(size_t) held_lines;
    Strings unfilled;     /* the keys that are null in every held record */
    bool has_results;     /* some held record has a fraction or a container */
    const PathStep *path; /* once it is settled */
    AlikeReader alike;
} Document;

static void free_held(void *block) {
    cJSON_Delete(((Document *)block)->held);
}

static void settle_path(Document *document, const cJSON *root) {
    const ReadOptions *options = document->options;
    document->path = select_parse(
        document->writer.run, options->select
                                  ? options->select
                                  : options->guesser->choose_json_table(&document->writer, root));
}

static void follow_held(Document *document) {
    settle_path(document, document->held);
    size_t index = 0;
    FOR_EACH_CHILD(item, document->held) {
        document->writer.line = document->held_lines.items[index];
        select_walk_item(&document->writer, document->path, item, index++);
    }
}

static void hold(Document *document, const cJSON *item, size_t line) {
    Run *run = document->writer.run;
    PUSH(run, document->held_lines, line);
    if (!cJSON_AddItemToArray(document->held, cJSON_Duplicate(item, true)))
        fail_memory(run);
    const bool is_first = document->held_lines.count == 1;
    FOR_EACH_CHILD(member, item) {
        document->has_results |= json_is_container(member) ||
                                 (cJSON_IsNumber(member) && !number_is_whole(member->valuedouble));
        if (is_first && member->string && cJSON_IsNull(member))
            PUSH(run, document->unfilled, str_format(run, "%s", member->string));
    }
    size_t kept = 0;
    for (size_t i = 0; i < document->unfilled.count; i++)
        if (!json_member(item, document->unfilled.items[i]) ||
            cJSON_IsNull(json_member(item, document->unfilled.items[i])))
            document->unfilled.items[kept++] = document->unfilled.items[i];
    document->unfilled.count = kept;
    const bool may_have_failed = document->unfilled.count || !document->has_results;
    if (document->held_lines.count >= (may_have_failed ? MOST_HELD_ITEMS : HELD_ITEMS))
        follow_held(document);
}

static void add_item(Document *document, const cJSON *item, size_t line) {
    RowWriter *writer = &document->writer;
    writer->line = line;
    if (!document->options->select && !json_is_container(item) && !cJSON_IsNull(item))
        json_refuse(writer, NULL, "expected a record, as {\"layer\": 0, ...}");
    if (document->path)
        select_walk_item(writer, document->path, item, document->items);
    else
        hold(document, item, line);
    if (++document->items > MAX_ROWS)
        json_refuse(writer, NULL,
                    str_format(writer->run, "more than the limit of %d JSON records", MAX_ROWS));
}

/* Adds the item's rows, and then those of the records after it whose shapes are known. */
static void add_item_and_alike(Document *document, const cJSON *item, size_t line, bool in_array) {
    RowWriter *writer = &document->writer;
    const PathStep *path = document->path;
    const Example example = {item, .first_row = writer->table->rows,
                             .is_flat = path && path->kind == PATH_END};
    /* Where a record's number is a cell or chooses it, no two records give the same rows. */
    const bool may_teach =
        document->alike.blocks && cJSON_IsObject(item) && path && !select_counts_items(path);
    writer->origins.count = 0;
    writer->is_unique = false;
    add_item(document, item, line);
    if (may_teach && !writer->is_unique)
        document->items +=
            alike_read(&document->alike, example, in_array, MAX_ROWS - document->items);
}

static void read_item(Document *document) {
    json_text_peek(document->text);
    const size_t line = json_text_line(document->text);
    add_item_and_alike(document, json_text_value(document->text), line, true);
}

static void read_further_lines(Document *document) {
    document->alike.template = (Template){0}; /* whose shapes start with an array's commas */
    while (json_text_peek(document->text) != EOF) {
        const size_t line = json_text_line(document->text);
        const cJSON *item = json_text_line_value(document->text);
        if (item)
            add_item_and_alike(document, item, line, false);
        else
            warn_of_cut_line(document->writer.run, document->writer.table->name, line);
    }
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
    } else {
        settle_path(document, value);
        select_walk(&document->writer, document->path, value);
    }
}

/* What failed records lack is what the others have of their own: their last column of numbers. */
static const char *name_of_results(const Table *table) {
    for (size_t i = table->columns.count; i-- > 0;)
        if (!table->columns.items[i]->inherited && !column_has_text(table->columns.items[i]))
            return table->columns.items[i]->name;
    return "value";
}

Table *json_read(Run *run, Source *source, Buffer *window, const ReadOptions *options,
                 size_t block_bytes) {
    Table *table = table_create(run, source_name(source));
    Document *document = NEW_RESOURCE(run, Document, free_held);
    *document = (Document){.writer = {.run = run,
                                      .table = table,
                                      .options = options,
                                      .lookups = {.wanted = &options->wanted}},
                           .options = options};
    document->held = cJSON_CreateArray();
    if (!document->held)
        fail_memory(run);
    const bool streams = json_opens_records(buffer_text(window));
    document->text = json_text_open(run, source, window, STATUS_DATA, MAX_JSON_MIB);
    json_text_read_as_data(document->text, options);
    if (block_bytes)
        document->alike = (AlikeReader){document->text, &document->writer,
                                        blocks_create(run, table, block_bytes)};
    if (streams)
        read_array_of_records(document);
    else
        read_first_value(document);
    read_further_lines(document);
    if (document->held->child && !document->path)
        follow_held(document);
    /* Where each record gives a row at most, the path only picks one kind of line from a log. */
    if (!document->writer.met_lists)
        table->failed.count = 0;
    if (table->failed.count)
        table->failed.items->lacked = name_of_results(table);
    table = lookups_remove(run, &document->writer.lookups, table);
    if (block_bytes)
        blocks_release(run, document->alike.blocks);
    json_text_close(document->text);
    run_release(run, document);
    table_pad(run, table);
    return table;
}

static Table *read_json(Run *run, Source *source, Buffer *window, const ReadOptions *options) {
    return json_read(run, source, window, options, 1 << 15);
}

const Reader READER_json = {"JSON", .takes_select = true, json_recognises, choices_are_alike,
                            read_json};
