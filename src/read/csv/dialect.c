#include "read/csv/dialect.h"

#include "base/wording.h"
#include "read/csv/header.h"
#include "read/csv/records.h"
#include "table/names.h"

#include <math.h>
#include <string.h>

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

/* A delimiter is good if it splits the header, and many rows just as it does the header. */
static double delimiter_score(Run *run, Slice head, char delimiter) {
    Sample sample =
        sample_rows(run, head, delimiter, DELIMITER_ROWS + count_leading_comments(head));
    const size_t header = header_locate(&sample);
    const size_t width = header < sample.count ? sample.items[header].cells.count : 0;
    double agreeing = 0, numbers = 0, cells = 1;
    for (size_t row = header; width > 1 && row < sample.count; row++) {
        agreeing += sample.items[row].cells.count == width;
        numbers += (double)sample.items[row].numbers;
        cells += (double)sample.items[row].cells.count;
    }
    sample_release(run, &sample);
    return agreeing + numbers / cells;
}

static char detect_delimiter(Run *run, Slice head) {
    char best = ',';
    double best_score = 0;
    /* A comma is likeliest to be part of a value, so it loses ties. */
    for (const char *candidate = "\t;|,"; *candidate; candidate++) {
        const double score = memchr(head.start, *candidate, head.length)
                                 ? delimiter_score(run, head, *candidate)
                                 : 0;
        if (score > best_score) {
            best = *candidate;
            best_score = score;
        }
    }
    return best;
}

typedef struct {
    bool point, comma;          /* a cell that only this decimal mark explains */
    const char *doubtful_point; /* 1.234 */
    const char *doubtful_comma; /* 1,234 */
} Evidence;

static void weigh_cell(Evidence *evidence, const char *text) {
    const double by_point = cell_parse(slice_of(text), DECIMAL_POINT).number;
    const double by_comma = cell_parse(slice_of(text), DECIMAL_COMMA).number;
    const bool has_comma = strchr(text, ',') && !strchr(text, '(');
    if (isnan(by_point))
        evidence->comma |= !isnan(by_comma);
    else if (isnan(by_comma) || (by_point == by_comma && strchr(text, '.')))
        evidence->point = true;
    else if (by_point != by_comma)
        *(has_comma ? &evidence->doubtful_comma : &evidence->doubtful_point) = text;
}

static DecimalMark column_mark(Run *run, const char *file, char delimiter, Evidence own,
                               Evidence whole) {
    if (own.point && own.comma)
        return delimiter == ',' ? DECIMAL_POINT : DECIMAL_EITHER;
    if (own.point || own.comma)
        return own.comma ? DECIMAL_COMMA : DECIMAL_POINT;
    if (whole.point != whole.comma)
        return whole.comma ? DECIMAL_COMMA : DECIMAL_POINT;
    if (delimiter == ',')
        return DECIMAL_POINT;
    const DecimalMark mark = delimiter != ';'       ? DECIMAL_POINT
                             : whole.doubtful_point ? DECIMAL_EITHER
                                                    : DECIMAL_COMMA;
    const char *doubt = delimiter == ';' ? own.doubtful_point : own.doubtful_comma;
    if (doubt)
        run_warn(run, "--decimal , or --decimal . settles it",
                 "%s: %s could hold thousands or decimals; it is read as %g", file,
                 quoted(run, doubt), cell_parse(slice_of(doubt), mark).number);
    return mark;
}

/* Column by column, since a label such as version 3.1 may stand beside decimal commas. */
static void detect_marks(Run *run, const char *file, const Sample *sample, size_t first_row,
                         Dialect *dialect) {
    const size_t width = dialect->names.count;
    Evidence *columns = NEW_ARRAY(run, Evidence, width), whole = {0};
    for (size_t row = first_row; row < sample->count; row++) {
        const Strings *cells = &sample->items[row].cells;
        for (size_t i = 0; i < size_min(cells->count, width); i++) {
            if (strpbrk(cells->items[i], ".,")) {
                weigh_cell(&columns[i], cells->items[i]);
                weigh_cell(&whole, cells->items[i]);
            }
        }
    }
    for (size_t i = 0; i < width; i++)
        dialect->marks[i] = column_mark(run, file, dialect->delimiter, columns[i], whole);
    run_release(run, columns);
}

static bool keeps_spaces(const Dialect *dialect, Slice header_line) {
    for (size_t i = 1; i < header_line.length; i++) {
        const char before = header_line.start[i - 1], after = header_line.start[i];
        if ((before == dialect->delimiter && after == ' ') ||
            (before == ' ' && after == dialect->delimiter))
            return false;
    }
    for (size_t i = 0; i < dialect->names.count; i++)
        if (name_holds_tokens(dialect->names.items[i]))
            return true;
    return false;
}

Dialect dialect_detect(Run *run, const char *file, Slice head, const ReadOptions *options) {
    const char declared = declared_delimiter(head);
    Slice rest = head;
    if (declared)
        take_line(&rest);
    Dialect dialect = {.delimiter = options->delimiter, .data_line = declared ? 2 : 1};
    if (!dialect.delimiter)
        dialect.delimiter = (char)(declared ? declared : detect_delimiter(run, rest));
    Sample sample =
        sample_rows(run, rest, dialect.delimiter, DIALECT_ROWS + count_leading_comments(rest));
    if (header_locate(&sample) == sample.count)
        return dialect;
    const Header header = header_read(run, file, &sample, options->axes != NULL);
    const SampleRow *first = &sample.items[header.first], *last = &sample.items[header.last];
    dialect.names = header.names;
    dialect.lacks_header = header.is_data;
    dialect.data_offset =
        (size_t)(last->text.start - head.start) + (header.is_data ? 0 : last->text.length);
    dialect.data_line += last->line - header.is_data;
    dialect.keeps_spaces = keeps_spaces(&dialect, first->text);
    for (size_t i = 0; i < first->cells.count; i++)
        PUSH(run, dialect.header, str_format(run, "%s", first->cells.items[i]));
    dialect.marks = NEW_ARRAY(run, DecimalMark, dialect.names.count);
    for (size_t i = 0; i < dialect.names.count; i++)
        dialect.marks[i] = options->decimal == ',' ? DECIMAL_COMMA : DECIMAL_POINT;
    if (!options->decimal)
        detect_marks(run, file, &sample, header.last + !header.is_data, &dialect);
    sample_release(run, &sample);
    return dialect;
}
