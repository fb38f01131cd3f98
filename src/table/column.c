#include "table/column.h"

#include "base/utf8.h"
#include "base/wording.h"
#include "table/boxed.h"

#include <inttypes.h>

/* Fractions are measurements long before whole numbers stop being labels such as sample ids. */
enum {
    MANY_FRACTIONS = 4096,
    MANY_WHOLE_NUMBERS = 1 << 18,
    MANY_TEXTS = 1 << 15,
    MANY_IF_EXPECTED = 64
};

Column *column_create(Run *run, const char *name) {
    return NEW_WITH(run, Column, .name = name, .dictionary = dictionary_create(run));
}

Column *column_of_numbers(Run *run, const char *name, Numbers numbers) {
    Column *column = column_create(run, name);
    for (size_t i = 0; i < numbers.count; i++) {
        if (isnan(numbers.items[i]))
            numbers.items[i] = NAN; /* without a payload */
        else if (isinf(numbers.items[i]))
            numbers.items[i] = boxed(column_encode_number(run, column, numbers.items[i]));
    }
    column->plain = true;
    column->numbers = numbers;
    return column;
}

static bool is_tidy(Slice text) {
    uint8_t highest = 0; /* of each byte less one, so that a NUL is not ASCII either */
    for (size_t i = 0; i < text.length; i++) {
        const uint8_t byte = (uint8_t)(text.start[i] - 1);
        highest = byte > highest ? byte : highest;
    }
    return highest < 0x7F || (utf8_valid(text) && !slice_has(text, '\xa0'));
}

/* As UTF-8, and with no-break spaces as spaces: two labels that look alike must be alike. */
static char *tidy_copy(Run *run, Slice text, bool keeps_spaces) {
    char *copy = utf8_repair(run, text), *end = copy;
    for (const char *at = copy; *at; at++) {
        const bool is_no_break = !keeps_spaces && at[0] == '\xc2' && at[1] == '\xa0';
        *end++ = (char)(is_no_break ? ' ' : *at);
        at += is_no_break;
    }
    *end = '\0';
    return copy;
}

/* 0.5 settles what 1.234 is, but 0,5 does not: a point may yet follow. */
static bool is_unsettled(const Column *column, Cell cell) {
    const bool has_point = column->clues & CLUE_POINT, has_comma = column->clues & CLUE_COMMA;
    return (cell.clue == CLUE_DOUBTFUL_POINT && !has_point) ||
           (cell.clue == CLUE_DOUBTFUL_COMMA && !has_comma) ||
           (cell.clue == CLUE_COMMA && has_point);
}

bool column_boxes(const Column *column, Cell cell) {
    return cell.kind == CELL_TEXT || cell.infinity || cell.percent || is_unsettled(column, cell);
}

static void count_spelling(Column *column, const Spelling *spelling) {
    const Cell cell = spelling->cell;
    if (cell.kind == CELL_NUMBER && !column_boxes(column, cell) && !spelling_is_long_id(spelling))
        ++*(number_is_whole(cell.number) ? &column->whole_spellings
                                         : &column->fractional_spellings);
}

static Code add_spelling(Run *run, Column *column, Slice text, Cell cell) {
    const Code code = dictionary_add(run, column->dictionary, text, cell);
    column->percent |= cell.percent;
    column->clues |= cell.clue;
    count_spelling(column, column_spelling(column, code));
    return code;
}

Code column_encode(Run *run, Column *column, Slice text, DecimalMark mark) {
    Code code = column->is_unread ? 0 : dictionary_find(column->dictionary, text);
    if (code != NO_CODE)
        return code;
    char *repaired = is_tidy(text) ? NULL : tidy_copy(run, text, column->keeps_spaces);
    if (repaired)
        text = slice_of(repaired);
    if (!column->keeps_spaces)
        text = slice_trim(text);
    code = dictionary_find(column->dictionary, text);
    if (code == NO_CODE)
        code = add_spelling(run, column, text, cell_parse(text, mark));
    run_release(run, repaired);
    return code;
}

Code column_encode_number(Run *run, Column *column, double value) {
    const NumberText number = column->is_unread ? (NumberText){""} : number_format(value);
    const Slice text = slice_of(number.text);
    const Code code = dictionary_find(column->dictionary, text);
    /* Adding 0 takes the sign off a zero, whose text has none. */
    return code != NO_CODE ? code : add_spelling(run, column, text, cell_of_number(value + 0));
}

static double plain_value(const Column *column, Code code) {
    const Spelling *spelling = column_spelling(column, code);
    if (column->is_free_text && spelling->cell.kind == CELL_TEXT)
        return boxed_hash((Slice){spelling->text, spelling->length});
    return column_boxes(column, spelling->cell) ? boxed(code) : spelling->cell.number;
}

