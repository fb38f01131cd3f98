/* The fast path for big files. It gives the same table as the format's careful reader, and leaves
 * anything unusual, errors included, to that. */
#pragma once

#include "read/blocks/chunk.h"
#include "read/source.h"

typedef struct BlockReader BlockReader;

BlockReader *blocks_create(Run *run, Table *table, size_t block_bytes);
void blocks_release(Run *run, BlockReader *reader);

/* Adds the ordinary rows that `text` starts with. Returns what is left of the block at which it
 * stopped; that is empty if it took all. */
Slice blocks_take(Run *run, BlockReader *reader, const BlockFormat *format, Slice text,
                  Reading *reading);

/* Goes on with `text`, which starts a row, and then reads `source` on all cores, up to an unusual
 * row or nearly to its end. `text` is left with what was read and not taken. Returns false once
 * nothing more is to be read. */
bool blocks_read_on(Run *run, BlockReader *reader, const BlockFormat *format, Source *source,
                    Buffer *text, Reading *reading);
