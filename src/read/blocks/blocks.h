/* The fast path for big files, parsed in blocks on all cores. It gives the same table as the
 * format's careful reader, and leaves anything unusual, errors included, to that. */
#ifndef READ_BLOCKS_BLOCKS_H
#define READ_BLOCKS_BLOCKS_H

#include "read/blocks/strips.h"
#include "table/sieve.h"

/* The first member of a format's own description, which its functions cast it back to. */
typedef struct BlockFormat BlockFormat;
struct BlockFormat {
    RowForm form;

    /* Where a row probably ends, `least` bytes or more into `text`; else its length. */
    size_t (*find_cut)(const BlockFormat *format, Slice text, size_t least);

    /* Takes the ordinary rows that the block starts with, or fewer. Threads call it at once. */
    void (*find_fields)(Run *run, const BlockFormat *format, Block *block);
};

typedef struct BlockReader BlockReader;

/* With a sieve, the table gets only the rows that it keeps. */
BlockReader *blocks_create(Run *run, Table *table, size_t block_bytes, Sieve *sieve);
void blocks_release(Run *run, BlockReader *reader);

typedef struct {
    size_t rows, bytes, lines;
    size_t refused; /* the bytes after those, up to the end of a block that was not taken whole */
} Taken;

/* Parses the start of `text`, which starts a row. It takes more each time, until a row stops it. */
Taken blocks_parse(Run *run, BlockReader *reader, const BlockFormat *format, Slice text);

/* Other work for one of the cores, such as reading on. */
typedef struct {
    RunBody body; /* or NULL */
    void *context;
} SideTask;

/* Adds those rows to the table. Their text starts on `line`. */
void blocks_append(Run *run, BlockReader *reader, size_t line, SideTask meanwhile);

#endif
