/* Owns every block that a run allocates, so that a failure anywhere leaks nothing.
 * Each block is its own malloc, which lets AddressSanitizer see overruns. Thread-safe. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct Heap Heap;

/* Closes the library handles or files that a block holds. It must accept a zeroed block. */
typedef void (*Finalizer)(void *block);

/* These three return NULL when memory runs out. */
Heap *heap_create(void);
void *heap_allocate(Heap *heap, size_t bytes, Finalizer finalizer); /* zeroed */
void *heap_resize(Heap *heap, void *block, size_t bytes);           /* new bytes are not zeroed */

void heap_release(Heap *heap, void *block);

/* Takes over the blocks of `other` as its newest. No other thread may be using either. */
void heap_adopt(Heap *heap, Heap *other);

/* Runs the finalizers that have not run yet, newest first, and keeps the memory. */
void heap_finalize(Heap *heap);

/* Finalizes, then frees every block. */
void heap_destroy(Heap *heap);

/* Whether `ulimit -v` or `ulimit -d` is in force. */
bool memory_is_limited(void);

/* For new zeros that will be read before they are written. Each page would otherwise fault twice,
 * and stop the other cores. */
static inline void touch_pages(void *zeros, size_t bytes) {
    memset(zeros, 0, bytes);
}
