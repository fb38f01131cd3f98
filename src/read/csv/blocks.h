/* The fast path for big delimited files, parsed in blocks on all cores. It gives the same table
 * as reading line by line, and leaves anything unusual, errors included, to that. */
#ifndef READ_CSV_BLOCKS_H
#define READ_CSV_BLOCKS_H

#include "read/csv/dialect.h"
#include "read/csv/scan.h"
#include "table/table.h"

typedef struct BlockReader BlockReader;

BlockReader *blocks_create(Run *run, Table *table, const Dialect *dialect, Scanner scanner,
                           size_t block_bytes);
void blocks_release(Run *run, BlockReader *reader);

/* Other work for one of the cores, such as reading on. It is always done. */
typedef struct {
    RunBody body;
    void *context;
} SideTask;

/* Adds the cells of `text`, which is whole lines, to the columns and returns the number of rows.
 * Returns 0 and adds nothing if any line is blank, ragged, part of a row or a repeated header. */
size_t blocks_read(Run *run, BlockReader *reader, Slice text, SideTask meanwhile);

#endif
