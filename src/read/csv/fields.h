/* Finds the fields of a block of delimited text, just as libcsv would. */
#pragma once

#include "read/blocks/format.h"
#include "read/csv/dialect.h"
#include "read/csv/scan.h"

typedef struct {
    BlockFormat format;
    const Dialect *dialect;
    Scanner scanner;
    bool has_quoted_newlines; /* so that a block cannot end at just any newline */
} CsvFormat;

/* It refuses a block in which any row is blank, ragged, unfinished or a repeated header, or has a
 * quote that does not enclose a whole field. */
CsvFormat csv_format(const Table *table, const Dialect *dialect, Scanner scanner);
