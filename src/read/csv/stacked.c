/* Headers of several rows, as pandas and spreadsheets write them. */
#include "read/csv/header.h"

/* Rows of a header, such as metric, statistic, model and layer. */
enum { MOST_LEVELS = 16 };

static bool has_repeats(const Strings *cells) {
    for (size_t i = 1; i < cells->count; i++)
        if (*cells->items[i] && str_equal(cells->items[i], cells->items[i - 1]))
            return true;
    return false;
}

/* pandas writes "acc,acc" over "mean,std": words where the data below has only numbers. */
static bool continues_header(const Sample *sample, size_t top, size_t row) {
    const SampleRow *first = &sample->items[top], *second = &sample->items[row];
    const SampleRow *data = &sample->items[size_min(row + 2, sample->count - 1)];
    if (data == second || second->cells.count != first->cells.count ||
        data->cells.count != first->cells.count)
        return false;
    size_t words_over_numbers = 0;
    for (size_t i = 0; i < second->cells.count; i++)
        words_over_numbers +=
            cell_parse(slice_of(second->cells.items[i]), DECIMAL_EITHER).kind == CELL_TEXT &&
            cell_parse(slice_of(data->cells.items[i]), DECIMAL_EITHER).kind == CELL_NUMBER;
    const bool is_stacked = has_repeats(&first->cells) || !*second->cells.items[0] ||
                            first->filled < second->filled - 1;
    if (second->numbers == 0)
        return words_over_numbers > 0 && is_stacked;
    /* A pivot table has "acc,acc" over the numbers of its layers, then names its index. */
    return has_repeats(&first->cells) && !starts_with_number(second) &&
           sample->items[row + 1].numbers == 0 && data->numbers > 0;
}

/* pandas' last header row names the index columns and is empty after them. */
static bool names_index(const Sample *sample, size_t row) {
    if (row >= sample->count)
        return false;
    const SampleRow *names = &sample->items[row];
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
static bool is_level(const SampleRow *top, const SampleRow *row, size_t indexes) {
    bool fits = row->cells.count == top->cells.count && top[1].cells.count == top->cells.count;
    for (size_t i = 1; fits && i < row->cells.count; i++) {
        const bool is_filled = *row->cells.items[i], is_stacked = *top[1].cells.items[i];
        fits = i < indexes ? !is_filled : is_filled == is_stacked || (row == top && !is_stacked);
    }
    return fits && *row->cells.items[indexes];
}

/* An index with no name has no row, so only "layer,0,1" over "0,0.5,0.6" shows the header's end. */
static bool starts_bare_rows(const SampleRow *row) {
    const SampleRow *above = row - 1;
    for (size_t i = 1; i < above->cells.count; i++)
        if (strpbrk(above->cells.items[i], ".,"))
            return false;
    return starts_with_number(row) && !starts_with_number(above) && *above->cells.items[0] &&
           above->numbers + 1 == above->cells.count;
}

/* The row after the levels of a header that pandas wrote, or 0 if it is none. */
static size_t find_levels_end(const Sample *sample, size_t top, size_t *indexes) {
    const size_t width = sample->items[top].cells.count;
    for (size_t end = top + 2; end < size_min(sample->count, top + MOST_LEVELS + 1); end++) {
        const bool is_named = names_index(sample, end) && end + 1 < sample->count;
        if (!is_named && !starts_bare_rows(&sample->items[end]))
            continue;
        *indexes = is_named ? sample->items[end].filled : 1;
        bool fits = *indexes < width, has_numbers = false;
        for (size_t row = top; row < end; row++) {
            fits = fits && is_level(&sample->items[top], &sample->items[row], *indexes);
            has_numbers |= sample->items[row].numbers > 0;
        }
        /* Under distinct names, numbers are data, and "b,," a row that lacks them. */
        const Strings labels = {sample->items[top].cells.items + *indexes, width - *indexes, 0};
        return fits && (!has_numbers || has_twins(&labels)) ? end : 0;
    }
    return 0;
}

/* Means beside deviations are columns of one row, whatever their level is called. */
static bool holds_statistics(const SampleRow *level, size_t indexes) {
    for (size_t i = indexes; i < level->cells.count; i++)
        if (*level->cells.items[i] && !word_listed(slice_of(level->cells.items[i]),
                                                   "mean|std|sem|var|median|min|max|count|size"))
            return false;
    return true;
}

static void read_levels(Run *run, const Sample *sample, size_t end, size_t indexes,
                        Header *header) {
    Heading *headings = NEW_ARRAY(run, Heading, header->names.count);
    for (size_t row = header->first; row < end; row++) {
        const Strings *cells = &sample->items[row].cells;
        const bool is_key = *cells->items[0] && !holds_statistics(&sample->items[row], indexes);
        const char *level = str_format(run, "%s", cells->items[0]);
        if (row > header->first)
            stack_names(run, &header->names, cells);
        for (size_t i = indexes; i < cells->count; i++) {
            Heading *heading = &headings[i];
            const char *label = str_format(run, "%s", cells->items[i]);
            if (!*sample->items[header->first + 1].cells.items[i])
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

void header_stack(Run *run, const Sample *sample, Header *header) {
    size_t indexes;
    const size_t end = find_levels_end(sample, header->first, &indexes);
    if (end)
        read_levels(run, sample, end, indexes, header);
    while (!end && header->last + 1 < sample->count &&
           continues_header(sample, header->first, header->last + 1) &&
           (header->last == header->first || !names_index(sample, header->last + 1)))
        stack_names(run, &header->names, &sample->items[++header->last].cells);
    if (header->last > header->first && names_index(sample, header->last + 1)) {
        const SampleRow *index = &sample->items[++header->last];
        for (size_t i = 0; i < size_min(index->filled, header->names.count); i++)
            header->names.items[i] = str_format(run, "%s", index->cells.items[i]);
    }
}
