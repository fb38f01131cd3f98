/* Turns one column's fields in a block into cells. */
#include "read/blocks/chunk.h"

#include "base/number.h"
#include "table/boxed.h"

enum { FREE_MISSES = 8 };

/* For a cell whose code is not known yet, but is that of the one above. */
#define AS_ABOVE (NO_CODE - 1)

static Fields fields_of(const Block *block, const BlockFormat *format, size_t column) {
    return (Fields){block->text, block->before + column * block->stride,
                    block->after + column * block->stride, format->columns.count * block->stride};
}

static inline bool has_code(const Dictionary *dictionary, Code code, Slice field) {
    return code < dictionary->spellings.count &&
           spelling_is(&dictionary->spellings.items[code], field);
}

/* Samples come round in one order, and the next spelling is nearer in memory than its slot. */
static inline Code find_after(const Dictionary *dictionary, Code above, Slice field) {
    return has_code(dictionary, above + 1, field) ? above + 1 : dictionary_find(dictionary, field);
}

/* A short one is compared by the word that ends with it, so that no branch depends on its length.
 */
static inline bool field_is(const Spelling *spelling, const char *text, Bounds field) {
    const size_t length = field.after - field.before - 1;
    if (spelling->length != length)
        return false;
    if (length > WORD_BYTES || field.after < WORD_BYTES)
        return bytes_equal(spelling->text, text + field.after - length, length);
    return !last_bytes(load_word(spelling->text + length - WORD_BYTES) ^
                           load_word(text + field.after - WORD_BYTES),
                       length);
}

/* Fills in the codes after `row` for as long as each is `step` more than the one before. Returns
 * the first row for which that does not hold. */
__attribute__((noinline)) static size_t follow_step(const Dictionary *dictionary, Fields fields,
                                                    size_t row, size_t rows, Code step,
                                                    Code *restrict codes) {
    const Spelling *spellings = dictionary->spellings.items;
    const size_t count = dictionary->spellings.count;
    Code code = codes[row];
    size_t at = row * fields.stride;
    /* JSON records that start alike have the very same fields there. */
    for (; !step && row + 1 < rows && fields.before[at + fields.stride] == fields.before[at];
         at += fields.stride)
        codes[++row] = code;
    for (; ++row < rows; codes[row] = code) {
        at += fields.stride;
        code += step;
        if (code >= count ||
            !field_is(&spellings[code], fields.text, (Bounds){fields.before[at], fields.after[at]}))
            break;
    }
    return row;
}

/* Marks the cells after `row` that repeat its unknown spelling, and returns the first that does
 * not. In JSON, 1e3 is not "1e3". */
static size_t follow_unknown(const BlockFormat *format, Fields fields, size_t row, size_t rows,
                             Code *codes) {
    const Slice unknown = field_at(fields, row);
    while (++row < rows) {
        const Slice field = field_at(fields, row);
        if (field.length != unknown.length ||
            !bytes_equal(field.start, unknown.start, field.length) ||
            (format->is_number && field.start[-1] != unknown.start[-1]))
            break;
        codes[row] = AS_ABOVE;
    }
    return row;
}

/* A cell that differs from the one above is often the spelling learnt next after it, as a layer's
 * number is. Trying whichever step held last time saves most of the hashing, unless the rows are
 * shuffled. */
static void look_up_codes(Run *run, ParsedCells *cells, const Block *block,
                          const BlockFormat *format, size_t column) {
    const Dictionary dictionary = *format->columns.items[column]->dictionary;
    const Fields fields = fields_of(block, format, column);
    const size_t rows = block->rows;
    Code *codes = RESERVE(run, cells->codes, block->rows);
    bool is_unfinished = false;
    size_t row = 0;
    Code step = 0;
    for (size_t misses = 0, missed = 0; row < rows && misses <= FREE_MISSES + row / 4; misses++) {
        codes[row] = find_after(&dictionary, row ? codes[row - 1] : NO_CODE, field_at(fields, row));
        is_unfinished |= codes[row] == NO_CODE;
        /* One miss is only a new start, as from the last layer to the first. */
        if (row == missed + 1)
            step = codes[row] - codes[missed];
        missed = row;
        row = codes[row] == NO_CODE ? follow_unknown(format, fields, row, rows, codes)
                                    : follow_step(&dictionary, fields, row, rows, step, codes);
    }
    for (; row < rows; row++) {
        codes[row] = dictionary_find(&dictionary, field_at(fields, row));
        is_unfinished |= codes[row] == NO_CODE;
    }
    cells->unfinished = is_unfinished;
}

