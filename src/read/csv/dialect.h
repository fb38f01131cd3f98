/* How a delimited file is written, worked out from its head. */
#pragma once

#include "read/csv/aligned.h"
#include "spec/settings.h"
#include "table/column.h"

typedef struct {
    char delimiter;
    Alignment alignment; /* of a file whose spaces stand for that delimiter */
    Strings names;
    const Heading *headings; /* per column, or NULL */
    DecimalMark mark;
    Strings header;    /* its first row as written, which joined files repeat */
    Strings tokens;    /* the columns whose spaces count; none if it pads its fields */
    bool lacks_header; /* it is a matrix of numbers */
    size_t data_offset, data_line;
} Dialect;

/* `text` is the file's head, and ends with a whole line. If it is aligned, it is rewritten. */
Dialect dialect_detect(Run *run, const char *file, char *text, size_t length,
                       const ReadOptions *options);
