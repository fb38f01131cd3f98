/* CSV, TSV and their relatives. */
#pragma once

#include "read/csv/scan.h"
#include "read/source.h"
#include "spec/settings.h"
#include "table/table.h"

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
