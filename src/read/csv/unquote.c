#include "read/csv/unquote.h"

#include "read/csv/records.h"

#include <string.h>

typedef struct {
    Buffer *fields;
    FieldEnds *ends;
    size_t width, rows;
    bool is_ragged;
} Collector;

static void collect(Run *run, void *context, const Record *record) {
    Collector *collector = context;
    collector->rows++;
    collector->is_ragged |= record->fields.count != collector->width;
    for (size_t i = 0; i < record->fields.count; i++) {
        buffer_add(run, collector->fields, record->fields.items[i].start,
                   record->fields.items[i].length);
        PUSH(run, *collector->ends, (uint32_t)collector->fields->count);
        buffer_add_char(run, collector->fields, '\n');
    }
}

/* A return anywhere but before the newline ends a row, or is a field's own text. */
static bool has_inner_return(Slice line) {
    return line.length > 2 && memchr(line.start, '\r', line.length - 2);
}

size_t unquote_lines(Run *run, Slice lines, const Dialect *dialect, Buffer *fields,
                     FieldEnds *ends) {
    Collector collector = {fields, ends, .width = dialect->names.count};
    RecordParser *parser = records_open(
        run, (RecordRules){dialect->delimiter, dialect->tokens.count > 0, collect, &collector});
    bool is_regular = true;
    buffer_truncate(fields, 0);
    for (size_t count = 1; lines.length && is_regular; count++) {
        const Slice line = take_line(&lines);
        is_regular = !has_inner_return(line) && !records_feed(parser, line, count) &&
                     collector.rows == count && !collector.is_ragged;
    }
    records_close(parser);
    return is_regular ? collector.rows : 0;
}
