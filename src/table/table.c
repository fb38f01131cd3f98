#include "table/table.h"

#include "base/bounds.h"
#include "base/parallel.h"
#include "base/wording.h"

#include <stdatomic.h>

Table *table_create(Run *run, const char *name) {
    return NEW_WITH(run, Table, .name = name, .index = dictionary_create(run));
}

void table_put(Run *run, Table *table, Column *column) {
    RESERVE(run, table->columns, 1); /* first, so that a failure leaves the index true */
    const Code place = dictionary_intern(run, table->index, slice_of(column->name));
    table->columns.items[place] = column;
    table->columns.count = table->index->spellings.count;
}

Column *table_add_column(Run *run, Table *table, const char *name) {
    Column *column = column_create(run, name);
    table_put(run, table, column);
    return column;
}

void table_add_constant(Run *run, Table *table, const char *name, const char *text) {
    column_add_repeated(run, table_add_column(run, table, name), slice_of(text), table->rows);
}

const char *table_unused_name(Run *run, const Table *table, const char *name) {
    while (table_find(table, name))
        name = str_format(run, "%s_", name);
    return name;
}

void check_column_limit(Run *run, size_t count, const char *place) {
    if (count > MAX_COLUMNS)
        fail_data(run, place, NULL, "more than the limit of %d columns", MAX_COLUMNS);
}

void check_row_limit(Run *run, size_t count, const char *place) {
    if (count > MAX_ROWS)
        fail_data(run, place, NULL, "more than the limit of %d rows", MAX_ROWS);
}

static Provenance *last_run(const Table *table) {
    return table->provenance.count ? &table->provenance.items[table->provenance.count - 1] : NULL;
}

static size_t line_at(const Provenance *from, size_t row) {
    const size_t rows = row - from->first_row;
    return from->line + (from->rows_per_line ? rows / from->rows_per_line : rows * from->line_step);
}

/* Extends the last run if this row is where it predicts. Pretty-printed JSON has a step over 1. */
static bool continues_run(Table *table, size_t count, const char *place, size_t line) {
    Provenance *last = last_run(table);
    if (!last || last->place != place || line < last->line || last->rows_per_line)
        return false;
    if (table->rows - last->first_row == 1 && count == 1 && line - last->line <= UINT32_MAX)
        last->line_step = (uint32_t)(line - last->line);
    return line == line_at(last, table->rows) && (count == 1 || last->line_step == 1);
}

void table_count_rows(Run *run, Table *table, size_t count, const char *place, size_t line) {
    check_row_limit(run, table->rows + count, table->name);
    if (count && !continues_run(table, count, place, line))
        PUSH(run, table->provenance, (Provenance){(Row)table->rows, line > 0, line, place});
    table->rows += count;
    table->rows_read += count;
}

void table_count_line(Run *run, Table *table, size_t count, const char *place, size_t line) {
    if (count < 2) {
        table_count_rows(run, table, count, place, line);
        return;
    }
    check_row_limit(run, table->rows + count, table->name);
    const Provenance *last = last_run(table);
    if (!last || last->rows_per_line != count || line != line_at(last, table->rows))
        PUSH(run, table->provenance, (Provenance){(Row)table->rows, 0, line, place, (Row)count});
    table->rows += count;
    table->rows_read += count;
}

void table_pad(Run *run, Table *table) {
    FOR_EACH(Column *const, column, table->columns)
        column_pad(run, *column, table->rows);
}

/* The column of `table` that takes the cells of that column of `more`. */
static Column *absorbing_column(Run *run, Table *table, const Table *more, const char *name) {
    Column *exact = table_exact(table, name);
    if (exact)
        return exact;
    const Column *folded = table_find(table, name); /* one file's "Layer" is another's "layer" */
    if (folded && !table_exact(more, folded->name) && column_length(folded) <= table->rows)
        return table_exact(table, folded->name);
    if (table->rows)
        check_column_limit(run, table->columns.count, more->name); /* of which one is `file` */
    return table_add_column(run, table, name);
}

void table_absorb(Run *run, Table *table, const Table *more) {
    check_row_limit(run, table->rows + more->rows, more->name);
    FOR_EACH(Column *const, source, more->columns) {
        Column *target = absorbing_column(run, table, more, (*source)->name);
        column_pad(run, target, table->rows);
        column_add_column(run, target, *source);
        target->heading = target->heading ? target->heading : (*source)->heading;
    }
    FOR_EACH(const Provenance, provenance, more->provenance) {
        PUSH(run, table->provenance, *provenance);
        last_run(table)->first_row += (Row)table->rows;
    }
    FOR_EACH(const Failed, failed, more->failed)
        PUSH(run, table->failed, *failed);
    PUSH(run, table->file_starts, (Row)table->rows);
    table->rows += more->rows;
    table->rows_read += more->rows_read;
    table_pad(run, table);
}

