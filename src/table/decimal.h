/* Whether 1.234 and 1,234 hold decimals or thousands, decided once every cell has been read. */
#pragma once

#include "table/table.h"

/* The mark to read cells with, given that of --decimal or 0. */
static inline DecimalMark decimal_given(char mark) {
    return !mark ? DECIMAL_OPEN : mark == ',' ? DECIMAL_COMMA : DECIMAL_POINT;
}

/* Settles the columns that were read with DECIMAL_OPEN: each by its own cells, since a version 3.1
 * may stand beside decimal commas; else by the others'; else by the file's delimiter. */
void decimal_settle(Run *run, const Table *table, char delimiter);
