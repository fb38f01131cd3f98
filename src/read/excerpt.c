#include "read/excerpt.h"

#include "table/samples.h"

enum { WINDOWS = 512, WINDOW_ROWS = 16 };

/* Takes the first row off `text`. It ends in a newline, unless it is incomplete. */
static Slice take_row(Slice *text, bool spans_lines) {
    Slice row = take_line(text);
    for (size_t quotes = spans_lines ? slice_count(row, '"') : 0; quotes % 2;) {
        const Slice line = take_line(text);
        if (!line.length)
            return line;
        quotes += slice_count(line, '"');
        row.length += line.length;
    }
    return row;
}

typedef struct {
    Buffer text;
    size_t rows;
    bool spans_lines; /* quoted fields hold newlines */
} Excerpt;

static void add_whole_rows(Run *run, Excerpt *excerpt, Slice text) {
    for (Slice row;
         (row = take_row(&text, excerpt->spans_lines)).length && row.start[row.length - 1] == '\n';
         excerpt->rows++)
        buffer_add(run, &excerpt->text, row.start, row.length);
}

static bool has_quoted_newline(Slice text) {
    for (Slice line = take_line(&text); text.length; line = take_line(&text))
        if (slice_count(line, '"') % 2)
            return true;
    return false;
}

/* A lone quote after a letter or the like, as in `end?",1`, can only close a field. */
static Slice after_closing_quote(Slice text) {
    for (size_t at = 1; at + 1 < text.length; at++)
        if (text.start[at] == '"' && !strchr("\",;|\t\n", text.start[at - 1]) &&
            text.start[at + 1] != '"')
            return slice_from(text, at + 1);
    return slice_from(text, text.length);
}

static bool is_large(size_t size, const Excerpt *excerpt) {
    return excerpt->rows &&
           (double)size / (double)excerpt->text.count * (double)excerpt->rows > LARGE_ROWS;
}

static void add_windows(Run *run, const Source *source, Excerpt *excerpt) {
    const size_t size = source_plain_size(source), head = excerpt->text.count,
                 width = (WINDOW_ROWS + 1) * head / excerpt->rows,
                 spacing = (size - head) / WINDOWS;
    Buffer window = {0};
    for (size_t i = 0; i < WINDOWS; i++) {
        /* Even steps could keep time with the table's own, and meet only some of its conditions. */
        const size_t offset = i + 1 == WINDOWS
                                  ? size - width
                                  : head + i * spacing + hash_mix(i + 1) % (spacing - width);
        buffer_truncate(&window, 0);
        source_peek(run, source, offset, width, &window);
        Slice text = buffer_slice(&window);
        text = excerpt->spans_lines ? after_closing_quote(text) : text;
        take_row(&text, excerpt->spans_lines);
        add_whole_rows(run, excerpt, text);
    }
}

bool source_cut_to_excerpt(Run *run, Source *source, Slice head, bool is_delimited) {
    Excerpt excerpt = {.spans_lines = is_delimited && has_quoted_newline(head)};
    add_whole_rows(run, &excerpt, head);
    if (!is_large(source_plain_size(source), &excerpt))
        return false;
    add_windows(run, source, &excerpt);
    source_keep(run, source, buffer_slice(&excerpt.text));
    source_rewind(source);
    return is_large(source_plain_size(source), &excerpt);
}
