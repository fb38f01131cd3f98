/* Two rounds of work, each spread over the cores. First every block is parsed, reading the
 * dictionaries only. Then every column appends its cells in order, and learns new spellings. */
#include "read/csv/blocks.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/parallel.h"
#include "read/csv/unquote.h"

/* One column's share of a block. A cell that still needs work is NO_CODE or NaN. */
typedef struct {
    ARRAY(Code) codes;
    Numbers numbers;
    bool plain, unfinished;
} Strip;

typedef struct {
    Slice text;
    Buffer unquoted; /* where `text` is, if it had quotes */
    FieldEnds ends;
    Strip *strips;
    size_t rows; /* 0 if the block is left to the careful reader */
} Block;

struct BlockReader {
    Table *table;
    const Dialect *dialect;
    Scanner scanner;
    size_t block_bytes, width, blocks_in_use;
    ARRAY(Block) blocks;
    SideTask side_task;
};

BlockReader *blocks_create(Run *run, Table *table, const Dialect *dialect, Scanner scanner,
                           size_t block_bytes) {
    BlockReader *reader = NEW(run, BlockReader);
    *reader = (BlockReader){.table = table,
                            .dialect = dialect,
                            .scanner = scanner,
                            .block_bytes = block_bytes,
                            .width = dialect->names.count};
    return reader;
}

void blocks_release(Run *run, BlockReader *reader) {
    for (size_t i = 0; i < reader->blocks.count; i++) {
        const Block *block = &reader->blocks.items[i];
        for (size_t column = 0; column < reader->width; column++) {
            run_release(run, block->strips[column].codes.items);
            run_release(run, block->strips[column].numbers.items);
        }
        run_release(run, block->strips);
        run_release(run, block->ends.items);
        run_release(run, block->unquoted.items);
    }
    run_release(run, reader->blocks.items);
    run_release(run, reader);
}

/* ends[0] stands before the text, so that field i lies between ends[i] and ends[i + 1]. */
static inline Slice field_at(const Block *block, size_t index, bool ends_line) {
    const uint32_t start = block->ends.items[index] + 1;
    const Slice field = {block->text.start + start, block->ends.items[index + 1] - start};
    const bool has_return = ends_line && field.length && field.start[field.length - 1] == '\r';
    return (Slice){field.start, field.length - has_return};
}

static bool is_ordinary_row(const BlockReader *reader, const Block *block, size_t first_field) {
    const Slice first = field_at(block, first_field, false);
    const char lead = *first.start, *header = reader->dialect->header.items[0];
    if (lead > ' ' && lead < 0x7F && lead != header[0] && first.length)
        return true;
    bool blank = true, repeats_header = true;
    for (size_t i = 0; i < reader->width && (blank || repeats_header); i++) {
        const Slice field = slice_trim(field_at(block, first_field + i, false));
        blank = blank && field.length == 0;
        repeats_header =
            repeats_header && (i == 0 || slice_is(field, reader->dialect->header.items[i]));
    }
    return !blank && !repeats_header;
}

/* 0 unless every line has the header's width, and returns stand only before newlines. */
static size_t count_scanned_rows(const BlockReader *reader, const Block *block, const Scan *scan) {
    if (scan->count != scan->newlines * reader->width)
        return 0;
    size_t returns = 0;
    for (size_t field = 0; field < scan->count; field += reader->width) {
        const uint32_t end = block->ends.items[field + reader->width];
        if (block->text.start[end] != '\n')
            return 0;
        returns += end > 0 && block->text.start[end - 1] == '\r';
    }
    return returns == scan->returns ? scan->newlines : 0;
}

/* Returns the number of rows, or 0 if they are not all ordinary. */
static size_t find_fields(Run *run, const BlockReader *reader, Block *block) {
    RESERVE(run, block->ends, block->text.length + SCAN_SLACK + 1);
    block->ends.items[0] = UINT32_MAX;
    Scan scan = {.ends = block->ends.items + 1};
    scan_fields(reader->scanner, block->text, reader->dialect->delimiter, &scan);
    size_t rows;
    if (scan.needs_parser) {
        block->ends.count = 1;
        rows = unquote_lines(run, block->text, reader->dialect, &block->unquoted, &block->ends);
        block->text = (Slice){block->unquoted.items, block->unquoted.count};
        block->ends.count = 0;
    } else {
        rows = count_scanned_rows(reader, block, &scan);
    }
    for (size_t row = 0; row < rows; row++)
        if (!is_ordinary_row(reader, block, row * reader->width))
            return 0;
    return rows;
}

/* Sorted results repeat a cell for many rows. Returns the row where that ends. */
static size_t end_of_repeats(Block block, size_t width, size_t column, size_t row,
                             Spelling spelling) {
    while (row < block.rows &&
           spelling_is(&spelling, field_at(&block, row * width + column, false)))
        row++;
    return row;
}

/* A cell that differs from the one above is often the spelling learnt next after it, as a sample's
 * number is. Trying whichever step held last time saves most of the hashing. */
