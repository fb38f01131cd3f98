#include "read/csv/delimited.h"

static size_t find_cut(const BlockFormat *format, Slice text, size_t least) {
    const bool counts_quotes = ((const CsvFormat *)format)->has_quoted_newlines;
    size_t length = 0, quotes = 0;
    do {
        const size_t from = size_max(length, least - 1);
        const char *newline = memchr(text.start + from, '\n', text.length - from);
        if (!newline)
            return text.length;
        const size_t end = (size_t)(newline - text.start) + 1;
        quotes += counts_quotes ? slice_count((Slice){text.start + length, end - length}, '"') : 0;
        length = end;
    } while (quotes % 2);
    return length;
}

/* Whether every row has the header's width, and returns stand only before newlines. */
static bool has_whole_rows(const Block *block, const Scan *scan, size_t width) {
    if (scan->has_nul || !scan->count || scan->count != scan->newlines * width ||
        scan->ends[scan->count - 1] + 1 != block->source.length)
        return false;
    size_t newlines = 0, returns = 0;
    for (size_t last = width - 1; last < scan->count; last += width)
        newlines += block->text[scan->ends[last]] == '\n';
    for (size_t last = width - 1; scan->returns && last < scan->count; last += width)
        returns += scan->ends[last] > 0 && block->text[scan->ends[last] - 1] == '\r';
    return newlines == scan->newlines && returns == scan->returns;
}

/* Returns the number of lines. */
static size_t number_rows(Run *run, Block *block, const Scan *scan, size_t width) {
    size_t lines = 0;
    for (size_t first = 0; first < scan->count; first += width) {
        const uint32_t start = block->before[first] + 1, end = scan->ends[first + width - 1] + 1;
        PUSH(run, block->records, (RecordRows){(uint32_t)lines, 1});
        lines += slice_count((Slice){block->text + start, end - start}, '\n');
    }
    return lines;
}

/* Moves each field's bounds inside its quotes, and before a return. Returns the quotes passed. */
static size_t trim_fields(Run *run, Block *block, const Scan *scan, size_t width) {
    const char *text = block->text;
    const size_t count = scan->count;
    uint32_t *restrict before = block->befores.items;
    uint32_t *restrict after = RESERVE(run, block->afters, count);
    memcpy(after, scan->ends, count * sizeof *after);
    for (size_t last = width - 1; scan->returns && last < count; last += width)
        after[last] -= after[last] > 0 && text[after[last] - 1] == '\r';
    block->after = after;
    size_t quoted = 0;
    for (size_t i = 0; scan->quotes && i < count; i++) {
        /* A field holds an even number of quotes, so these are never the same one. */
        if (text[before[i] + 1] == '"' && text[after[i] - 1] == '"') {
            before[i]++;
            after[i]--;
            quoted++;
        }
    }
    return 2 * quoted;
}

/* Turns "" into " in a quoted field, and returns the quotes that it met; 0 if one stands alone. */
static size_t undouble_quotes(Run *run, Block *block, size_t index) {
    const Slice field = block_field(block, index);
    if (field.start == block->text || field.start[-1] != '"' || !slice_has(field, '"'))
        return 0;
    char *text = block_writable(run, block) + block->before[index] + 1;
    size_t length = 0;
    for (size_t at = 0; at < field.length; at++) {
        if (text[at] == '"' && (++at == field.length || text[at] != '"'))
            return 0;
        text[length++] = text[at];
    }
    block->afters.items[index] -= (uint32_t)(field.length - length);
    return 2 * (field.length - length);
}

static bool is_ordinary_row(const Block *block, size_t first, const Strings *header) {
    bool blank = true, repeats_header = true;
    for (size_t i = 0; i < header->count && (blank || repeats_header); i++) {
        const Slice field = slice_trim(block_field(block, first + i));
        blank = blank && field.length == 0;
        repeats_header = repeats_header && (i == 0 || slice_is(field, header->items[i]));
    }
    return !blank && !repeats_header;
}

/* Most rows show by their first byte that they are neither blank nor the header. */
static bool has_ordinary_rows(const Block *block, size_t rows, const Strings *header) {
    const char header_lead = header->items[0][0];
    const uint32_t *change = block->changes.items;
    for (size_t row = 0; row < rows; row++) {
        const Slice field = block_field(block, row * header->count);
        const char lead = *field.start;
        const bool is_plain = lead > ' ' && lead < 0x7F && lead != header_lead && field.length;
        if (!is_plain && !is_ordinary_row(block, row * header->count, header))
            return false;
        while (block->steady_columns && *change <= row)
            change++;
        if (is_plain && block->steady_columns) /* and so are the rows up to the next change */
            row = *change - 1;
    }
    return true;
}

static inline Slice leading_fields(const Block *block, size_t first, size_t columns) {
    const uint32_t start = block->before[first] + 1;
    return (Slice){block->text + start, block->after[first + columns - 1] - start};
}

/* Those that the first three rows share are compared at once in the others. */
static void find_steady_columns(Run *run, Block *block, size_t rows, size_t width) {
    enum { MOST_STEADY = 16 };
    size_t columns = 0;
    /* What undoing an escape leaves between the fields could pass for a field. */
    while (rows > 2 && block->text == block->source.start &&
           columns < size_min(width, MOST_STEADY) &&
           slice_equal(block_field(block, columns), block_field(block, width + columns)) &&
           slice_equal(block_field(block, columns), block_field(block, 2 * width + columns)))
        columns++;
    if (!columns)
        return;
    uint32_t *changes = RESERVE(run, block->changes, rows + 1), count = 0;
    Slice above = {NULL, SIZE_MAX};
    for (uint32_t row = 0; row < rows; row++) {
        const Slice own = leading_fields(block, row * width, columns);
        if (own.length != above.length || !bytes_equal(own.start, above.start, own.length)) {
            changes[count++] = row;
            above = own;
        }
    }
    changes[count] = (uint32_t)rows;
    block->changes.count = count + 1;
    block->steady_columns = (UINT64_C(1) << columns) - 1;
}

static void find_fields(Run *run, const BlockFormat *format, Block *block) {
    const CsvFormat *csv = (const CsvFormat *)format;
    const size_t width = format->columns.count;
    uint32_t *bounds = RESERVE(run, block->befores, block->source.length + SCAN_SLACK + 1);
    bounds[0] = UINT32_MAX; /* one before the text's start */
    Scan scan = {.ends = bounds + 1};
    scan_fields(csv->scanner, block->source, csv->dialect->delimiter, &scan);
    block->before = bounds;
    block->after = scan.ends;
    block->stride = 1;
    if (!has_whole_rows(block, &scan, width))
        return;
    const size_t lines =
        scan.has_quoted_newline ? number_rows(run, block, &scan, width) : scan.newlines;
    size_t quotes = scan.quotes || scan.returns ? trim_fields(run, block, &scan, width) : 0;
    for (size_t i = 0; quotes < scan.quotes && i < scan.count; i++)
        quotes += undouble_quotes(run, block, i);
    find_steady_columns(run, block, scan.newlines, width);
    if (quotes != scan.quotes || !has_ordinary_rows(block, scan.newlines, &csv->dialect->header))
        return;
    block->rows = scan.newlines;
    block->bytes = block->source.length;
    block->lines = lines;
}

CsvFormat csv_format(const Table *table, const Dialect *dialect, Scanner scanner) {
    return (CsvFormat){
        {table->columns, dialect->mark, NULL, find_cut, find_fields}, dialect, scanner};
}