bool column_hash_text(const Column *column, Slice text, double *stored) {
    enum { LONGEST_WORD = 12 }; /* for a missing value, an infinity or a truth */
    const Slice bare = column->keeps_spaces ? text : slice_trim(text);
    const bool starts_as_prose =
        bare.length > LONGEST_WORD && is_upper(*bare.start) && bare.start[bare.length - 1] != ')';
    if (!is_tidy(text) || !(starts_as_prose || cell_parse(bare, DECIMAL_OPEN).kind == CELL_TEXT))
        return false;
    *stored = boxed_hash(bare);
    return true;
}

double column_decode(Run *run, Column *column, Slice text, DecimalMark mark) {
    double hash;
    if (column->is_free_text && column_hash_text(column, text, &hash))
        return hash;
    const Cell cell = cell_parse(text, mark);
    column->clues |= cell.clue;
    return column_boxes(column, cell) ? plain_value(column, column_encode(run, column, text, mark))
                                      : cell.number;
}

void column_turn_plain(Run *run, Column *column) {
    RESERVE(run, column->numbers, column->codes.count);
    for (size_t row = 0; row < column->codes.count; row++)
        column->numbers.items[row] = plain_value(column, codes_at(&column->codes, row));
    column->numbers.count = column->codes.count;
    codes_release(run, &column->codes);
    column->plain = true;
}

void column_stop_reading(Run *run, Column *column) {
    const size_t rows = column_length(column);
    column_release_cells(run, column);
    dictionary_release(run, column->dictionary);
    column->dictionary = dictionary_create(run);
    column->whole_spellings = column->fractional_spellings = 0;
    column->codes.count = rows;
    add_spelling(run, column, slice_of(""), cell_parse(slice_of(""), DECIMAL_POINT));
    column->plain = false;
    column->is_unread = true;
}

static bool has_many_values(const Column *column) {
    const size_t numbers = column->fractional_spellings + column->whole_spellings,
                 spellings = column->dictionary->spellings.count;
    if (column->is_free_text)
        return spellings > (column->expects_many ? MANY_IF_EXPECTED : MANY_TEXTS) &&
               2 * spellings > column->codes.count;
    const bool has_many = column->fractional_spellings > MANY_FRACTIONS ||
                          column->whole_spellings > MANY_WHOLE_NUMBERS ||
                          (column->expects_many && numbers > MANY_IF_EXPECTED);
    return has_many && 2 * numbers > spellings;
}

void column_settle_mark(Run *run, Column *column, DecimalMark mark) {
    const bool may_change = column->clues & ~CLUE_POINT;
    column->whole_spellings = column->fractional_spellings = 0;
    column->clues = CLUE_NONE;
    FOR_EACH(Spelling, spelling, column->dictionary->spellings) {
        if (spelling->cell.clue)
            spelling->cell = cell_parse(slice_of(spelling->text), mark);
        count_spelling(column, spelling);
    }
    for (size_t row = 0; may_change && row < column->numbers.count; row++)
        if (unboxed(column->numbers.items[row]) != NO_CODE)
            column->numbers.items[row] = plain_value(column, unboxed(column->numbers.items[row]));
    if (!column->plain && has_many_values(column))
        column_turn_plain(run, column);
}

void column_warn_of_doubt(Run *run, const Column *column) {
    if (column->doubt)
        run_warn(run, "--decimal , or --decimal . settles it", "%s", column->doubt);
}

void column_add_numbers(Run *run, Column *column, const double *numbers, size_t count) {
    RESERVE(run, column->numbers, count);
    memcpy(column->numbers.items + column->numbers.count, numbers, count * sizeof *numbers);
    column->numbers.count += count;
}

void column_add_codes(Run *run, Column *column, const Code *codes, size_t count) {
    if (column->plain) {
        for (size_t i = 0; i < count; i++)
            PUSH(run, column->numbers, plain_value(column, codes[i]));
        return;
    }
    const size_t spellings = column->dictionary->spellings.count;
    codes_append(run, &column->codes, codes, count, spellings ? (Code)spellings - 1 : 0);
    if (has_many_values(column))
        column_turn_plain(run, column);
}

void column_add_text(Run *run, Column *column, Slice text, DecimalMark mark) {
    if (column->plain) {
        const double value = column_decode(run, column, text, mark);
        PUSH(run, column->numbers, value);
    } else {
        const Code code = column_encode(run, column, text, mark);
        column_add_codes(run, column, &code, 1);
    }
}

void column_add_number(Run *run, Column *column, double value) {
    if (column->plain && !isinf(value)) {
        PUSH(run, column->numbers, isnan(value) ? (double)NAN : value);
    } else if (isnan(value)) {
        column_add_text(run, column, slice_of(""), DECIMAL_POINT);
    } else {
        const Code code = column_encode_number(run, column, value);
        column_add_codes(run, column, &code, 1);
    }
}