static void look_up_codes(Run *run, const BlockReader *reader, const Block *shared, size_t column) {
    const Dictionary dictionary = *reader->table->columns.items[column]->dictionary;
    const Spelling *spellings = dictionary.spellings.items;
    const Block block = *shared; /* a copy, which the stores below cannot alias */
    const size_t width = reader->width;
    Strip *strip = &block.strips[column];
    Code *codes = RESERVE(run, strip->codes, block.rows), previous = NO_CODE, step = 0;
    strip->unfinished = false;
    for (size_t row = 0; row < block.rows;) {
        const Slice field = field_at(&block, row * width + column, column + 1 == width);
        Code code = previous + step;
        if (code >= dictionary.spellings.count || !spelling_is(&spellings[code], field)) {
            code = dictionary_find(&dictionary, field);
            step = code - previous;
            strip->unfinished |= code == NO_CODE;
        }
        codes[row++] = previous = code;
        if (step == 0 && code != NO_CODE)
            for (const size_t end = end_of_repeats(block, width, column, row, spellings[code]);
                 row < end; row++)
                codes[row] = code;
    }
}

static void parse_numbers(Run *run, const BlockReader *reader, const Block *block, size_t index) {
    const Column *column = reader->table->columns.items[index];
    const DecimalMark mark = reader->dialect->mark;
    const bool trusts_point = mark == DECIMAL_POINT || (column->clues & CLUE_POINT);
    const size_t width = reader->width;
    Strip *strip = &block->strips[index];
    double *numbers = RESERVE(run, strip->numbers, block->rows);
    strip->unfinished = false;
    for (size_t row = 0; row < block->rows; row++) {
        const Slice field = field_at(block, row * width + index, index + 1 == width);
        if (number_parse(field, &numbers[row]) && isfinite(numbers[row]) &&
            (trusts_point || !slice_has(field, '.')))
            continue;
        const Cell cell = cell_parse(field, mark);
        const bool needs_column = column_boxes(column, cell) || (cell.clue & ~column->clues);
        numbers[row] = needs_column ? (double)NAN : cell.number;
        strip->unfinished |= needs_column;
    }
}

static void parse_block(Run *run, const BlockReader *reader, Block *block) {
    block->rows = block->text.length > MIB(MAX_FIELD_MIB) ? 0 : find_fields(run, reader, block);
    for (size_t column = 0; block->rows && column < reader->width; column++) {
        block->strips[column].plain = reader->table->columns.items[column]->plain;
        (block->strips[column].plain ? parse_numbers : look_up_codes)(run, reader, block, column);
    }
}

static void parse_or_do_side_task(Run *run, void *context, size_t task) {
    const BlockReader *reader = context;
    if (task > 0)
        parse_block(run, reader, &reader->blocks.items[task - 1]);
    else if (reader->side_task.body)
        reader->side_task.body(run, reader->side_task.context);
}

static void finish_strip(Run *run, const BlockReader *reader, const Block *block, size_t index) {
    Column *column = reader->table->columns.items[index];
    const DecimalMark mark = reader->dialect->mark;
    const Strip *strip = &block->strips[index];
    for (size_t row = 0; row < block->rows; row++) {
        const Slice field =
            field_at(block, row * reader->width + index, index + 1 == reader->width);
        if (strip->plain && isnan(strip->numbers.items[row]))
            strip->numbers.items[row] = column_decode(run, column, field, mark);
        else if (!strip->plain && strip->codes.items[row] == NO_CODE)
            strip->codes.items[row] = column_encode(run, column, field, mark);
    }
}

static void append_column(Run *run, void *context, size_t task) {
    const BlockReader *reader = context;
    /* Values tend to come last and cost most, so they start first. */
    const size_t index = reader->width - 1 - task;
    Column *column = reader->table->columns.items[index];
    for (size_t i = 0; i < reader->blocks_in_use; i++) {
        const Block *block = &reader->blocks.items[i];
        const Strip *strip = &block->strips[index];
        if (strip->unfinished)
            finish_strip(run, reader, block, index);
        if (strip->plain)
            column_add_numbers(run, column, strip->numbers.items, block->rows);
        else
            column_add_codes(run, column, strip->codes.items, block->rows);
    }
}

static void cut_blocks(Run *run, BlockReader *reader, Slice text) {
    for (reader->blocks_in_use = 0; text.length; reader->blocks_in_use++) {
        if (reader->blocks_in_use == reader->blocks.count)
            PUSH(run, reader->blocks, (Block){.strips = NEW_ARRAY(run, Strip, reader->width)});
        const size_t least = size_min(reader->block_bytes, text.length) - 1;
        const char *end = memchr(text.start + least, '\n', text.length - least);
        const size_t length = (size_t)(end - text.start) + 1;
        reader->blocks.items[reader->blocks_in_use].text = (Slice){text.start, length};
        text = (Slice){text.start + length, text.length - length};
    }
}

size_t blocks_read(Run *run, BlockReader *reader, Slice text, SideTask meanwhile) {
    cut_blocks(run, reader, text);
    reader->side_task = meanwhile;
    parallel_for(run, NULL, reader->blocks_in_use + 1, parse_or_do_side_task, reader);
    size_t rows = 0;
    for (size_t i = 0; i < reader->blocks_in_use; i++) {
        if (reader->blocks.items[i].rows == 0)
            return 0;
        rows += reader->blocks.items[i].rows;
    }
    parallel_for(run, NULL, rows ? reader->width : 0, append_column, reader);
    return rows;
}
