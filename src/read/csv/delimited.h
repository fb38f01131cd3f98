/* Delimited text, by libcsv and in blocks. */
#pragma once

#include "read/blocks/block.h"
#include "read/csv/dialect.h"
#include "read/csv/scan.h"
#include "read/source.h"

/* How the text after the head is cut up. The table does not depend on it. */
typedef struct {
    size_t head_bytes, round_bytes;
    size_t block_bytes; /* 0 leaves everything to libcsv */
    Scanner scanner;
} Chunking;

/* `text` holds what was read of `source` so far. */
Table *delimited_read(Run *run, Source *source, Buffer *text, const ReadOptions *options,
                      Chunking chunking);

bool delimited_reads_alike(const ReadOptions *one, const ReadOptions *other);

/* Finds the fields of a block of delimited text, just as libcsv would. */
typedef struct {
    BlockFormat format;
    const Dialect *dialect;
    Scanner scanner;
    bool has_quoted_newlines; /* so that a block cannot end at just any newline */
} CsvFormat;

/* It refuses a block in which any row is blank, ragged, unfinished or a repeated header, or has a
 * quote that does not enclose a whole field. */
CsvFormat csv_format(const Table *table, const Dialect *dialect, Scanner scanner);
