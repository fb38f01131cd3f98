/* How a delimited file is written, worked out from its head. */
#ifndef READ_CSV_DIALECT_H
#define READ_CSV_DIALECT_H

#include "spec/settings.h"
#include "table/cell.h"

typedef struct {
    char delimiter;
    Strings names;
    DecimalMark mark;
    Strings header;     /* its first row as written, which joined files repeat */
    bool keeps_spaces;  /* it has a column of tokens and does not pad its fields */
    bool lacks_header;  /* it is a matrix of numbers */
    size_t data_offset, data_line;
} Dialect;

/* `head` ends with a whole line. */
Dialect dialect_detect(Run *run, const char *file, Slice head, const ReadOptions *options);

#endif