/* For a steady column, whose cell is looked up only where it may change. */
static void look_up_changes(Run *run, ParsedCells *cells, const Block *block,
                            const BlockFormat *format, size_t column) {
    const Dictionary *dictionary = format->columns.items[column]->dictionary;
    const Fields fields = fields_of(block, format, column);
    Code *restrict codes = RESERVE(run, cells->codes, block->rows), code = NO_CODE;
    for (size_t i = 0; i + 1 < block->changes.count; i++) {
        const size_t first = block->changes.items[i], end = block->changes.items[i + 1];
        if (!has_code(dictionary, code, field_at(fields, first)))
            code = find_after(dictionary, code, field_at(fields, first));
        cells->unfinished |= code == NO_CODE;
        for (size_t row = first; row < end; row++)
            codes[row] = code == NO_CODE ? AS_ABOVE : code;
        if (first < end)
            codes[first] = code;
    }
}

/* Whole numbers, such as those of rows, read alike under either decimal mark. */
static bool any_has_mark(Fields fields, size_t rows) {
    for (size_t row = 0; row < rows; row++)
        if (slice_has(field_at(fields, row), '.') || slice_has(field_at(fields, row), ','))
            return true;
    return false;
}

static void parse_numbers(Run *run, ParsedCells *cells, const Block *block,
                          const BlockFormat *format, size_t index) {
    const Column *column = format->columns.items[index];
    const Fields fields = fields_of(block, format, index);
    const bool is_beyond_doubt = format->mark == DECIMAL_POINT || (column->clues & CLUE_POINT) ||
                                 !any_has_mark(fields, block->rows);
    double *numbers = RESERVE(run, cells->numbers, block->rows);
    for (size_t row = 0; row < block->rows; row++) {
        if (is_beyond_doubt &&
            (row = numbers_parse(fields, row, block->rows, numbers)) == block->rows)
            break;
        const Slice field = field_at(fields, row);
        const Cell cell = cell_parse(field, format->mark);
        const bool needs_column = column_boxes(column, cell) || (cell.clue & ~column->clues);
        numbers[row] = needs_column ? (double)NAN : cell.number;
        cells->unfinished |= needs_column;
    }
}

static void hash_texts(Run *run, ParsedCells *cells, const Block *block, const BlockFormat *format,
                       size_t index) {
    const Fields fields = fields_of(block, format, index);
    double *hashes = RESERVE(run, cells->numbers, block->rows);
    for (size_t row = 0; row < block->rows; row++) {
        if (!column_hash_text(format->columns.items[index], field_at(fields, row), &hashes[row])) {
            hashes[row] = NAN;
            cells->unfinished = true;
        }
    }
}

void cells_parse(Run *run, ParsedCells *cells, const Block *block, const BlockFormat *format,
                 size_t column) {
    cells->plain = format->columns.items[column]->plain;
    cells->unfinished = false;
    if (cells->plain && format->columns.items[column]->is_free_text)
        hash_texts(run, cells, block, format, column);
    else if (cells->plain)
        parse_numbers(run, cells, block, format, column);
    else if (column < 64 && block->steady_columns >> column & 1)
        look_up_changes(run, cells, block, format, column);
    else
        look_up_codes(run, cells, block, format, column);
}

void cells_finish(Run *run, ParsedCells *cells, const Block *block, const BlockFormat *format,
                  size_t index) {
    Column *column = format->columns.items[index];
    if (column->plain != cells->plain)
        cells_parse(run, cells, block, format, index);
    const Fields fields = fields_of(block, format, index);
    Code *codes = cells->codes.items;
    double *numbers = cells->numbers.items;
    for (size_t row = 0; cells->unfinished && !cells->plain && row < block->rows; row++)
        if (codes[row] == NO_CODE)
            __builtin_prefetch(dictionary_slot(column->dictionary, field_at(fields, row)));
    for (size_t row = 0; cells->unfinished && row < block->rows; row++) {
        if (cells->plain ? !isnan(numbers[row]) || is_boxed_hash(numbers[row])
                         : codes[row] < AS_ABOVE)
            continue;
        const Slice field = field_at(fields, row);
        double value;
        if (cells->plain)
            numbers[row] = column_decode(run, column, field, format->mark);
        else if (codes[row] == AS_ABOVE)
            codes[row] = codes[row - 1];
        else if (format->is_number && format->is_number(field, &value))
            codes[row] = column_encode_number(run, column, value);
        else
            codes[row] = column_encode(run, column, field, format->mark);
    }
}

void cells_append(Run *run, const ParsedCells *cells, Column *column, size_t rows) {
    if (cells->plain)
        column_add_numbers(run, column, cells->numbers.items, rows);
    else
        column_add_codes(run, column, cells->codes.items, rows);
}
