#include "read/csv/dialect.h"

#include "base/bounds.h"

#include <csv.h>

/* libcsv's buffer otherwise grows by 128 bytes at a time. */
enum { BUFFER_STEP = 1 << 16 };

/* Without these, `"a"b,1` swallows the rows after it and an open quote at the end passes. */
static const unsigned char STRICT = CSV_STRICT | CSV_STRICT_FINI;

/* With this, a newline that ends no record must lie inside quotes. */
static const unsigned char EVERY_LINE_END = CSV_REPALL_NL;

struct RecordParser {
    struct csv_parser csv;
    Run *run;
    RecordRules rules;
    Buffer text;
    Record record;
    size_t line;
    bool too_long, pending;
};

/* A failure in either callback jumps out of libcsv, which holds nothing but its buffer. */
static void end_field(void *bytes, size_t length, void *context) {
    RecordParser *parser = context;
    parser->too_long |= length > MIB(MAX_FIELD_MIB);
    /* Fields past the limit only need counting, and one is enough for the error. */
    if (parser->record.fields.count > MAX_COLUMNS)
        return;
    buffer_add(parser->run, &parser->text, bytes, length);
    PUSH(parser->run, parser->record.fields, (Slice){NULL, length});
}

static void end_record(int ending, void *context) {
    RecordParser *parser = context;
    parser->pending = ending != '\n';
    const char *start = parser->text.items;
    for (size_t i = 0; i < parser->record.fields.count; i++) {
        parser->record.fields.items[i].start = start;
        start += parser->record.fields.items[i].length;
    }
    if (!parser->too_long && parser->record.fields.count)
        parser->rules.handle(parser->run, parser->rules.context, &parser->record);
    parser->record.fields.count = parser->text.count = 0;
    parser->record.line = parser->line;
}

static int never_space(unsigned char c) {
    (void)c;
    return 0;
}

static void free_parser(void *block) {
    csv_free(&((RecordParser *)block)->csv);
}

RecordParser *records_open(Run *run, RecordRules rules) {
    RecordParser *parser = NEW_RESOURCE(run, RecordParser, free_parser);
    parser->run = run;
    parser->rules = rules;
    csv_init(&parser->csv, STRICT | EVERY_LINE_END);
    csv_set_delim(&parser->csv, (unsigned char)rules.delimiter);
    csv_set_blk_size(&parser->csv, BUFFER_STEP);
    if (rules.keeps_spaces)
        csv_set_space_func(&parser->csv, never_space);
    return parser;
}

void records_close(RecordParser *parser) {
    run_release(parser->run, parser->text.items);
    run_release(parser->run, parser->record.fields.items);
    run_release(parser->run, parser);
}

bool records_pending(const RecordParser *parser) {
    return parser->pending;
}

size_t records_line(const RecordParser *parser) {
    return parser->record.line;
}

static const char *length_problem(RecordParser *parser) {
    if (!parser->too_long && csv_get_buffer_size(&parser->csv) <= MIB(MAX_FIELD_MIB) + BUFFER_STEP)
        return NULL;
    return str_format(parser->run, "a field is over the limit of %d MiB; is a quote left open?",
                      MAX_FIELD_MIB);
}

/* Strict mode stops at the quote in `5" disk`, which pandas reads, and at whatever follows a
 * closing quote, as in `"a"b` and `"a" "b"`. `text` starts after any earlier quote of the first
 * sort. */
static bool is_bare_quote(const RecordParser *parser, Slice text, size_t stop) {
    size_t before = stop;
    while (before && !parser->rules.keeps_spaces && strchr(" \t", text.start[before - 1]))
        before--;
    return text.start[stop] == '"' && (!before || text.start[before - 1] != '"');
}

const char *records_feed(RecordParser *parser, Slice text, size_t line) {
    parser->line = line;
    if (!records_pending(parser))
        parser->record.line = line;
    if (memchr(text.start, '\0', text.length))
        return "a NUL byte: this is not a text file";
    while (text.length) {
        parser->pending = true;
        size_t taken =
            csv_parse(&parser->csv, text.start, text.length, end_field, end_record, parser);
        if (taken < text.length && csv_error(&parser->csv) != CSV_EPARSE)
            fail_memory(parser->run);
        if (taken < text.length && !is_bare_quote(parser, text, taken))
            return "text follows a closing quote; a quote inside quotes is written \"\"";
        if (taken < text.length) {
            csv_set_opts(&parser->csv, 0);
            taken += csv_parse(&parser->csv, text.start + taken, 1, end_field, end_record, parser);
            csv_set_opts(&parser->csv, STRICT | EVERY_LINE_END);
        }
        text = slice_from(text, taken);
    }
    return length_problem(parser);
}

const char *records_finish(RecordParser *parser) {
    if (csv_fini(&parser->csv, end_field, end_record, parser) != 0)
        return "a quote is opened here and never closed";
    return length_problem(parser);
}

bool record_is_blank(const Record *record) {
    for (size_t i = 0; i < record->fields.count; i++)
        if (slice_trim(record->fields.items[i]).length)
            return false;
    return true;
}