void column_add_repeated(Run *run, Column *column, Slice text, size_t count) {
    while (count > 0 && !column->plain) {
        Code batch[CODE_BATCH];
        const size_t length = size_min(count, CODE_BATCH);
        const Code code = column_encode(run, column, text, DECIMAL_POINT);
        for (size_t i = 0; i < length; i++)
            batch[i] = code;
        column_add_codes(run, column, batch, length);
        count -= length;
    }
    const double value = count ? column_decode(run, column, text, DECIMAL_POINT) : 0;
    for (; count > 0; count--)
        PUSH(run, column->numbers, value);
}

void column_pad(Run *run, Column *column, size_t rows) {
    if (column->is_unread)
        column->codes.count = rows;
    column_add_repeated(run, column, slice_of(""), rows - column_length(column));
}

Column *column_view(Run *run, const Column *column) {
    return memcpy(NEW(run, Column), column, sizeof *column);
}

Column *column_empty_twin(Run *run, const Column *column) {
    Column *twin = column_view(run, column);
    twin->codes = (Codes){0};
    twin->numbers = (Numbers){0};
    return twin;
}

Column *column_take(Run *run, const Column *column, const Row *rows, size_t count) {
    Column *taken = column_empty_twin(run, column);
    if (column->plain) {
        double *numbers = RESERVE(run, taken->numbers, count);
        for (size_t i = 0; i < count; i++)
            numbers[i] = column->numbers.items[rows[i]];
        taken->numbers.count = count;
        return taken;
    }
    taken->codes = codes_create(run, count, (Code)column->dictionary->spellings.count - 1);
    for (size_t first = 0; column->codes.width && first < count; first += CODE_BATCH) {
        Code batch[CODE_BATCH];
        const size_t length = size_min(CODE_BATCH, count - first);
        for (size_t i = 0; i < length; i++)
            batch[i] = codes_at(&column->codes, rows[first + i]);
        codes_write(&taken->codes, first, length, batch);
    }
    return taken;
}

void column_release_cells(Run *run, Column *column) {
    codes_release(run, &column->codes);
    run_release(run, column->numbers.items);
    column->numbers = (Numbers){0};
}

Cell column_unbox(const Column *column, double stored) {
    const Code code = unboxed(stored);
    if (code != NO_CODE)
        return column_spelling(column, code)->cell;
    if (is_boxed_hash(stored))
        return (Cell){.kind = CELL_TEXT, .number = NAN};
    return (Cell){.kind = isnan(stored) ? CELL_MISSING : CELL_NUMBER, .number = stored};
}

Cell column_cell(const Column *column, size_t row) {
    return column->plain ? column_unbox(column, column->numbers.items[row])
                         : column_spelling(column, codes_at(&column->codes, row))->cell;
}

const char *column_text(Run *run, const Column *column, size_t row) {
    const double value = column->plain ? column->numbers.items[row] : 0;
    const Code code = column->plain ? unboxed(value) : codes_at(&column->codes, row);
    if (code != NO_CODE)
        return column_spelling(column, code)->text;
    if (is_boxed_hash(value))
        return str_format(run, "text %" PRIx64, double_bits(value) & (HASH_FLAG - 1));
    return isnan(value) ? "" : str_format(run, "%s", number_format(value).text);
}

bool column_is_blank(Run *run, const Column *column, size_t row) {
    return !cell_has_value(column_cell(column, row)) && !column->keeps_spaces &&
           !str_equal_folded(column_text(run, column, row), "none");
}

static bool has_spelling(const Column *column, CellKind kind) {
    FOR_EACH(const Spelling, spelling, column->dictionary->spellings)
        if (spelling->cell.kind == kind)
            return true;
    return false;
}

bool column_may_lack_values(const Column *column) {
    return column->plain ? count_missing(column->numbers.items, column->numbers.count) > 0
                         : has_spelling(column, CELL_MISSING);
}

bool column_has_text(const Column *column) {
    const bool spelled = has_spelling(column, CELL_TEXT);
    /* The dictionary also holds the spellings of rows that were filtered out. */
    for (size_t row = 0; spelled && row < column_length(column); row++)
        if (column_cell(column, row).kind == CELL_TEXT)
            return true;
    return false;
}

bool column_has_lists(const Column *column) {
    FOR_EACH(const Spelling, spelling, column->dictionary->spellings)
        if (spelling->cell.kind == CELL_TEXT && cell_is_list(spelling->text))
            return true;
    return false;
}

bool column_is_mostly_text(const Column *column) {
    size_t texts = 0;
    FOR_EACH(const Spelling, spelling, column->dictionary->spellings)
        texts += spelling->cell.kind == CELL_TEXT;
    return (!column->plain || column->is_free_text) &&
           2 * texts > column->dictionary->spellings.count;
}
