/* What the text of one cell means: a number in any common spelling, a missing value, or text. */
#ifndef TABLE_CELL_H
#define TABLE_CELL_H

#include "base/str.h"

typedef enum { CELL_MISSING, CELL_NUMBER, CELL_TEXT } CellKind;

typedef enum {
    DECIMAL_POINT,  /* 1,234.5 */
    DECIMAL_COMMA,  /* 1.234,5, and 0.5 where that cannot be thousands */
    DECIMAL_EITHER, /* both marks are decimal, as in a table that two people typed */
} DecimalMark;

typedef struct {
    CellKind kind;
    bool percent, boolean, infinite;
    double number; /* NaN unless it is a number */
} Cell;

Cell cell_parse(Slice text, DecimalMark mark);

/* Reads "[-0.1, null, -2]" into `numbers`, leaving out nulls; an infinity is NaN. False if it is no
 * such list. NumPy's lists without commas, tuples and tensor([...]) count too. */
typedef ARRAY(double) Numbers;
bool cell_parse_list(Run *run, Slice text, Numbers *numbers);
bool cell_is_list(const char *text);

#endif
