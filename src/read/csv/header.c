#include "read/csv/header.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "table/table.h"

enum { MOST_TITLE_ROWS = 30, MOST_COMPARED = 200 };

static size_t next_row(const Sample *sample, size_t from) {
    while (from < sample->count && sample->items[from].is_comment)
        from++;
    return from;
}

static bool starts_with_number(const SampleRow *row) {
    return cell_parse(slice_of(row->cells.items[0]), DECIMAL_EITHER).kind == CELL_NUMBER;
}

static bool has_twins(const Strings *cells) {
    for (size_t i = 1; i < size_min(cells->count, MOST_COMPARED); i++)
        if (strings_contain(&(Strings){cells->items, i, 0}, cells->items[i]))
            return true;
    return false;
}

/* "Probe accuracy, Llama-3" has a space after its comma, where the table's own rows have none. */
static bool reads_as_prose(const SampleRow *row) {
    size_t spaced = 0;
    for (size_t i = 1; i < row->text.length; i++)
        spaced += row->text.start[i - 1] == ',' && row->text.start[i] == ' ';
    for (size_t i = 0; i < row->cells.count; i++)
        if (strchr(row->cells.items[i], ','))
            return false;
    return spaced > 0;
}

static bool is_all_words(const SampleRow *row) {
    for (size_t i = 0; i < row->cells.count; i++)
        if (cell_parse(slice_of(row->cells.items[i]), DECIMAL_EITHER).kind != CELL_TEXT)
            return false;
    return true;
}

/* Whether `row` is a title or a note, given that `below` could be the header of `data`. */
static bool is_title_above(const SampleRow *row, const SampleRow *below, const SampleRow *data) {
    if (row->filled == 1 && *row->cells.items[0])
        return !starts_with_number(below) || (below->follows_blank && !data->follows_blank &&
                                              below->numbers == below->cells.count);
    if (reads_as_prose(row) && !reads_as_prose(below) && !reads_as_prose(data) &&
        is_all_words(below) && data->numbers > 0)
        return true;
    /* Headings over groups of columns add nothing where the columns' own names are distinct. */
    const bool names_all = below->filled == below->cells.count && data->numbers > 1 &&
                           *row->cells.items[0] && !has_twins(&below->cells);
    return below->numbers == 0 &&
           (row->cells.count != below->cells.count ||
            (row->filled < below->filled && (below->follows_blank || names_all)));
}

/* numpy.savetxt writes its header as a comment. */
static bool is_commented_header(const Sample *sample, size_t row) {
    if (row == 0 || !sample->items[row - 1].is_comment)
        return false;
    const SampleRow *comment = &sample->items[row - 1], *data = &sample->items[row];
    const size_t after = next_row(sample, row + 1);
    return comment->cells.count == data->cells.count && comment->numbers == 0 &&
           data->numbers > 0 &&
           (after == sample->count || data->numbers >= sample->items[after].numbers) &&
           (data->numbers == data->filled || !is_space(comment->text.start[1]));
}

size_t header_locate(const Sample *sample) {
    size_t agreeing;
    const size_t width = sample_width(sample, &agreeing), first = next_row(sample, 0);
    if (first == sample->count)
        return first;
    if (is_commented_header(sample, first))
        return first - 1;
    for (size_t row = next_row(sample, first + 1);
         row < sample->count && row <= first + MOST_TITLE_ROWS; row = next_row(sample, row + 1)) {
        const SampleRow *candidate = &sample->items[row];
        bool fits = candidate->cells.count == width && width > 1 &&
                    (candidate->filled > 1 || !*candidate->cells.items[0]);
        for (size_t above = first; fits && above < row; above = next_row(sample, above + 1))
            fits = is_title_above(&sample->items[above], candidate,
                                  &sample->items[size_min(row + 1, sample->count - 1)]);
        if (fits)
            return row;
    }
    return first;
}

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

static void make_distinct(Run *run, const char *file, Strings *names) {
    Dictionary *taken = dictionary_create(run);
    for (size_t i = 0; i < names->count; i++) {
        const char *written = names->items[i];
        const char *name = *written ? written : i ? str_format(run, "column%zu", i + 1) : "index";
        if (!*written && i == 0 && strings_contain(names, name))
            name = "row";
        while (dictionary_find(taken, slice_of(name)) != NO_CODE)
            name = str_format(run, "%s.%zu", name, i + 1);
        if (*written && name != written && names->count <= MAX_SERIES)
            run_warn(run, NULL, "%s: two columns are named %s; the later one is read as %s", file,
                     quoted(run, written), quoted(run, name));
        dictionary_add(run, taken, slice_of(name), (Cell){0});
        names->items[i] = name;
    }
}

/* Numbers can name columns, as 0,1,2 names layers, but only whole ones that rise. */
static bool is_data(const SampleRow *row, bool is_matrix) {
    double previous = -1;
    bool rising = true;
    for (size_t i = 0; i < row->cells.count; i++) {
        const double value = cell_parse(slice_of(row->cells.items[i]), DECIMAL_EITHER).number;
        rising = rising && (is_matrix ? value == previous + 1 : value > previous) &&
                 !strpbrk(row->cells.items[i], ".,");
        previous = value;
    }
    size_t gaps = 0; /* "nan" on a diagonal; an empty corner, or a gap in 0,1,2, is a header's */
    for (size_t i = 0; i < row->cells.count; i++)
        gaps += cell_parse(slice_of(row->cells.items[i]), DECIMAL_EITHER).kind == CELL_MISSING &&
                (word_listed(slice_of(row->cells.items[i]), "nan|inf|-inf") ||
                 (i && *row->cells.items[0] && strpbrk(row->cells.items[i - 1], ".,")));
    return row->numbers && row->numbers + gaps == row->cells.count &&
           (!rising || row->cells.count < 3);
}

Header header_read(Run *run, const char *file, const Sample *sample, bool is_matrix) {
    Header header = {.first = header_locate(sample)};
    const SampleRow *top = &sample->items[header.first];
    const char *place = str_format(run, "%s:%zu", file, top->line);
    check_column_limit(run, top->cells.count, place);
    header.is_data = is_data(top, is_matrix);
    for (size_t i = 0; i < top->cells.count; i++)
        PUSH(run, header.names,
             header.is_data ? str_format(run, "%zu", i)
                            : str_format(run, "%s", top->cells.items[i]));
    header.last = header.first;
    if (header.is_data)
        return header;
    while (header.last + 1 < sample->count &&
           continues_header(sample, header.first, header.last + 1) &&
           (header.last == header.first || !names_index(sample, header.last + 1)))
        stack_names(run, &header.names, &sample->items[++header.last].cells);
    if (header.last > header.first && names_index(sample, header.last + 1)) {
        const SampleRow *index = &sample->items[++header.last];
        for (size_t i = 0; i < size_min(index->filled, header.names.count); i++)
            header.names.items[i] = str_format(run, "%s", index->cells.items[i]);
    }
    make_distinct(run, file, &header.names);
    return header;
}
