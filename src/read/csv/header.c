#include "read/csv/dialect.h"

#include "base/bounds.h"
#include "base/wording.h"
#include "table/table.h"

enum { MOST_TITLE_ROWS = 30 };

static size_t next_row(const FirstRows *rows, size_t from) {
    while (from < rows->count && rows->items[from].is_comment)
        from++;
    return from;
}

/* "Probe accuracy, Llama-3" has a space after its comma, where the table's own rows have none. */
static bool reads_as_prose(const FirstRow *row) {
    size_t spaced = 0;
    for (size_t i = 1; i < row->text.length; i++)
        spaced += row->text.start[i - 1] == ',' && row->text.start[i] == ' ';
    for (size_t i = 0; i < row->cells.count; i++)
        if (strchr(row->cells.items[i], ','))
            return false;
    return spaced > 0;
}

static bool is_all_words(const FirstRow *row) {
    for (size_t i = 0; i < row->cells.count; i++)
        if (first_row_cell(row, i).kind != CELL_TEXT)
            return false;
    return true;
}

/* A header such as 0,1,2 shows by standing apart from the title, and not from its rows. */
static bool is_numbered_header(const FirstRow *row, const FirstRow *data) {
    return row->follows_blank && !data->follows_blank && row->numbers == row->cells.count;
}

/* Whether `row` is a title or a note, given that `below` could be the header of `data`. */
static bool is_title_above(const FirstRow *row, const FirstRow *below, const FirstRow *data) {
    const bool has_first_cell = *row->cells.items[0];
    if (row->filled == 1 && has_first_cell)
        return !starts_with_number(below) || is_numbered_header(below, data);
    const bool is_only_prose =
        reads_as_prose(row) && !reads_as_prose(below) && !reads_as_prose(data);
    if (is_only_prose && is_all_words(below) && data->numbers > 0)
        return true;
    /* Headings over groups of columns add nothing where the columns' own names are distinct. */
    const bool names_all = below->filled == below->cells.count && data->numbers > 1 &&
                           has_first_cell && !has_twins(&below->cells);
    const bool is_other_width = row->cells.count != below->cells.count,
               is_sparser = row->filled < below->filled;
    return below->numbers == 0 &&
           (is_other_width || (is_sparser && (below->follows_blank || names_all)));
}

/* numpy.savetxt writes its header as a comment. */
static bool is_commented_header(const FirstRows *rows, size_t row) {
    if (row == 0 || !rows->items[row - 1].is_comment)
        return false;
    const FirstRow *comment = &rows->items[row - 1], *data = &rows->items[row];
    const size_t after = next_row(rows, row + 1);
    return comment->cells.count == data->cells.count && comment->numbers == 0 &&
           data->numbers > 0 &&
           (after == rows->count || data->numbers >= rows->items[after].numbers) &&
           (data->numbers == data->filled || !is_space(comment->text.start[1]));
}

