/* A column starts as codes into a dictionary, which keeps each cell's spelling. One that proves
 * to hold many distinct numbers turns plain: doubles, with any cell whose spelling still matters
 * boxed in a NaN whose payload is its code. */
#pragma once

#include "base/number.h"
#include "table/dictionary.h"

/* Where a column stands under a stacked header. acc_mean_base may be the measure acc_mean, with
 * the label base at the level model. */
typedef struct {
    const char *measure; /* from the levels that have no name; NULL if all have one */
    Strings levels, labels;
} Heading;

typedef struct {
    const char *name;
    const Heading *heading; /* NULL unless it has a level with a name */
    Dictionary *dictionary;
    bool plain;
    Codes codes;     /* unless plain */
    Numbers numbers; /* if plain */
    size_t whole_spellings, fractional_spellings;
    Clues clues;       /* of its cells, until its decimal mark is settled */
    const char *doubt; /* a warning of how 1,234 was read, for whoever uses its numbers; or NULL */
    bool percent;      /* some cell ended in % */
    bool keeps_spaces; /* it holds tokens, where " the" is not "the" */
    bool consumed;     /* other columns were made from it */
    bool derived;      /* --derive made it */
    bool is_spread;    /* it holds what stood after a ± */
    bool inherited;    /* from a JSON record around the rows, or an array with fewer axes */
    bool is_unread;    /* no figure needs it, so all its cells count as empty */
    bool is_free_text; /* no figure shows its texts, so if it turns plain they are only hashed */
    bool expects_many; /* another file's was plain, so a few values suffice to turn it */
} Column;

typedef uint32_t Row;
typedef ARRAY(Row) Rows;

Column *column_create(Run *run, const char *name);

/* Takes over `numbers`, in which NaN is missing. */
Column *column_of_numbers(Run *run, const char *name, Numbers numbers);

void column_add_text(Run *run, Column *column, Slice text, DecimalMark mark);
void column_add_number(Run *run, Column *column, double value);
void column_add_repeated(Run *run, Column *column, Slice text, size_t count);
/* Adds empty cells until it has `rows`. */
void column_pad(Run *run, Column *column, size_t rows);
void column_add_column(Run *run, Column *column, const Column *more);

/* For filling in blocks: what to store for `text`, in a coded and in a plain column. */
Code column_encode(Run *run, Column *column, Slice text, DecimalMark mark);
Code column_encode_number(Run *run, Column *column, double value); /* not NaN */
double column_decode(Run *run, Column *column, Slice text, DecimalMark mark);

/* What a plain column of free text stores for `text`, unless that takes column_decode. */
bool column_hash_text(const Column *column, Slice text, double *stored);

/* Whether a plain column must keep that cell's spelling. */
bool column_boxes(const Column *column, Cell cell);

/* Only for a column that is not plain yet. */
void column_turn_plain(Run *run, Column *column);

/* Forgets its cells, and takes any more for empty ones. */
void column_stop_reading(Run *run, Column *column);

/* Reads again, by `mark`, the cells that DECIMAL_OPEN left in doubt. */
void column_settle_mark(Run *run, Column *column, DecimalMark mark);
void column_warn_of_doubt(Run *run, const Column *column);

/* Add what column_encode and column_decode returned. A coded column may turn plain, and still takes
 * codes. */
void column_add_codes(Run *run, Column *column, const Code *codes, size_t count);
void column_add_numbers(Run *run, Column *column, const double *numbers, size_t count);

/* Shares the cells and the dictionary, so none may be added to it. */
Column *column_view(Run *run, const Column *column);

/* A view with no cells yet. */
Column *column_empty_twin(Run *run, const Column *column);

/* A new column of those rows, which shares the dictionary. */
Column *column_take(Run *run, const Column *column, const Row *rows, size_t count);
void column_release_cells(Run *run, Column *column);

/* The cell that a plain column stores as that double. */
Cell column_unbox(const Column *column, double stored);

Cell column_cell(const Column *column, size_t row);
const char *column_text(Run *run, const Column *column, size_t row);

/* Whether the cell names nothing. A seed of None was still a run, and an epsilon of inf an arm. */
bool column_is_blank(Run *run, const Column *column, size_t row);

/* False only if no cell is missing. For a coded column it looks at the spellings alone. */
bool column_may_lack_values(const Column *column);

/* Whether most of its spellings are text. */
bool column_is_mostly_text(const Column *column);

/* Whether any of its spellings is a list of numbers. */
bool column_has_lists(const Column *column);

/* Whether any cell is neither a number nor missing. */
bool column_has_text(const Column *column);

static inline const Spelling *column_spelling(const Column *column, Code code) {
    return &column->dictionary->spellings.items[code];
}

/* Equal for two rows if, and only if, their cells are the same. */
static inline uint64_t column_key(const Column *column, size_t row) {
    if (!column->plain)
        return codes_at(&column->codes, row);
    const double value = column->numbers.items[row];
    return double_bits(value == 0 ? 0 : value);
}

static inline Numbers numbers_create(Run *run, size_t count) {
    return (Numbers){NEW_ARRAY(run, double, count), count, count};
}

static inline size_t column_length(const Column *column) {
    return column->plain ? column->numbers.count : column->codes.count;
}
