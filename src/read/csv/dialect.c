#include "read/csv/dialect.h"

#include "base/wording.h"
#include "read/reader.h"
#include "table/table.h"

#include <math.h>

enum { DELIMITER_ROWS = 60, DIALECT_ROWS = 400 };

/* Excel's "sep=;" line, if the head starts with one. */
static char declared_delimiter(Slice head) {
    const Slice line = take_line(&head);
    const size_t start = line.length && line.start[0] == '"';
    if (line.length > start + 4 && word_listed((Slice){line.start + start, 4}, "sep=") &&
        !strchr("\r\n\"", line.start[start + 4]))
        return line.start[start + 4];
    return '\0';
}

static size_t count_leading_comments(Slice head) {
    size_t count = 0;
    while (head.length && take_line(&head).start[0] == '#')
        count++;
    return count;
}

/* A delimiter is good if it splits the header, and many rows just as it does the header.
 * The score is the count of those rows, and as its fraction the share of numbers. */
static double delimiter_score(Run *run, Slice head, char delimiter) {
    FirstRows rows =
        first_rows_of(run, head, delimiter, DELIMITER_ROWS + count_leading_comments(head));
    const size_t header = header_locate(&rows);
    const bool is_short = header < rows.count && header_is_short(&rows, header, delimiter);
    const size_t width = header < rows.count ? rows.items[header].cells.count + is_short : 0;
    double agreeing = is_short, numbers = 0, cells = 1;
    for (size_t row = header; width > 1 && row < rows.count; row++) {
        agreeing += rows.items[row].cells.count == width;
        numbers += (double)rows.items[row].numbers;
        cells += (double)rows.items[row].cells.count;
    }
    first_rows_release(run, &rows);
    return agreeing + numbers / cells;
}

static double alignment_score(Run *run, Slice head, Alignment alignment) {
    char *copy = str_copy(run, head.start, head.length);
    aligned_to_tabs(copy, head.length, alignment);
    const double score = delimiter_score(run, (Slice){copy, head.length}, '\t');
    run_release(run, copy);
    return score;
}

/* pandas wraps an array in a cell over many lines, which look like aligned rows of numbers. */
static bool wraps_cells(Slice head, char delimiter) {
    while (delimiter != ' ' && head.length) {
        const Slice line = take_line(&head);
        const char *quote = line.start + line.length - 1;
        while (quote > line.start && *quote != '"')
            quote--;
        if (slice_count(line, '"') % 2 && (quote == line.start || quote[-1] == delimiter))
            return true;
    }
    return false;
}

static void detect_delimiter(Run *run, Slice head, const char *candidates, Dialect *dialect) {
    double best = 0;
    for (const char *candidate = candidates; *candidate; candidate++) {
        const double score =
            slice_has(head, *candidate) ? delimiter_score(run, head, *candidate) : 0;
        if (score > best || (!candidate[1] && best == 0)) {
            dialect->delimiter = *candidate;
            best = score;
        }
    }
    /* Any prose has spaces, so they must explain more rows, and some numbers. Two spaces keep a
     * name such as "val loss" whole. */
    const double rows_to_beat = fmax(floor(best), 1);
    const bool may_be_aligned = slice_has(head, ' ') && !wraps_cells(head, dialect->delimiter);
    for (Alignment alignment = {.gap = 2}; alignment.gap && may_be_aligned; alignment.gap--) {
        const double score = alignment_score(run, head, alignment);
        if (score > best && floor(score) > rows_to_beat && score > floor(score)) {
            dialect->delimiter = '\t';
            dialect->alignment = alignment;
            best = score;
        }
    }
}

/* A header that starts to the right of the first column has no name for it. If it has enough names
 * all the same, one was cut at its space, and the others stand over the wrong columns. */
static void check_alignment(Run *run, const char *file, const FirstRow *header,
                            const FirstRow *row) {
    const size_t indent = strspn(header->text.start, " "), start = strspn(row->text.start, " ");
    if (header->cells.count == row->cells.count && !header->is_comment &&
        indent > start + strlen(row->cells.items[0]))
        run_warn(run, "a name with a space needs two spaces between the columns; CSV is safer",
                 "%s:%zu: the names do not stand over their columns, and may be shifted", file,
                 header->line);
}

static bool pads_fields(const Dialect *dialect, Slice header_line) {
    for (size_t i = 1; i < header_line.length; i++) {
        const char before = header_line.start[i - 1], after = header_line.start[i];
        if ((before == dialect->delimiter && after == ' ') ||
            (before == ' ' && after == dialect->delimiter))
            return true;
    }
    return false;
}

static Strings token_columns(Run *run, const Strings *names, const ReadOptions *options) {
    Strings tokens = {0};
    for (size_t i = 0; i < names->count; i++)
        if (column_holds_tokens(options, names->items[i]))
            PUSH(run, tokens, names->items[i]);
    return tokens;
}

Dialect dialect_detect(Run *run, const char *file, char *text, size_t length,
                       const ReadOptions *options) {
    const Slice head = {text, length};
    const char declared = declared_delimiter(head);
    Slice rest = head;
    if (declared)
        take_line(&rest);
    Dialect dialect = {.delimiter = options->delimiter,
                       .mark = decimal_given(options->decimal),
                       .data_line = declared ? 2 : 1};
    if (!dialect.delimiter)
        dialect.delimiter = declared;
    /* A comma is likeliest to be part of a value, so it loses ties. */
    if (!dialect.delimiter || dialect.delimiter == ' ')
        detect_delimiter(run, rest, dialect.delimiter ? " " : "\t;|,", &dialect);
    if (dialect.alignment.gap)
        aligned_to_tabs(text + (rest.start - text), rest.length, dialect.alignment);
    FirstRows rows =
        first_rows_of(run, rest, dialect.delimiter, DIALECT_ROWS + count_leading_comments(rest));
    if (header_locate(&rows) == rows.count)
        return dialect;
    const Header header = header_read(run, file, &rows, dialect.delimiter, options->axes != NULL);
    const FirstRow *first = &rows.items[header.first], *last = &rows.items[header.last];
    dialect.names = header.names;
    dialect.headings = header.headings;
    dialect.header = header.written;
    dialect.lacks_header = header.is_data;
    dialect.data_offset =
        (size_t)(last->text.start - head.start) + (header.is_data ? 0 : last->text.length);
    dialect.data_line += last->line - header.is_data;
    if (!pads_fields(&dialect, first->text) &&
        (!dialect.alignment.gap || *first->text.start == '"'))
        dialect.tokens = token_columns(run, &dialect.names, options);
    if (dialect.alignment.gap && !header.is_data && header.last + 1 < rows.count)
        check_alignment(run, file, first, last + 1);
    dialect.alignment.drops_comments = dialect.alignment.gap && first->is_comment;
    if (dialect.alignment.drops_comments)
        aligned_to_tabs(text + dialect.data_offset, length - dialect.data_offset,
                        dialect.alignment);
    first_rows_release(run, &rows);
    return dialect;
}
