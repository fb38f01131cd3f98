/* Reads a file on several cores. Each in its turn reads a chunk, parses it beside the others, and
 * in its turn adds it to the table. So a chunk stays in one core's cache, and no core waits long.
 */
#ifndef READ_BLOCKS_RELAY_H
#define READ_BLOCKS_RELAY_H

#include "read/blocks/chunk.h"
#include "read/source.h"

/* More would only wait for their turns. */
enum { MOST_RUNNERS = 8 };

/* What one core works with. */
typedef struct {
    Chunk chunk;
    Buffer text;
} Runner;

typedef struct {
    const Destination *to;
    size_t block_bytes;
    Runner *runners; /* MOST_RUNNERS of them */
    Source *source;
} Course;

/* As blocks_read_on. */
bool relay_run(Run *run, const Course *course, Buffer *text, Reading *reading);

#endif
