/* Some rows of a big file, with the places of their fields. One core works on a block at a time. */
#pragma once

#include "table/table.h"

typedef ARRAY(uint32_t) Offsets;

/* A field lies between these two offsets, which it excludes. */
typedef struct {
    uint32_t before, after;
} Bounds;

/* What gives rows, as a line of CSV gives one and a JSON object may give many. */
typedef struct {
    uint32_t line; /* counted from the block's start */
    uint32_t rows;
} RecordRows;

typedef struct {
    Slice source; /* as the file has it */

    /* The format fills in the rest. Where it stops, the careful reader takes over. */
    size_t rows, bytes, lines;
    size_t first_line;         /* that of the first row, counted from the block's start */
    ARRAY(RecordRows) records; /* empty if each is a row, and they stand on consecutive lines */

    /* A bit for each column that changes only at these rows, as the first few of a sorted table
     * do, and those beside a JSON record's list. The block's end is the last change. */
    uint64_t steady_columns;
    Offsets changes;

    /* Field i, counted row by row, has its bounds in `text` at i × stride in these two. */
    const uint32_t *before, *after;
    size_t stride;
    Offsets befores, afters; /* room for them */
    ARRAY(Bounds) values;    /* and for those of one JSON record */
    const char *text;        /* the source, or else `copy` */
    Buffer copy;
} Block;

static inline Slice block_field(const Block *block, size_t index) {
    const uint32_t start = block->before[index * block->stride] + 1;
    return (Slice){block->text + start, block->after[index * block->stride] - start};
}

/* The text, as a copy in which escapes may be undone. The careful reader may yet need the source.
 */
static inline char *block_writable(Run *run, Block *block) {
    if (block->text == block->source.start) {
        buffer_truncate(&block->copy, 0);
        buffer_add(run, &block->copy, block->source.start, block->source.length);
        block->text = block->copy.items;
    }
    return block->copy.items;
}

/* The first member of a format's own description, which its functions cast it back to. */
typedef struct BlockFormat BlockFormat;
struct BlockFormat {
    Columns columns; /* that a row's fields go to */
    DecimalMark mark;

    /* Whether the format types that field as a number, whose spelling is lost; or NULL. */
    bool (*is_number)(Slice field, double *value);

    /* Where a row probably ends, `least` bytes or more into `text`; else its length. */
    size_t (*find_cut)(const BlockFormat *format, Slice text, size_t least);

    /* Takes the ordinary rows that the block starts with, or fewer. Threads call it at once. */
    void (*find_fields)(Run *run, const BlockFormat *format, Block *block);
};
