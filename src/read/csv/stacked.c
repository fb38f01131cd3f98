/* Headers of several rows, as pandas and spreadsheets write them. */
#include "read/csv/dialect.h"

/* Rows of a header, such as metric, statistic, model and layer. */
enum { MOST_LEVELS = 16 };

static bool has_repeats(const Strings *cells) {
    for (size_t i = 1; i < cells->count; i++)
        if (*cells->items[i] && str_equal(cells->items[i], cells->items[i - 1]))
            return true;
    return false;
}

/* pandas writes "acc,acc" over "mean,std": words where the data below has only numbers. */
static bool continues_header(const FirstRows *rows, size_t top, size_t row) {
    const FirstRow *first = &rows->items[top], *second = &rows->items[row];
    const FirstRow *data = &rows->items[size_min(row + 2, rows->count - 1)];
    if (data == second || second->cells.count != first->cells.count ||
        data->cells.count != first->cells.count)
        return false;
    size_t words_over_numbers = 0;
    for (size_t i = 0; i < second->cells.count; i++)
        words_over_numbers += first_row_cell(second, i).kind == CELL_TEXT &&
                              first_row_cell(data, i).kind == CELL_NUMBER;
    const bool is_stacked = has_repeats(&first->cells) || !*second->cells.items[0] ||
                            first->filled < second->filled - 1;
    if (second->numbers == 0)
        return words_over_numbers > 0 && is_stacked;
    /* A pivot table has "acc,acc" over the numbers of its layers, then names its index. */
    return has_repeats(&first->cells) && !starts_with_number(second) &&
           rows->items[row + 1].numbers == 0 && data->numbers > 0;
}

/* pandas' last header row names the index columns and is empty after them. */
static bool names_index(const FirstRows *rows, size_t row) {
    if (row >= rows->count)
        return false;
    const FirstRow *names = &rows->items[row];
    for (size_t i = 0; i < names->filled; i++)
        if (!*names->cells.items[i])
            return false;
    return names->numbers == 0 && names->filled < names->cells.count;
}

static void stack_names(Run *run, Strings *names, const Strings *below) {
    const char *spanning = "";
    for (size_t i = 0; i < names->count; i++) {
        const char *upper = names->items[i], *lower = below->items[i];
        /* A merged cell of a spreadsheet is saved once, then as blanks. */
        spanning = *upper || !*lower ? upper : spanning;
        names->items[i] =
            str_format(run, "%s%s%s", spanning, *spanning && *lower ? "_" : "", lower);
    }
}

/* A level's row has its name or nothing, blanks over any further index columns, then labels.
 * A column that was added to the pivot, as n in acc,acc,n, has a name in the top row only. */
static bool is_level(const FirstRow *top, const FirstRow *row, size_t indexes) {
    bool fits = row->cells.count == top->cells.count && top[1].cells.count == top->cells.count;
    for (size_t i = 1; fits && i < row->cells.count; i++) {
        const bool is_filled = *row->cells.items[i], is_stacked = *top[1].cells.items[i];
        fits = i < indexes ? !is_filled : is_filled == is_stacked || (row == top && !is_stacked);
    }
    return fits && *row->cells.items[indexes];
}

/* An index with no name has no row, so only "layer,0,1" over "0,0.5,0.6" shows the header's end. */
static bool starts_bare_rows(const FirstRow *row) {
    const FirstRow *above = row - 1;
    for (size_t i = 1; i < above->cells.count; i++)
        if (strpbrk(above->cells.items[i], ".,"))
            return false;
    return starts_with_number(row) && !starts_with_number(above) && *above->cells.items[0] &&
           above->numbers + 1 == above->cells.count;
}

/* The row after the levels of a header that pandas wrote, or 0 if it is none. */
static size_t find_levels_end(const FirstRows *rows, size_t top, size_t *indexes) {
    const size_t width = rows->items[top].cells.count;
    for (size_t end = top + 2; end < size_min(rows->count, top + MOST_LEVELS + 1); end++) {
        const bool is_named = names_index(rows, end) && end + 1 < rows->count;
        if (!is_named && !starts_bare_rows(&rows->items[end]))
            continue;
        *indexes = is_named ? rows->items[end].filled : 1;
        bool fits = *indexes < width, has_numbers = false;
        for (size_t row = top; row < end; row++) {
            fits = fits && is_level(&rows->items[top], &rows->items[row], *indexes);
            has_numbers |= rows->items[row].numbers > 0;
        }
        /* Under distinct names, numbers are data, and "b,," a row that lacks them. */
        const Strings labels = {rows->items[top].cells.items + *indexes, width - *indexes, 0};
        return fits && (!has_numbers || has_twins(&labels)) ? end : 0;
    }
    return 0;
}

/* Means beside deviations are columns of one row, whatever their level is called. */
static bool holds_statistics(const FirstRow *level, size_t indexes) {
    for (size_t i = indexes; i < level->cells.count; i++)
        if (*level->cells.items[i] && !word_listed(slice_of(level->cells.items[i]),
                                                   "mean|std|sem|var|median|min|max|count|size"))
            return false;
    return true;
}

static void read_levels(Run *run, const FirstRows *rows, size_t end, size_t indexes,
                        Header *header) {
    Heading *headings = NEW_ARRAY(run, Heading, header->names.count);
    for (size_t row = header->first; row < end; row++) {
        const Strings *cells = &rows->items[row].cells;
        const bool is_key = *cells->items[0] && !holds_statistics(&rows->items[row], indexes);
        const char *level = str_format(run, "%s", cells->items[0]);
        if (row > header->first)
            stack_names(run, &header->names, cells);
        for (size_t i = indexes; i < cells->count; i++) {
            Heading *heading = &headings[i];
            const char *label = str_format(run, "%s", cells->items[i]);
            if (!*rows->items[header->first + 1].cells.items[i])
                continue;
            if (is_key) {
                PUSH(run, heading->levels, level);
                PUSH(run, heading->labels, label);
            } else {
                heading->measure =
                    heading->measure ? str_format(run, "%s_%s", heading->measure, label) : label;
            }
        }
    }
    header->names.items[0] = "";
    header->headings = headings;
    header->last = end - 1;
}

void header_stack(Run *run, const FirstRows *rows, Header *header) {
    size_t indexes;
    const size_t end = find_levels_end(rows, header->first, &indexes);
    if (end)
        read_levels(run, rows, end, indexes, header);
    while (!end && header->last + 1 < rows->count &&
           continues_header(rows, header->first, header->last + 1) &&
           (header->last == header->first || !names_index(rows, header->last + 1)))
        stack_names(run, &header->names, &rows->items[++header->last].cells);
    if (header->last > header->first && names_index(rows, header->last + 1)) {
        const FirstRow *index = &rows->items[++header->last];
        for (size_t i = 0; i < size_min(index->filled, header->names.count); i++)
            header->names.items[i] = str_format(run, "%s", index->cells.items[i]);
    }
}
