#include "read/csv/delimited.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "read/csv/blocks.h"
#include "read/csv/records.h"
#include "table/names.h"

/* Enough for stacked headers and some data, however long the lines are. */
enum { HEAD_LINES = 6 };

typedef struct {
    Source *source;
    Buffer *text;
    bool more, returns_end_lines;
    Table *table;
    Dialect dialect;
    RecordParser *parser;
    size_t line, bytes_since_row;
} Reader;

Chunking chunking_default(void) {
    return (Chunking){.head_bytes = 1 << 16,
                      .round_bytes = 1 << 21,
                      .block_bytes = 1 << 16,
                      .scanner = scanner_best()};
}

static const char *place_at(Run *run, const Reader *reader, size_t line) {
    return str_format(run, "%s:%zu", source_name(reader->source), line);
}

/* Files joined with cat repeat their header, perhaps behind a byte-order mark. */
static bool repeats_header(const Reader *reader, const Record *record) {
    const Strings *header = &reader->dialect.header;
    for (size_t i = header->count; i-- > 0;) {
        Slice field = slice_trim(record->fields.items[i]);
        if (i == 0 && field.length >= 3 && memcmp(field.start, "\xef\xbb\xbf", 3) == 0)
            field = (Slice){field.start + 3, field.length - 3};
        if (!slice_is(field, header->items[i]) ||
            cell_parse(field, DECIMAL_POINT).kind == CELL_NUMBER)
            return false;
    }
    return true;
}

static void add_record(Run *run, void *context, const Record *record) {
    Reader *reader = context;
    const size_t width = reader->dialect.names.count, count = record->fields.count;
    if (record_is_blank(record))
        return;
    if (count != width)
        fail_data(run, place_at(run, reader, record->line),
                  count > width ? "quote any field that holds the delimiter, or set --delimiter"
                                : "an empty cell still needs its delimiter",
                  "the row has %s, but the header has %zu", counted(run, count, "field"), width);
    if (repeats_header(reader, record))
        return;
    for (size_t i = 0; i < width; i++)
        column_add_text(run, reader->table->columns.items[i], record->fields.items[i],
                        reader->dialect.marks[i]);
    table_count_rows(run, reader->table, 1, reader->table->name, record->line);
    reader->bytes_since_row = 0;
}

static void check_parser(Run *run, const Reader *reader, const char *problem) {
    if (problem)
        fail_data(run, place_at(run, reader, records_line(reader->parser)), NULL, "%s", problem);
}

static void check_length(Run *run, const Reader *reader, size_t bytes) {
    if (bytes > MIB(MAX_LINE_MIB))
        fail_data(run, place_at(run, reader, reader->line), NULL,
                  "no row ends within the limit of %d MiB", MAX_LINE_MIB);
}

static void parse_lines(Run *run, Reader *reader, Slice text) {
    for (; text.length; reader->line++) {
        const Slice line = take_line(&text);
        reader->bytes_since_row += line.length;
        check_parser(run, reader, records_feed(reader->parser, line, reader->line));
        check_length(run, reader, reader->bytes_since_row);
    }
}

static void convert_returns(Buffer *text, size_t from) {
    for (size_t i = from; i < text->count; i++)
        if (text->items[i] == '\r')
            text->items[i] = '\n';
}

/* Reads on until the buffer holds a whole line, and returns its whole lines. */
static Slice read_lines(Run *run, Reader *reader, size_t bytes) {
    Buffer *text = reader->text;
    size_t end = 0;
    while (reader->more && !end) {
        const size_t from = text->count;
        check_length(run, reader, from);
        reader->more = source_read(run, reader->source, text, bytes);
        if (reader->returns_end_lines)
            convert_returns(text, from);
        for (size_t at = text->count; at > from && !end; at--)
            end = text->items[at - 1] == '\n' ? at : 0;
    }
    return (Slice){text->items, reader->more ? end : text->count};
}

static size_t count_lines(Slice text) {
    size_t count = 0;
    for (; text.length && count < HEAD_LINES; count++)
        take_line(&text);
    return count;
}

