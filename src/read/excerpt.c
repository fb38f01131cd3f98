#include "read/excerpt.h"

#include "table/samples.h"

enum { WINDOWS = 512, WINDOW_LINES = 16 };

static Slice whole_lines(Slice text) {
    while (text.length && text.start[text.length - 1] != '\n')
        text.length--;
    return text;
}

/* Whether a file of that size has many rows, if its lines are as long as those of `text`. */
static bool is_large(size_t size, Slice text) {
    return text.length &&
           (double)size / (double)text.length * (double)slice_count(text, '\n') > LARGE_ROWS;
}

bool source_cut_to_excerpt(Run *run, Source *source, Slice head) {
    const size_t size = source_plain_size(source);
    head = whole_lines(head);
    if (!is_large(size, head))
        return false;
    const size_t width = (WINDOW_LINES + 1) * head.length / slice_count(head, '\n'),
                 spacing = (size - head.length) / WINDOWS;
    if (spacing <= width)
        return false;
    Buffer excerpt = {0}, window = {0};
    buffer_add(run, &excerpt, head.start, head.length);
    for (size_t i = 0; i < WINDOWS; i++) {
        /* Even steps could keep time with the table's own, and meet only some of its conditions. */
        const bool is_last = i + 1 == WINDOWS;
        const size_t offset = is_last
                                  ? size - width
                                  : head.length + i * spacing + hash_mix(i + 1) % (spacing - width);
        buffer_truncate(&window, 0);
        source_peek(run, source, offset, width, &window);
        Slice lines = {window.items, window.count};
        take_line(&lines);
        lines = is_last ? lines : whole_lines(lines);
        buffer_add(run, &excerpt, lines.start, lines.length);
    }
    const Slice text = {excerpt.items, excerpt.count};
    source_keep(run, source, text);
    source_rewind(source);
    const bool is_worth_it = is_large(size, text);
    run_release(run, excerpt.items);
    return is_worth_it;
}
