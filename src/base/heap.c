#include "base/heap.h"

#include <pthread.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>

typedef struct Header {
    alignas(max_align_t) struct Header *older;
    struct Header *newer;
    Finalizer finalizer;
} Header;

struct Heap {
    Header ring;
    pthread_mutex_t lock;
};

static void attach(Heap *heap, Header *header) {
    pthread_mutex_lock(&heap->lock);
    header->older = heap->ring.older;
    header->newer = &heap->ring;
    header->older->newer = header;
    heap->ring.older = header;
    pthread_mutex_unlock(&heap->lock);
}

static Header *detach(Heap *heap, void *block) {
    Header *header = (Header *)block - 1;
    pthread_mutex_lock(&heap->lock);
    header->older->newer = header->newer;
    header->newer->older = header->older;
    pthread_mutex_unlock(&heap->lock);
    return header;
}

Heap *heap_create(void) {
    Heap *heap = calloc(1, sizeof *heap);
    if (heap) {
        heap->ring.older = heap->ring.newer = &heap->ring;
        pthread_mutex_init(&heap->lock, NULL);
    }
    return heap;
}

void *heap_allocate(Heap *heap, size_t bytes, Finalizer finalizer) {
    Header *header = bytes > SIZE_MAX / 2 ? NULL : calloc(1, sizeof *header + bytes);
    if (!header)
        return NULL;
    header->finalizer = finalizer;
    attach(heap, header);
    return header + 1;
}

void *heap_resize(Heap *heap, void *block, size_t bytes) {
    if (bytes > SIZE_MAX / 2)
        return NULL;
    Header *old = block ? detach(heap, block) : NULL;
    Header *header = realloc(old, sizeof *header + bytes);
    if (!header) {
        if (old)
            attach(heap, old);
        return NULL;
    }
    header->finalizer = NULL;
    attach(heap, header);
    return header + 1;
}

void heap_release(Heap *heap, void *block) {
    if (!block)
        return;
    Header *header = detach(heap, block);
    if (header->finalizer)
        header->finalizer(block);
    free(header);
}

void heap_adopt(Heap *heap, Heap *other) {
    while (other->ring.newer != &other->ring)
        attach(heap, detach(other, other->ring.newer + 1));
}

void heap_finalize(Heap *heap) {
    for (Header *header = heap->ring.older; header != &heap->ring; header = header->older) {
        if (header->finalizer)
            header->finalizer(header + 1);
        header->finalizer = NULL;
    }
}

void heap_destroy(Heap *heap) {
    if (!heap)
        return;
    heap_finalize(heap);
    for (Header *header = heap->ring.older; header != &heap->ring;) {
        Header *older = header->older;
        free(header);
        header = older;
    }
    pthread_mutex_destroy(&heap->lock);
    free(heap);
}

bool memory_is_limited(void) {
    struct rlimit all, data;
    return (getrlimit(RLIMIT_AS, &all) == 0 && all.rlim_cur != RLIM_INFINITY) ||
           (getrlimit(RLIMIT_DATA, &data) == 0 && data.rlim_cur != RLIM_INFINITY);
}
