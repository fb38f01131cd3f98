/* Adds one column's cells below another's. */
#include "table/boxed.h"
#include "table/column.h"

/* The code in `column` for another column's spelling. Files with different decimal marks can
 * mean two numbers by "1.234"; the second is then respelled. */
static Code adopt_spelling(Run *run, Column *column, const Spelling *spelling) {
    const size_t known = column->dictionary->spellings.count;
    const Code code = column_encode(run, column, slice_of(spelling->text), DECIMAL_POINT);
    Cell *cell = &column->dictionary->spellings.items[code].cell;
    if (code >= known)
        *cell = spelling->cell;
    if (spelling->cell.kind != CELL_NUMBER || cell->number == spelling->cell.number)
        return code;
    const char *exact =
        str_format(run, "%.17e%s", spelling->cell.number, spelling->cell.percent ? "%" : "");
    return column_encode(run, column, slice_of(exact), DECIMAL_POINT);
}

/* `adopted` has the code in `column` for each of those in `more`, once it is known. */
static void add_cell_of(Run *run, Column *column, const Column *more, size_t row, Code *adopted) {
    const Code code = more->plain ? unboxed(more->numbers.items[row]) : codes_at(&more->codes, row);
    const Spelling *spelling = code == NO_CODE ? NULL : column_spelling(more, code);
    if (!spelling) {
        PUSH(run, column->numbers, more->numbers.items[row]);
    } else if (column->plain && !column_boxes(column, spelling->cell)) {
        PUSH(run, column->numbers, spelling->cell.number);
    } else if (column->plain && column->is_free_text && spelling->cell.kind == CELL_TEXT) {
        PUSH(run, column->numbers, boxed_hash((Slice){spelling->text, spelling->length}));
    } else {
        if (adopted[code] == NO_CODE)
            adopted[code] = adopt_spelling(run, column, spelling);
        column_add_codes(run, column, &adopted[code], 1);
    }
}

/* Adds the cells from `first` on that need no more than copying, and returns their number. */
static size_t add_known_cells(Run *run, Column *column, const Column *more, size_t first,
                              const Code *adopted) {
    const size_t most = size_min(column_length(more) - first, CODE_BATCH);
    size_t count = 0;
    if (more->plain) {
        while (count < most && !isnan(more->numbers.items[first + count]))
            count++;
        column_add_numbers(run, column, more->numbers.items + first, count);
        return count;
    }
    Code batch[CODE_BATCH];
    while (count < most &&
           (batch[count] = adopted[codes_at(&more->codes, first + count)]) != NO_CODE)
        count++;
    if (count)
        column_add_codes(run, column, batch, count);
    return count;
}

void column_add_column(Run *run, Column *column, const Column *more) {
    if (more->is_unread && !column->is_unread)
        column_stop_reading(run, column);
    if (column->is_unread) {
        column->codes.count += column_length(more);
        return;
    }
    const size_t spellings = more->dictionary->spellings.count;
    Code *adopted = NEW_ARRAY(run, Code, spellings);
    memset(adopted, 0xFF, spellings * sizeof *adopted);
    column->percent |= more->percent;
    column->doubt = column->doubt ? column->doubt : more->doubt;
    column->keeps_spaces |= more->keeps_spaces;
    column->is_spread |= more->is_spread;
    column->is_free_text |= more->is_free_text;
    if (more->plain && !column->plain)
        column_turn_plain(run, column);
    for (size_t row = 0; row < column_length(more);) {
        add_cell_of(run, column, more, row++, adopted);
        row += add_known_cells(run, column, more, row, adopted);
    }
    run_release(run, adopted);
}
