/* A table of pipes under a rule, perhaps among prose: Markdown's, Org's or psql's. */
#include "base/bounds.h"
#include "base/wording.h"
#include "read/csv/delimited.h"
#include "read/csv/records.h"
#include "read/reader.h"

static bool has_pipe(Slice line) {
    return memchr(line.start, '|', line.length) != NULL;
}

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
    return has_strokes && (has_pipe(line) || memchr(line.start, '+', line.length));
}

/* The text from the header of its first table on; empty if it has none. A table inside quotes is
 * one cell of a CSV file, such as a model's answer. */
static Slice find_table(Slice text) {
    bool in_quotes = false;
    while (text.length) {
        const Slice start = text, line = take_line(&text);
        Slice rest = text;
        for (size_t i = 0; i < line.length; i++)
            in_quotes ^= line.start[i] == '"';
        if (!in_quotes && has_pipe(line) && !is_rule(line) && is_rule(take_line(&rest)))
            return start;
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

static void add_row(Run *run, Buffer *csv, Slice line) {
    line = slice_trim(line);
    const char *start = line.start + (*line.start == '|'), *end = line.start + line.length;
    for (const char *at = start, *first = start; start < end; at++) {
        if (at < end && (*at != '|' || at[-1] == '\\'))
            continue;
        buffer_add_text(run, csv, start > first ? "|" : "");
        add_cell(run, csv, (Slice){start, (size_t)(at - start)});
        start = at + 1;
    }
}

/* Other lines are left blank, so that each row keeps its number. */
static Buffer first_table_as_csv(Run *run, const char *file, Slice text) {
    const char *table = find_table(text).start;
    Buffer csv = {0};
    while (text.length) {
        const Slice line = take_line(&text);
        if (line.start > table && !has_pipe(line) && !is_rule(line))
            break;
        if (line.start >= table && !is_rule(line))
            add_row(run, &csv, line);
        buffer_add_char(run, &csv, '\n');
    }
    if (find_table(text).length)
        run_note(run, "to draw another, save it in a file of its own",
                 "%s has several tables, and only the first is read", file);
    return csv;
}

static bool recognises(Slice head) {
    return has_pipe(head) && find_table(head).length > 0;
}

static Table *read_markdown(Run *run, Source *source, Buffer *text, const ReadOptions *options) {
    if (options->delimiter && options->delimiter != '|')
        return READER_csv.read(run, source, text, options);
    source_read_all(run, source, text, MAX_MARKDOWN_MIB, "a Markdown file");
    Buffer csv = first_table_as_csv(run, source_name(source), (Slice){text->items, text->count});
    ReadOptions piped = *options;
    piped.delimiter = '|';
    return READER_csv.read(run, source, &csv, &piped);
}

const Reader READER_markdown = {"a Markdown table", .takes_select = false, recognises,
                                delimited_reads_alike, read_markdown};
