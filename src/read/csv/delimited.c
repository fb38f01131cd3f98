#include "read/csv/delimited.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "read/blocks/blocks.h"
#include "read/skim.h"

/* Enough for stacked headers and some data, however long the lines are. */
enum { HEAD_LINES = 20 };

typedef struct {
    Source *source;
    Buffer *text;
    bool more;
    bool lacks_line_end; /* as the last line of a log may */
    Table *table;
    Dialect dialect;
    RecordParser *parser;
    Reading reading;
    size_t bytes_since_row;
} CsvFile;

static const char *place_at(Run *run, const CsvFile *file, size_t line) {
    return str_format(run, "%s:%zu", source_name(file->source), line);
}

/* Files joined with cat repeat their header, perhaps behind a byte-order mark. */
static bool repeats_header(const CsvFile *file, const Record *record) {
    const Strings *header = &file->dialect.header;
    for (size_t i = header->count; i-- > 0;) {
        Slice field = slice_trim(record->fields.items[i]);
        if (i == 0 && field.length >= 3 && memcmp(field.start, "\xef\xbb\xbf", 3) == 0)
            field = slice_from(field, 3);
        if (!slice_is(field, header->items[i]) ||
            cell_parse(field, DECIMAL_POINT).kind == CELL_NUMBER)
            return false;
    }
    return true;
}

static void add_record(Run *run, void *context, const Record *record) {
    CsvFile *file = context;
    const size_t width = file->dialect.names.count, count = record->fields.count;
    /* A table that was copied from notes or a chat ends in its code block's fence. */
    if (record_is_blank(record) || (count < width && slice_is(record->fields.items[0], "```")))
        return;
    if (file->lacks_line_end && file->table->rows &&
        (count < width ||
         (count == width && number_is_cut(file->table->columns.items[width - 1],
                                          slice_trim(record->fields.items[width - 1]))))) {
        warn_of_cut_line(run, file->table->name, record->line);
        return;
    }
    if (count != width)
        fail_data(run, place_at(run, file, record->line),
                  file->dialect.alignment.gap
                      ? "among aligned columns no cell can be blank or hold a space; save it as CSV"
                  : count > width ? "quote any field that holds the delimiter, or set --delimiter"
                                  : "an empty cell still needs its delimiter",
                  "the row has %s, but the header has %zu", counted(run, count, "field"), width);
    if (!file->dialect.lacks_header && repeats_header(file, record))
        return;
    for (size_t i = 0; i < width; i++)
        column_add_text(run, file->table->columns.items[i], record->fields.items[i],
                        file->dialect.mark);
    table_count_rows(run, file->table, 1, file->table->name, record->line);
    file->bytes_since_row = 0;
}

static void check_parser(Run *run, const CsvFile *file, const char *problem) {
    if (problem)
        fail_data(run, place_at(run, file, records_line(file->parser)), NULL, "%s", problem);
}

static void check_length(Run *run, const CsvFile *file, size_t bytes) {
    if (bytes > MIB(MAX_LINE_MIB))
        fail_data(run, place_at(run, file, file->reading.line), NULL,
                  "no row ends within the limit of %d MiB", MAX_LINE_MIB);
}

static void parse_lines(Run *run, CsvFile *file, Slice text) {
    for (; text.length; file->reading.line++) {
        const Slice line = take_line(&text);
        file->bytes_since_row += line.length;
        file->lacks_line_end = !strchr("\r\n", line.start[line.length - 1]);
        check_parser(run, file, records_feed(file->parser, line, file->reading.line));
        check_length(run, file, file->bytes_since_row);
    }
}

/* Reads on until the buffer holds a whole line, and returns its whole lines. */
static Slice read_lines(Run *run, CsvFile *file, size_t bytes) {
    Buffer *text = file->text;
    size_t end = 0;
    while (file->more && !end) {
        const size_t from = text->count;
        check_length(run, file, from);
        file->more = source_read(run, file->source, text, bytes);
        for (size_t at = text->count; at > from && !end; at--)
            end = text->items[at - 1] == '\n' ? at : 0;
    }
    return (Slice){text->items, file->more ? end : text->count};
}

static size_t count_lines(Slice text) {
    size_t count = 0;
    for (; text.length && count < HEAD_LINES; count++)
        take_line(&text);
    return count;
}

static Slice read_head(Run *run, CsvFile *file, size_t bytes) {
    Buffer *text = file->text;
    file->more = source_read(run, file->source, text, bytes);
    if (strlen(text->items) < text->count && !strpbrk(text->items, "\r\n"))
        fail_data(run, place_at(run, file, 1), NUL_HINT, "a NUL byte: this is not a text file");
    source_settle_line_ends(file->source, text); /* a wide header may only now have ended */
    Slice head = read_lines(run, file, 1024);
    while (file->more && count_lines(head) < HEAD_LINES)
        head = read_lines(run, file, bytes);
    return head;
}

/* The careful reader goes on to the end of a row, where the blocks can start again. */
static size_t parse_carefully(Run *run, CsvFile *file, Slice text, size_t least) {
    Slice rest = text;
    while (rest.length && (text.length - rest.length < least || records_pending(file->parser)))
        parse_lines(run, file, take_line(&rest));
    return text.length - rest.length;
}