size_t header_locate(const FirstRows *rows) {
    const size_t width = first_rows_width(rows), first = next_row(rows, 0);
    if (first == rows->count)
        return first;
    if (is_commented_header(rows, first))
        return first - 1;
    for (size_t row = next_row(rows, first + 1);
         row < rows->count && row <= first + MOST_TITLE_ROWS; row = next_row(rows, row + 1)) {
        const FirstRow *candidate = &rows->items[row];
        bool fits = candidate->cells.count == width && width > 1 &&
                    (candidate->filled > 1 || !*candidate->cells.items[0]);
        for (size_t above = first; fits && above < row; above = next_row(rows, above + 1))
            fits = is_title_above(&rows->items[above], candidate,
                                  &rows->items[size_min(row + 1, rows->count - 1)]);
        if (fits)
            return row;
    }
    return first;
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

/* Numbers can name columns, as 0,4,8 names layers, but only whole ones that rise. A matrix's header
 * must count 0,1,2. */
static bool numbers_columns(const FirstRow *row, bool is_matrix) {
    double previous = -1;
    for (size_t i = 0; i < row->cells.count; i++) {
        const double value = first_row_cell(row, i).number;
        const bool rises = is_matrix ? value == previous + 1 : value > previous;
        if (!rises || strpbrk(row->cells.items[i], ".,"))
            return false;
        previous = value;
    }
    return row->cells.count > 2;
}

/* As "nan" on a diagonal. An empty corner, or a gap in 0,1,2, is a header's. */
static bool is_missing_value(const FirstRow *row, size_t index) {
    const char *const *cells = row->cells.items;
    const bool follows_fraction = index && *cells[0] && strpbrk(cells[index - 1], ".,");
    return first_row_cell(row, index).kind == CELL_MISSING &&
           (follows_fraction || word_listed(slice_of(cells[index]), "nan|inf|-inf"));
}

static bool is_data(const FirstRow *row, bool is_matrix) {
    size_t values = row->numbers;
    for (size_t i = 0; i < row->cells.count; i++)
        values += is_missing_value(row, i);
    return row->numbers && values == row->cells.count && !numbers_columns(row, is_matrix);
}

/* A printed frame has the name of its index on a line of its own, under the other names. */
static bool has_index_line(const FirstRows *rows, size_t header, char delimiter) {
    const FirstRow *below = &rows->items[header + 1];
    return delimiter == '\t' && header + 2 < rows->count && below->cells.count == 1 &&
           below->numbers == 0 && below[1].cells.count > 1 && below->text.length > 1 &&
           slice_has(below->text, ' ');
}

/* As opposed to rows that start with their names, in R's quotes, and have no last value. */
static bool rows_end_in_delimiter(const FirstRows *rows, size_t header) {
    const FirstRow *top = &rows->items[header];
    if (!*top->cells.items[top->cells.count - 1] ||
        (*top->text.start == '"' && str_starts(top[1].text.start, "\"1\"")))
        return false;
    for (size_t row = header + 1; row < rows->count; row++)
        if (*rows->items[row].cells.items[rows->items[row].cells.count - 1] &&
            !rows->items[row].is_comment)
            return false;
    return true;
}

/* In a table of one column, a number must stand beside the row's name, which may be one itself. */
static bool has_one_cell_more(const FirstRow *row, const FirstRow *top) {
    const size_t in_name = top->cells.count == 1 && starts_with_number(row);
    return row->cells.count == top->cells.count + 1 && row->numbers > in_name;
}

bool header_is_short(const FirstRows *rows, size_t header, char delimiter) {
    const FirstRow *top = &rows->items[header];
    const size_t first = header + 1 + has_index_line(rows, header, delimiter);
    /* Under "layer,acc", the row 0,0,5 is more likely a decimal comma than a row's name. */
    bool could_be_comma = delimiter == ',' && *top->text.start != '"', names_repeat = false;
    for (size_t at = first; at < rows->count; at++) {
        const FirstRow *row = &rows->items[at];
        const bool may_be_cut = at > first && at + 1 == rows->count;
        if (!may_be_cut && !has_one_cell_more(row, top))
            return false;
        could_be_comma = could_be_comma && !slice_has(row->text, '.');
        for (size_t above = first; above < at && !names_repeat; above++)
            names_repeat = str_equal(rows->items[above].cells.items[0], row->cells.items[0]);
    }
    return first < rows->count && !is_data(top, false) &&
           (rows_end_in_delimiter(rows, header) || (!could_be_comma && !names_repeat));
}

Header header_read(Run *run, const char *file, const FirstRows *rows, char delimiter,
                   bool is_matrix) {
    Header header = {.first = header_locate(rows)};
    const FirstRow *top = &rows->items[header.first];
    const char *place = str_format(run, "%s:%zu", file, top->line);
    check_column_limit(run, top->cells.count, place);
    const bool is_short = header_is_short(rows, header.first, delimiter),
               has_row_names = is_short && !rows_end_in_delimiter(rows, header.first);
    header.is_data = !is_short && is_data(top, is_matrix);
    header.last = header.first;
    if (has_row_names)
        PUSH(run, header.written, "");
    for (size_t i = 0; i < top->cells.count; i++)
        PUSH(run, header.written, str_format(run, "%s", top->cells.items[i]));
    if (is_short && !has_row_names)
        PUSH(run, header.written, "");
    for (size_t i = 0; i < header.written.count; i++)
        PUSH(run, header.names,
             header.is_data ? str_format(run, "%zu", i) : header.written.items[i]);
    if (header.is_data)
        return header;
    if (has_index_line(rows, header.first, delimiter))
        header.names.items[0] = str_format(run, "%s", rows->items[++header.last].cells.items[0]);
    else if (has_row_names)
        run_note(run, NULL,
                 "%s: the header is one field short, so the first column is taken for row names",
                 place);
    else if (!is_short)
        header_stack(run, rows, &header);
    make_distinct(run, file, &header.names);
    return header;
}
