#include "read/csv/dialect.h"

#include "base/utf8.h"

typedef struct {
    FirstRows rows;
    FirstRow next;
} Collector;

static void keep_row(Run *run, void *context, const Record *record) {
    Collector *collector = context;
    if (record_is_blank(record))
        return;
    FirstRow row = collector->next;
    for (size_t i = 0; i < record->fields.count; i++) {
        const Slice text = slice_trim(record->fields.items[i]);
        PUSH(run, row.cells, utf8_repair(run, text));
        row.filled += text.length > 0;
        row.numbers += cell_parse(text, DECIMAL_EITHER).kind == CELL_NUMBER;
    }
    const FirstRows *rows = &collector->rows;
    row.follows_blank = rows->count && record->line > rows->items[rows->count - 1].line + 1;
    PUSH(run, collector->rows, row);
}

/* A comment gets a parser of its own, as a stray quote in it would swallow the lines after. */
static void read_comment(Run *run, RecordRules rules, Slice text, size_t line) {
    /* savetxt writes header="layer acc" as it is, whatever its delimiter. */
    if (!memchr(text.start, rules.delimiter, text.length) && rules.delimiter != ' ') {
        rules.delimiter = ' ';
        text = slice_trim(text);
    }
    RecordParser *parser = records_open(run, rules);
    if (!records_feed(parser, text, line))
        records_finish(parser);
    records_close(parser);
}

FirstRows first_rows_of(Run *run, Slice head, char delimiter, size_t most) {
    Collector collector = {0};
    const RecordRules rules = {.delimiter = delimiter, .handle = keep_row, .context = &collector};
    RecordParser *parser = records_open(run, rules);
    bool sound = true;
    for (size_t line = 1; sound && head.length && collector.rows.count < most; line++) {
        const Slice text = take_line(&head), trimmed = slice_trim(text);
        const bool is_comment =
            trimmed.length && trimmed.start[0] == '#' && !records_pending(parser);
        collector.next = (FirstRow){.text = text, .line = line, .is_comment = is_comment};
        if (is_comment)
            read_comment(run, rules, slice_from(trimmed, 1), line);
        else
            sound = !records_feed(parser, text, line);
    }
    if (sound)
        records_finish(parser);
    records_close(parser);
    return collector.rows;
}

size_t first_rows_width(const FirstRows *rows) {
    size_t width = 0, agreeing = 0;
    for (size_t i = 0; i < rows->count; i++) {
        const size_t cells = rows->items[i].cells.count;
        if (rows->items[i].is_comment || cells == width)
            continue;
        size_t count = 0;
        for (size_t j = i; j < rows->count; j++)
            count += !rows->items[j].is_comment && rows->items[j].cells.count == cells;
        /* Titles have one cell, and may outnumber the rows of a short table. */
        if (count > agreeing || (width == 1 && count > 1)) {
            agreeing = count;
            width = cells;
        }
    }
    return width;
}

Cell first_row_cell(const FirstRow *row, size_t index) {
    return cell_parse(slice_of(row->cells.items[index]), DECIMAL_EITHER);
}

bool starts_with_number(const FirstRow *row) {
    return first_row_cell(row, 0).kind == CELL_NUMBER;
}

bool has_twins(const Strings *cells) {
    enum { MOST_COMPARED = 200 };
    for (size_t i = 1; i < size_min(cells->count, MOST_COMPARED); i++)
        if (strings_repeat_at(cells, i))
            return true;
    return false;
}

void first_rows_release(Run *run, FirstRows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        Strings *cells = &rows->items[i].cells;
        for (size_t j = 0; j < cells->count; j++)
            run_release(run, (char *)cells->items[j]);
        run_release(run, cells->items);
    }
    run_release(run, rows->items);
    *rows = (FirstRows){0};
}
