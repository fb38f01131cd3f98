/* Some rows of a big file, with the places of their fields. One core works on a block at a time. */
#ifndef READ_BLOCKS_BLOCK_H
#define READ_BLOCKS_BLOCK_H

#include "base/str.h"

#include <stdint.h>

typedef ARRAY(uint32_t) Offsets;

typedef struct {
    Slice source; /* as the file has it */

    /* The format fills in the rest. Where it stops, the careful reader takes over. */
    size_t rows, bytes, lines;
    size_t first_line; /* that of the first row, counted from the block's start */
    Offsets row_lines; /* the same for each row; empty if they stand on consecutive lines */

    /* Field i, counted row by row, lies in `text` between these two offsets, which it excludes. */
    const uint32_t *before, *after;
    Offsets befores, afters; /* room for them */
    const char *text;        /* the source, or else `copy` */
    Buffer copy;
} Block;

static inline Slice block_field(const Block *block, size_t index) {
    const uint32_t start = block->before[index] + 1;
    return (Slice){block->text + start, block->after[index] - start};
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

static inline size_t block_row_line(const Block *block, size_t row) {
    return block->row_lines.count ? block->row_lines.items[row] : block->first_line + row;
}

#endif
