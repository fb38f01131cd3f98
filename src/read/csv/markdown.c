/* A table of pipes under a rule, perhaps among prose: Markdown's, Org's or psql's. */
#include "base/bounds.h"
#include "base/wording.h"
#include "read/csv/delimited.h"
#include "read/reader.h"

/* |---|:--| or +===+ */
static bool is_rule(Slice line) {
    line = slice_trim(line);
    for (size_t i = 0; i < line.length; i++)
        if (!line.start[i] || !strchr("|+-=: ", line.start[i]))
            return false;
    /* "| - | - |" is a row of missing values. */
    bool has_strokes = false;
    for (size_t i = 1; i < line.length; i++)
        has_strokes |= strchr("-=:", line.start[i]) &&
                       (strchr("-=:", line.start[i - 1]) || (i == 1 && line.start[0] == '|'));
    return has_strokes && (slice_has(line, '|') || slice_has(line, '+'));
}

/* The text from the header of its first table on; empty if it has none. A table inside quotes is
 * one cell of a CSV file, such as a model's answer. */
static Slice find_table(Slice text) {
    bool in_quotes = false, follows_row = false;
    while (text.length) {
        const Slice start = text, line = take_line(&text);
        Slice rest = text;
        for (size_t i = 0; i < line.length; i++)
            in_quotes ^= line.start[i] == '"';
        const bool is_row = slice_has(line, '|') && !is_rule(line);
        if (!in_quotes && is_row && !follows_row && is_rule(take_line(&rest)))
            return start;
        follows_row = is_row;
    }
    return text;
}

/* **0.9**, `base` and $0.9$ */
static Slice without_emphasis(Slice cell) {
    cell = slice_trim(cell);
    while (cell.length > 2 && strchr("*_`$", cell.start[0]) &&
           cell.start[cell.length - 1] == cell.start[0])
        cell = slice_trim((Slice){cell.start + 1, cell.length - 2});
    return cell;
}

static void add_cell(Run *run, Buffer *csv, Slice cell) {
    cell = without_emphasis(cell);
    buffer_add_char(run, csv, '"');
    for (const char *at = cell.start, *end = at + cell.length; at < end; at++) {
        const bool has_next = at + 1 < end;
        if (has_next && at[0] == '*' && at[1] == '*') { /* as in **0.9** ± 0.1 */
            at++;
            continue;
        }
        at += has_next && at[0] == '\\' && strchr("|_*", at[1]);
        buffer_add(run, csv, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    }
    buffer_add_char(run, csv, '"');
}

typedef ARRAY(Slice) Cells;

static void split_row(Run *run, Slice line, Cells *cells) {
    line = slice_trim(line);
    const char *start = line.start + (*line.start == '|'), *end = line.start + line.length;
    cells->count = 0;
    for (const char *at = start; start < end; at++) {
        if (at < end && (*at != '|' || at[-1] == '\\'))
            continue;
        PUSH(run, *cells, slice_trim((Slice){start, (size_t)(at - start)}));
        start = at + 1;
    }
}

/* Papers and evaluation harnesses name a model or a task only in the first of its rows. */
static bool repeat_labels(Cells *row, const Cells *above) {
    size_t blank = 0;
    while (blank < row->count && !row->items[blank].length)
        blank++;
    if (!blank || blank == row->count || above->count != row->count ||
        cell_parse(without_emphasis(above->items[0]), DECIMAL_OPEN).kind != CELL_TEXT)
        return false;
    memcpy(row->items, above->items, blank * sizeof *row->items);
    return true;
}

/* Other lines are left blank, so that each row keeps its number. */
static Buffer first_table_as_csv(Run *run, const char *file, Slice text) {
    const char *table = find_table(text).start;
    Buffer csv = {0};
    Cells rows[2] = {{0}, {0}};
    for (size_t count = 0; text.length; buffer_add_char(run, &csv, '\n')) {
        const Slice line = take_line(&text);
        if (line.start < table || is_rule(line))
            continue;
        if (!slice_has(line, '|'))
            break;
        Cells *row = &rows[count % 2];
        split_row(run, line, row);
        if (++count > 2 && repeat_labels(row, &rows[count % 2]))
            run_note(run, NULL, "%s: blank cells at the start of a row repeat those above", file);
        for (size_t i = 0; i < row->count; i++) {
            buffer_add_text(run, &csv, i ? "|" : "");
            add_cell(run, &csv, row->items[i]);
        }
    }
    if (find_table(text).length)
        run_note(run, "to draw another, save it in a file of its own",
                 "%s has several tables, and only the first is read", file);
    return csv;
}

static bool recognises(Slice head) {
    return slice_has(head, '|') && find_table(head).length > 0;
}

static Table *read_markdown(Run *run, Source *source, Buffer *text, const ReadOptions *options) {
    if (options->delimiter && options->delimiter != '|')
        return READER_csv.read(run, source, text, options);
    source_read_all(run, source, text, MAX_MARKDOWN_MIB, "a Markdown file");
    Buffer csv = first_table_as_csv(run, source_name(source), buffer_slice(text));
    ReadOptions piped = *options;
    piped.delimiter = '|';
    return READER_csv.read(run, source, &csv, &piped);
}

const Reader READER_markdown = {"a Markdown table", .takes_select = false, recognises,
                                delimited_reads_alike, read_markdown};
