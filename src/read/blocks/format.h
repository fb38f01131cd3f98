/* What a file format does so that its rows can be read in blocks. */
#pragma once

#include "read/blocks/cells.h"

/* The first member of a format's own description, which its functions cast it back to. */
typedef struct BlockFormat BlockFormat;
struct BlockFormat {
    RowForm form;

    /* Where a row probably ends, `least` bytes or more into `text`; else its length. */
    size_t (*find_cut)(const BlockFormat *format, Slice text, size_t least);

    /* Takes the ordinary rows that the block starts with, or fewer. Threads call it at once. */
    void (*find_fields)(Run *run, const BlockFormat *format, Block *block);
};