/* Returns whether the blocks took them all. */
static bool take_lines(Run *run, CsvFile *file, BlockReader *blocks, CsvFormat *format,
                       Slice lines) {
    bool is_ordinary = true;
    while (lines.length) {
        Slice refused = {lines.start, blocks ? 0 : lines.length};
        if (blocks && !records_pending(file->parser))
            refused = blocks_take(run, blocks, &format->format, lines, &file->reading);
        lines = slice_from(lines, (size_t)(refused.start - lines.start));
        is_ordinary &= !lines.length;
        format->has_quoted_newlines |= slice_count(refused, '"') % 2;
        lines = slice_from(lines, parse_carefully(run, file, lines, refused.length));
    }
    return is_ordinary;
}

static bool is_matrix(const Dialect *dialect, const ReadOptions *options) {
    return dialect->lacks_header || options->axes;
}

/* `head` holds the first lines, and the rows start within it. */
static void read_rows(Run *run, CsvFile *file, Slice head, const ReadOptions *options,
                      Chunking chunking) {
    const Dialect *dialect = &file->dialect;
    /* libcsv gives runs of spaces a meaning that the blocks do not. */
    BlockReader *blocks = chunking.block_bytes && dialect->delimiter != ' '
                              ? blocks_create(run, file->table, chunking.block_bytes)
                              : NULL;
    CsvFormat format = csv_format(file->table, dialect, chunking.scanner);
    bool is_skimmed = is_matrix(dialect, options) || skim_columns(run, options, file->table, 0);
    Buffer *text = file->text;
    take_lines(run, file, blocks, &format, slice_from(head, dialect->data_offset));
    buffer_drop(text, head.length);
    for (Slice lines; (lines = read_lines(run, file, chunking.round_bytes)).length;) {
        if (dialect->alignment.gap)
            aligned_to_tabs(text->items, lines.length, dialect->alignment);
        const bool is_ordinary = take_lines(run, file, blocks, &format, lines);
        buffer_drop(text, lines.length);
        is_skimmed =
            is_skimmed || skim_columns(run, options, file->table, source_position(file->source));
        if (is_ordinary && is_skimmed && file->more && !dialect->alignment.gap)
            file->more =
                blocks_read_on(run, blocks, &format.format, file->source, text, &file->reading);
        source_report_progress(run, file->source);
    }
    if (blocks)
        blocks_release(run, blocks);
}

static void add_columns(Run *run, Table *table, const Dialect *dialect) {
    for (size_t i = 0; i < dialect->names.count; i++) {
        Column *column = table_add_column(run, table, dialect->names.items[i]);
        column->keeps_spaces = strings_contain(&dialect->tokens, column->name);
        if (dialect->headings && dialect->headings[i].levels.count)
            column->heading = &dialect->headings[i];
    }
}

static void finish_records(Run *run, const CsvFile *file) {
    const char *problem = records_finish(file->parser);
    const size_t line = records_line(file->parser);
    if (problem && file->lacks_line_end && file->table->rows && line + 1 == file->reading.line)
        warn_of_cut_line(run, file->table->name, line);
    else
        check_parser(run, file, problem);
}

Table *delimited_read(Run *run, Source *source, Buffer *text, const ReadOptions *options,
                      Chunking chunking) {
    CsvFile file = {.source = source, .text = text, .reading = {1, SIZE_MAX}};
    file.table = table_create(run, source_name(source));
    const Slice head = read_head(run, &file, chunking.head_bytes);
    file.dialect = dialect_detect(run, file.table->name, text->items, head.length, options);
    const Dialect *dialect = &file.dialect;
    if (!dialect->names.count)
        fail_data(run, place_at(run, &file, 1), NULL, "no header: %s",
                  memchr(head.start, '"', head.length) ? "its quotes do not pair up"
                                                       : "the file holds no table");
    add_columns(run, file.table, dialect);
    file.parser = records_open(
        run, (RecordRules){dialect->delimiter, dialect->tokens.count > 0, add_record, &file});
    file.reading.line = dialect->data_line;
    read_rows(run, &file, head, options, chunking);
    finish_records(run, &file);
    table_pad(run, file.table);
    records_close(file.parser);
    decimal_settle(run, file.table, dialect->delimiter);
    if (dialect->lacks_header && !options->axes)
        run_note(run, "--axes names its axes, and a first line such as layer,value its columns",
                 "%s has no header, and is read as a matrix", file.table->name);
    return is_matrix(dialect, options) ? matrix_cells(run, file.table, options->axes) : file.table;
}

static bool recognises(Slice head) {
    return head.length > 0;
}

bool delimited_reads_alike(const ReadOptions *one, const ReadOptions *other) {
    return have_same_names(&one->texts, &other->texts) && one->delimiter == other->delimiter &&
           one->decimal == other->decimal && str_equal(one->axes, other->axes);
}

static Table *read_csv(Run *run, Source *source, Buffer *text, const ReadOptions *options) {
    const Chunking usual = {.head_bytes = 1 << 16,
                            .round_bytes = 1 << 18,
                            .block_bytes = 1 << 14,
                            .scanner = scanner_best()};
    return delimited_read(run, source, text, options, usual);
}

const Reader READER_csv = {"a delimited table", .takes_select = false, recognises,
                           delimited_reads_alike, read_csv};
