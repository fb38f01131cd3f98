#include "read/blocks/strips.h"

#include "base/number.h"

enum { FREE_MISSES = 8 };

/* From the start of a row's first field to the end of that column's. */
static inline Slice leading_fields(const Block *block, size_t first, size_t columns) {
    const uint32_t start = block->before[first] + 1;
    return (Slice){block->text + start, block->after[first + columns - 1] - start};
}

/* The first row from `first` on, counted in fields, that differs from the block's first. */
static size_t find_other_row(const Block *block, size_t first, size_t width, size_t columns) {
    const Slice own = leading_fields(block, 0, columns);
    for (const size_t end = block->rows * width; first < end; first += width) {
        const Slice other = leading_fields(block, first, columns);
        if (other.length != own.length || !bytes_equal(own.start, other.start, own.length))
            break;
    }
    return first;
}

size_t count_level_columns(const Block *block, size_t width) {
    const size_t end = block->rows * width;
    size_t columns = 0;
    /* What undoing an escape leaves between the fields could pass for a field. */
    while (block->text == block->source.start && columns < width &&
           find_other_row(block, end - width, width, columns + 1) == end)
        columns++;
    for (size_t first = width;
         columns && (first = find_other_row(block, first, width, columns)) < end;)
        columns--;
    return columns;
}

/* A cell that differs from the one above is often the spelling learnt next after it, as a sample's
 * number is. Trying whichever step held last time saves most of the hashing, unless the rows are
 * shuffled. */
static void look_up_codes(Run *run, Strip *strip, Block block, const RowForm *form, size_t column) {
    const Dictionary dictionary = *form->columns.items[column]->dictionary;
    const size_t width = form->columns.count, rows = strip->is_level ? 1 : block.rows;
    Code *codes = RESERVE(run, strip->codes, block.rows), code = NO_CODE, step = 0;
    size_t row = 0;
    for (size_t misses = 0; row < rows && misses <= FREE_MISSES + row / 4; row++) {
        const Slice field = block_field(&block, row * width + column);
        const Code previous = code;
        code += step;
        if (code >= dictionary.spellings.count ||
            !spelling_is(&dictionary.spellings.items[code], field)) {
            code = dictionary_find(&dictionary, field);
            step = code - previous;
            strip->unfinished |= code == NO_CODE;
            misses++;
        }
        codes[row] = code;
    }
    for (; row < rows; row++) {
        codes[row] = dictionary_find(&dictionary, block_field(&block, row * width + column));
        strip->unfinished |= codes[row] == NO_CODE;
    }
    for (; row < block.rows; row++)
        codes[row] = code;
}

static void parse_numbers(Run *run, Strip *strip, Block block, const RowForm *form, size_t index) {
    const Column *column = form->columns.items[index];
    const bool trusts_point = form->mark == DECIMAL_POINT || (column->clues & CLUE_POINT);
    const size_t width = form->columns.count;
    double *numbers = RESERVE(run, strip->numbers, block.rows);
    for (size_t row = 0; row < block.rows; row++) {
        const Slice field = block_field(&block, row * width + index);
        if (number_parse(field, &numbers[row]) && isfinite(numbers[row]) &&
            (trusts_point || !slice_has(field, '.')))
            continue;
        const Cell cell = cell_parse(field, form->mark);
        const bool needs_column = column_boxes(column, cell) || (cell.clue & ~column->clues);
        numbers[row] = needs_column ? (double)NAN : cell.number;
        strip->unfinished |= needs_column;
    }
}

/* The block is passed on as a copy, which the loops' stores cannot alias. */
void strip_parse(Run *run, Strip *strip, const Block *block, const RowForm *form, size_t column) {
    strip->plain = form->columns.items[column]->plain;
    strip->unfinished = false;
    if (strip->plain)
        parse_numbers(run, strip, *block, form, column);
    else
        look_up_codes(run, strip, *block, form, column);
}

void strip_finish(Run *run, Strip *strip, const Block *block, const RowForm *form, size_t index) {
    Column *column = form->columns.items[index];
    if (column->plain != strip->plain)
        strip_parse(run, strip, block, form, index);
    for (size_t row = 0; strip->unfinished && row < block->rows; row++) {
        if (strip->plain ? !isnan(strip->numbers.items[row]) : strip->codes.items[row] != NO_CODE)
            continue;
        const Slice field = block_field(block, row * form->columns.count + index);
        double value;
        if (strip->plain)
            strip->numbers.items[row] = column_decode(run, column, field, form->mark);
        else if (form->is_number && form->is_number(field, &value))
            strip->codes.items[row] = column_encode_number(run, column, value);
        else
            strip->codes.items[row] = column_encode(run, column, field, form->mark);
    }
}

void strip_append(Run *run, const Strip *strip, Column *column, size_t rows) {
    if (strip->plain)
        column_add_numbers(run, column, strip->numbers.items, rows);
    else
        column_add_codes(run, column, strip->codes.items, rows);
}
