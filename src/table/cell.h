/* What the text of one cell means: a number in any common spelling, a missing value, or text. */
#pragma once

#include "base/str.h"

#include <math.h>
#include <stdint.h>

typedef enum { CELL_MISSING, CELL_NUMBER, CELL_TEXT } CellKind;

typedef enum {
    DECIMAL_POINT,  /* 1,234.5 */
    DECIMAL_COMMA,  /* 1.234,5, and 0.5 where that cannot be thousands */
    DECIMAL_EITHER, /* both marks are decimal, as in a table that two people typed */
    DECIMAL_OPEN,   /* not yet known: 1.234 and 1,234 are decimals for now */
} DecimalMark;

/* What a number's spelling says of the decimal mark. Each is a bit of Clues. */
typedef enum {
    CLUE_NONE = 0,
    CLUE_POINT = 1,          /* 0.5 */
    CLUE_COMMA = 2,          /* 0,5 */
    CLUE_DOUBTFUL_POINT = 4, /* 1.234 */
    CLUE_DOUBTFUL_COMMA = 8, /* 1,234 */
} Clue;

typedef uint8_t Clues;

typedef struct {
    CellKind kind;
    bool percent, boolean;
    int8_t infinity; /* 1 or -1 for one, which is a value but no number to guess from */
    Clues clue;      /* if it was read with DECIMAL_OPEN */
    double number;   /* NaN unless it is a number */
} Cell;

Cell cell_parse(Slice text, DecimalMark mark);
Cell cell_of_number(double value);

static inline bool cell_has_value(Cell cell) {
    return cell.kind != CELL_MISSING || cell.infinity;
}

/* Its number, with infinities, for comparing and sorting. */
static inline double cell_rank(Cell cell) {
    return cell.infinity ? cell.infinity * (double)INFINITY : cell.number;
}

/* Reads "[-0.1, null, -2]" into `numbers`, with NaN for a null. False if it is no such list.
 * NumPy's lists without commas, tuples and tensor([...]) count too. */
typedef ARRAY(double) Numbers;
bool cell_parse_list(Run *run, Slice text, Numbers *numbers);
bool cell_is_list(const char *text);

/* Whether text among lists is not even meant as one, as "out of memory" is not. */
bool cell_is_remark(const char *text);
