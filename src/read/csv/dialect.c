#include "read/csv/dialect.h"

#include "read/csv/header.h"
#include "read/csv/records.h"
#include "table/names.h"
#include "table/decimal.h"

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
    Dialect dialect = {.delimiter = options->delimiter, .mark = decimal_given(options->decimal), .data_line = declared ? 2 : 1};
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
    sample_release(run, &sample);
    return dialect;
}