typedef struct {
    const Table *table;
    const Row *rows;
    size_t count;
    Column **columns;
} Taking;

static void take_column(Run *run, void *context, size_t index) {
    const Taking *taking = context;
    taking->columns[index] =
        column_take(run, taking->table->columns.items[index], taking->rows, taking->count);
}

Table *table_take(Run *run, const Table *table, const Row *rows, size_t count) {
    Row *read_rows = NEW_ARRAY(run, Row, count);
    for (size_t i = 0; i < count; i++)
        read_rows[i] = table_read_row(table, rows[i]);
    Taking taking = {table, rows, count, NEW_ARRAY(run, Column *, table->columns.count)};
    parallel_columns(run, count, table->columns.count, take_column, &taking);
    Table *taken = NEW_WITH(run, Table, .name = table->name, .index = dictionary_create(run),
                            .rows = count, .rows_read = table->rows_read, .read_rows = read_rows,
                            .file_starts = table->file_starts, .files = table->files);
    taken->provenance = table->provenance;
    taken->twins = table->twins;
    for (size_t i = 0; i < table->columns.count; i++)
        table_put(run, taken, taking.columns[i]);
    return taken;
}

Table *table_view(Run *run, const Table *table) {
    return table_without(run, table, &(ColumnList){0});
}

Table *table_without(Run *run, const Table *table, const ColumnList *dropped) {
    bool *is_dropped = NEW_ARRAY(run, bool, table->columns.count);
    FOR_EACH(const Column *const, column, *dropped)
        is_dropped[dictionary_find(table->index, slice_of((*column)->name))] = true;
    Table *view = NEW(run, Table);
    *view = *table;
    view->columns = (Columns){0};
    view->index = dictionary_create(run);
    for (size_t i = 0; i < table->columns.count; i++)
        if (!is_dropped[i])
            table_put(run, view, column_view(run, table->columns.items[i]));
    run_release(run, is_dropped);
    return view;
}

Column *table_exact(const Table *table, const char *name) {
    const Code place = dictionary_find(table->index, slice_of(name));
    return place == NO_CODE ? NULL : table->columns.items[place];
}

const Column *table_find(const Table *table, const char *name) {
    const Column *found = table_exact(table, name);
    if (found)
        return found;
    FOR_EACH(Column *const, column, table->columns) {
        if (!str_equal_folded((*column)->name, name))
            continue;
        if (found)
            return NULL;
        found = *column;
    }
    return found;
}

const Column *table_require(Run *run, const Table *table, const char *name) {
    const Column *column = table_find(table, name);
    if (column)
        return column;
    const Strings names = table_column_names(run, table);
    fail_data(run, table->name, did_you_mean(run, name, "", &names),
              "no column %s; the columns are %s", quoted(run, name), listed(run, &names));
}

const Column *table_consume(Run *run, Table *table, const char *name) {
    Column *column = table_exact(table, table_require(run, table, name)->name);
    column->consumed = true;
    return column;
}

Strings table_column_names(Run *run, const Table *table) {
    Strings names = {0};
    FOR_EACH(Column *const, column, table->columns)
        PUSH(run, names, (*column)->name);
    return names;
}

Strings table_split_names(Run *run, const Table *table, const char *list) {
    if (!table_find(table, list))
        return list_split(run, list);
    Strings one = {0};
    PUSH(run, one, list);
    return one;
}

const char *table_join_names(Run *run, const Strings *names) {
    return names->count == 1 ? names->items[0] : list_join(run, names);
}

void table_add_index(Run *run, Table *table) {
    if (table_find(table, "index"))
        return;
    Column *index = table_add_column(run, table, "index");
    const Rows *starts = &table->file_starts;
    for (size_t row = 0, next = 0, start = 0; row < table->rows; row++) {
        const size_t read_row = table_read_row(table, row);
        while (next < starts->count && starts->items[next] <= read_row)
            start = starts->items[next++];
        column_add_number(run, index, (double)(read_row - start));
    }
}

const char *table_place(Run *run, const Table *table, size_t row) {
    const size_t read_row = table_read_row(table, row);
    for (size_t i = table->provenance.count; i-- > 0;) {
        const Provenance *from = &table->provenance.items[i];
        if (from->first_row <= read_row)
            return !from->line ? from->place
                               : str_format(run, "%s:%zu", from->place, line_at(from, read_row));
    }
    return table->name;
}

