/* Consecutive blocks that one core parses, and then adds to the table. */
#pragma once

#include "read/blocks/format.h"

#include <pthread.h>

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
    ARRAY(Strip) strips; /* for each target */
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
