/* Consecutive blocks that one core parses, and then adds to the table. */
#pragma once

#include "read/blocks/block.h"

#include <pthread.h>

/* One column of one block. A cell that still needs work has no true code, or is NaN. */
typedef struct {
    ARRAY(Code) codes;
    Numbers numbers;
    bool plain, unfinished;
} ParsedCells;

/* Only reads the column, so threads may call it at once. */
void cells_parse(Run *run, ParsedCells *cells, const Block *block, const BlockFormat *format,
                 size_t column);

static inline bool cells_are_finished(const ParsedCells *cells, const Column *column) {
    return !cells->unfinished && cells->plain == column->plain;
}

/* Does the rest, and lets the column learn new spellings. Call it in the order of the rows. */
void cells_finish(Run *run, ParsedCells *cells, const Block *block, const BlockFormat *format,
                  size_t index);

/* Adds `rows` finished cells to their column. */
void cells_append(Run *run, const ParsedCells *cells, Column *column, size_t rows);

/* How far a file's rows have been taken. */
typedef struct {
    size_t line;         /* on which the rest starts */
    size_t records_left; /* that blocks may still take */
} Reading;

/* One of the format's columns that is read. */
typedef struct {
    size_t index;
    pthread_rwlock_t lock; /* parsing reads its dictionary, to which adding a chunk may add */
} Target;

/* What the chunks of a file share. */
typedef struct {
    Table *table;
    const BlockFormat *format;
    ARRAY(Target) targets;
} Destination;

typedef struct {
    Block block;
    ARRAY(ParsedCells) cells; /* for each target */
} Parsed;

/* Its room is used again. */
typedef struct {
    ARRAY(Parsed) blocks;
    size_t count;             /* of those in use */
    Buffer text;              /* of its blocks, unless they are another's */
    pthread_rwlock_t *locked; /* or NULL */
    bool is_parsed;
} Chunk;

void chunk_add_block(Run *run, Chunk *chunk, Slice source);

/* Threads may parse chunks at once, and while one of them appends another. */
void chunk_parse(Run *run, Chunk *chunk, const Destination *to);

/* Adds the rows up to the first unusual one, and returns what is left of the block that holds it,
 * or else the empty end of the last. */
Slice chunk_append(Run *run, Chunk *chunk, const Destination *to, Reading *reading);

/* Lets go of the column that a failure left locked. */
void chunk_unlock(Chunk *chunk);

void chunk_release(Run *run, Chunk *chunk);