static void check_number(Run *run, const Table *table, const Column *column, size_t row) {
    const Cell cell = column_cell(column, row);
    if (fabs(cell.number) > MAX_MAGNITUDE)
        fail_data(run, table_place(run, table, row), NULL,
                  "%s in column %s is over the limit of %g", column_text(run, column, row),
                  quoted(run, column->name), MAX_MAGNITUDE);
    if (cell.kind != CELL_TEXT)
        return;
    const char *text = column_text(run, column, row);
    const char *hint = "correct it, or leave the cell empty to mark it missing";
    if (cell_is_list(text))
        hint = "--mink K scores lists of log-probabilities";
    else if (str_equal(text, "..."))
        hint = "print leaves rows and columns out; save the table with to_csv";
    else if (cell_parse(slice_of(text), DECIMAL_COMMA).kind == CELL_NUMBER)
        hint = "--decimal , reads decimal commas";
    fail_data(run, table_place(run, table, row), hint, "%s in column %s is not a number",
              quoted(run, text), quoted(run, column->name));
}

typedef struct {
    const double *values;
    double limit;
    atomic_size_t count;
} Beyond;

static void count_beyond(Run *run, void *context, Stretch rows) {
    (void)run;
    Beyond *beyond = context;
    size_t count = 0;
    for (size_t row = rows.first; row < rows.end; row++)
        count += !(fabs(beyond->values[row]) <= beyond->limit);
    beyond->count += count;
}

/* The values that are missing, or larger in size than the limit. */
static size_t table_count_beyond(Run *run, const Table *table, const double *values, double limit) {
    Beyond beyond = {values, limit, 0};
    parallel_stretches(run, table->rows, parallel_parts(run, table->rows), count_beyond, &beyond);
    return beyond.count;
}

size_t table_count_missing(Run *run, const Table *table, const double *values) {
    return table_count_beyond(run, table, values, INFINITY);
}

const double *table_numbers(Run *run, const Table *table, const Column *column) {
    column_warn_of_doubt(run, column);
    /* A plain column's percentages are boxed. */
    double *copy = column->plain && !column->percent ? NULL : NEW_ARRAY(run, double, table->rows);
    const Spelling *spellings = column->dictionary->spellings.items;
    for (size_t row = 0; copy && row < table->rows; row++)
        copy[row] = column->plain ? column_cell(column, row).number
                                  : spellings[codes_at(&column->codes, row)].cell.number;
    const double *numbers = copy ? copy : column->numbers.items;
    const bool needs_check = table_count_beyond(run, table, numbers, MAX_MAGNITUDE) > 0;
    for (size_t row = 0; needs_check && row < table->rows; row++)
        if (!(fabs(numbers[row]) <= MAX_MAGNITUDE))
            check_number(run, table, column, row);
    return numbers;
}

const double *table_values(Run *run, const Table *table, const Column *column) {
    const double *numbers = table_numbers(run, table, column);
    bool has_infinity = false;
    FOR_EACH(const Spelling, spelling, column->dictionary->spellings)
        has_infinity |= spelling->cell.infinity != 0;
    if (!has_infinity)
        return numbers;
    double *values = NEW_ARRAY(run, double, table->rows);
    for (size_t row = 0; row < table->rows; row++)
        values[row] = isnan(numbers[row]) ? cell_rank(column_cell(column, row)) : numbers[row];
    return values;
}

_Noreturn void table_refuse_list(Run *run, const Table *table, const Column *column, size_t row) {
    const char *text = column_text(run, column, row);
    const char *hint =
        "to_csv cuts long arrays short; save with to_json(orient='records', lines=True)";
    fail_data(run, table_place(run, table, row), strstr(text, "...") ? hint : NULL,
              "%s in column %s is not a list of numbers", quoted(run, text),
              quoted(run, column->name));
}

Column *columns_stack(Run *run, const ColumnList *sources, size_t rows, const char *name) {
    Column *stacked = column_create(run, name);
    FOR_EACH(const Column *const, source, *sources) {
        if (*source)
            column_add_column(run, stacked, *source);
        else
            column_add_repeated(run, stacked, slice_of(""), rows);
    }
    return stacked;
}

bool columns_contain(const ColumnList *list, const Column *column) {
    FOR_EACH(const Column *const, member, *list)
        if (*member == column)
            return true;
    return false;
}

void columns_add(Run *run, ColumnList *list, const Column *column) {
    if (column && !columns_contain(list, column))
        PUSH(run, *list, column);
}

void columns_add_all(Run *run, ColumnList *list, const ColumnList *more) {
    for (size_t i = 0; i < more->count; i++)
        columns_add(run, list, more->items[i]);
}

Strings columns_names(Run *run, const ColumnList *list) {
    Strings names = {0};
    FOR_EACH(const Column *const, column, *list)
        PUSH(run, names, (*column)->name);
    return names;
}