static Slice read_head(Run *run, Reader *reader, size_t bytes) {
    Buffer *text = reader->text;
    reader->more = source_read(run, reader->source, text, bytes);
    if (strlen(text->items) < text->count && !strpbrk(text->items, "\r\n"))
        fail_data(run, place_at(run, reader, 1), NULL, "a NUL byte: this is not a text file");
    /* Classic Mac line ends, unless the first return is part of a CRLF. */
    const size_t first_end = strcspn(text->items, "\r\n");
    reader->returns_end_lines =
        first_end + 1 < text->count && text->items[first_end] == '\r' &&
        text->items[first_end + strspn(text->items + first_end, "\r")] != '\n' &&
        !memchr(text->items, '"', first_end);
    reader->returns_end_lines |=
        !memchr(text->items, '\n', text->count) && first_end + 1 < text->count;
    if (reader->returns_end_lines)
        convert_returns(text, 0);
    Slice head = read_lines(run, reader, 1024);
    while (reader->more && count_lines(head) < HEAD_LINES)
        head = read_lines(run, reader, bytes);
    return head;
}

/* One buffer's lines are parsed while the other fills. */
typedef struct {
    Reader *reader;
    Buffer *spare;
    Slice lines; /* of the buffer that was filled last */
    size_t bytes;
} ReadAhead;

static void read_ahead(Run *run, void *context) {
    ReadAhead *ahead = context;
    Buffer *full = ahead->reader->text, *next = ahead->spare;
    buffer_truncate(next, 0);
    buffer_add(run, next, full->items + ahead->lines.length, full->count - ahead->lines.length);
    ahead->reader->text = next;
    ahead->spare = full;
    ahead->lines = read_lines(run, ahead->reader, ahead->bytes);
}

static void read_rest(Run *run, Reader *reader, Slice head, Chunking chunking) {
    BlockReader *blocks =
        blocks_create(run, reader->table, &reader->dialect, chunking.scanner, chunking.block_bytes);
    /* libcsv gives runs of spaces a meaning that the blocks do not. */
    const bool suits_blocks = chunking.block_bytes && reader->dialect.delimiter != ' ';
    Buffer second = {0};
    ReadAhead ahead = {reader, &second, head, chunking.head_bytes};
    for (read_ahead(run, &ahead); ahead.lines.length;) {
        const Slice lines = ahead.lines;
        Slice whole = {lines.start,
                       suits_blocks && !records_pending(reader->parser) ? lines.length : 0};
        while (whole.length && whole.start[whole.length - 1] != '\n')
            whole.length--;
        /* Early rounds are small: they meet most of the new spellings, which one thread learns. */
        ahead.bytes = size_min(2 * ahead.bytes, chunking.round_bytes);
        const size_t rows = blocks_read(run, blocks, whole, (SideTask){read_ahead, &ahead});
        const size_t done = rows ? whole.length : 0;
        table_count_rows(run, reader->table, rows, reader->table->name, reader->line);
        reader->line += rows;
        parse_lines(run, reader, (Slice){lines.start + done, lines.length - done});
        source_report_progress(run, reader->source);
    }
    reader->text = NULL;
    run_release(run, second.items);
    blocks_release(run, blocks);
}

Table *delimited_read(Run *run, Source *source, Buffer *text, const ReadOptions *options,
                      Chunking chunking) {
    Reader reader = {.source = source, .text = text, .line = 1};
    reader.table = table_create(run, source_name(source));
    const Slice head = read_head(run, &reader, chunking.head_bytes);
    reader.dialect = dialect_detect(run, reader.table->name, head, options);
    const Dialect *dialect = &reader.dialect;
    if (!dialect->names.count)
        fail_data(run, place_at(run, &reader, 1), NULL, "no header: %s",
                  memchr(head.start, '"', head.length) ? "its quotes do not pair up"
                                                       : "the file holds no table");
    for (size_t i = 0; i < dialect->names.count; i++)
        table_add_column(run, reader.table, dialect->names.items[i])->keeps_spaces =
            dialect->keeps_spaces && name_holds_tokens(dialect->names.items[i]);
    reader.parser = records_open(
        run, (RecordRules){dialect->delimiter, dialect->keeps_spaces, add_record, &reader});
    reader.line = dialect->data_line;
    parse_lines(run, &reader,
                (Slice){head.start + dialect->data_offset, head.length - dialect->data_offset});
    read_rest(run, &reader, head, chunking);
    check_parser(run, &reader, records_finish(reader.parser));
    records_close(reader.parser);
    return reader.table;
}
