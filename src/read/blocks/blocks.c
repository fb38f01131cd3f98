#include "read/blocks/blocks.h"

#include "base/parallel.h"

/* More cores would only wait to read. Spare chunks keep them busy while one is added. */
enum { MOST_CORES = 8, CHUNKS_PER_CORE = 2, MOST_CHUNKS = MOST_CORES * CHUNKS_PER_CORE };

enum { CHUNK_BLOCKS = 16 };

/* A row of more chunks than this is left to the careful reader. */
enum { LONGEST_ROW_CHUNKS = 8 };

struct BlockReader {
    Destination to;
    size_t block_bytes;
    Chunk chunks[MOST_CHUNKS];
};

BlockReader *blocks_create(Run *run, Table *table, size_t block_bytes) {
    BlockReader *reader = NEW(run, BlockReader);
    reader->to.table = table;
    reader->block_bytes = block_bytes;
    return reader;
}

void blocks_release(Run *run, BlockReader *reader) {
    for (size_t i = 0; i < MOST_CHUNKS; i++)
        chunk_release(run, &reader->chunks[i]);
    run_release(run, reader->to.targets.items);
    run_release(run, reader);
}

static void set_format(Run *run, BlockReader *reader, const BlockFormat *format) {
    Destination *to = &reader->to;
    const Columns *columns = &format->columns;
    to->format = format;
    to->targets.count = 0;
    for (size_t i = 0; i < columns->count; i++)
        if (!columns->items[i]->is_unread)
            PUSH(run, to->targets, (Target){i, PTHREAD_RWLOCK_INITIALIZER});
}

/* A block at a time, so that no work is lost after an unusual row. */
Slice blocks_take(Run *run, BlockReader *reader, const BlockFormat *format, Slice text,
                  Reading *reading) {
    Chunk *chunk = &reader->chunks[0];
    Slice left = {text.start, 0};
    set_format(run, reader, format);
    while (text.length && !left.length) {
        const size_t length = text.length <= reader->block_bytes
                                  ? text.length
                                  : format->find_cut(format, text, reader->block_bytes);
        chunk->count = 0;
        chunk_add_block(run, chunk, (Slice){text.start, length});
        chunk_parse(run, chunk, &reader->to);
        left = chunk_append(run, chunk, &reader->to, reading);
        text = slice_from(text, length);
    }
    return left;
}

/* One core at a time reads a chunk, and any parses it. Whichever finds the oldest chunk parsed adds
 * it to the table, so the rows arrive in the file's order. */
typedef struct {
    BlockReader *reader;

    pthread_mutex_t lock; /* for this group */
    pthread_cond_t changed;
    Chunk *queue[MOST_CHUNKS]; /* from `oldest` up to `next`, round and round */
    size_t oldest, unparsed, next;
    Chunk *spare[MOST_CHUNKS]; /* the last is still in a cache */
    size_t spares, idle_cores;
    bool is_reading, is_adding, has_stopped, has_failed;

    /* For the core that reads. */
    Source *source;
    Buffer carried; /* read, but after the last whole block */
    bool more;

    /* For the core that adds. */
    Reading *reading;
    Buffer *untaken;
} ChunkQueue;

typedef struct {
    ChunkQueue *queue;
    Chunk *chunk; /* that it is working on */
} Core;

/* Leaves the end, which may be part of a row. Returns its offset. */
static size_t cut_blocks(Run *run, const BlockReader *reader, Chunk *chunk) {
    const BlockFormat *format = reader->to.format;
    Slice rest = buffer_slice(&chunk->text);
    while (rest.length > reader->block_bytes) {
        const size_t length = format->find_cut(format, rest, reader->block_bytes);
        if (length == rest.length)
            break;
        chunk_add_block(run, chunk, (Slice){rest.start, length});
        rest = slice_from(rest, length);
    }
    return chunk->text.count - rest.length;
}

static void read_chunk(Run *run, ChunkQueue *queue, Chunk *chunk) {
    const size_t bytes = CHUNK_BLOCKS * queue->reader->block_bytes;
    Buffer *text = &chunk->text;
    chunk->count = 0;
    buffer_truncate(text, 0);
    buffer_add(run, text, queue->carried.items, queue->carried.count);
    size_t end = 0;
    while (!end && queue->more && text->count <= LONGEST_ROW_CHUNKS * bytes) {
        queue->more = source_read(run, queue->source, text, bytes);
        end = cut_blocks(run, queue->reader, chunk);
    }
    buffer_truncate(&queue->carried, 0);
    buffer_add(run, &queue->carried, text->items + end, text->count - end);
    buffer_truncate(text, end);
    source_report_progress(run, queue->source);
}

/* This and the next two are entered and left with the lock, and work without it. */
static void read_next(Run *run, Core *core) {
    ChunkQueue *queue = core->queue;
    Chunk *chunk = core->chunk = queue->spare[--queue->spares];
    chunk->is_parsed = false;
    queue->is_reading = true;
    pthread_mutex_unlock(&queue->lock);
    read_chunk(run, queue, chunk);
    pthread_mutex_lock(&queue->lock);
    queue->is_reading = false;
    queue->has_stopped |= !chunk->count;
    queue->queue[queue->next++ % MOST_CHUNKS] = chunk;
    pthread_cond_broadcast(&queue->changed);
}

static void parse_next(Run *run, Core *core) {
    ChunkQueue *queue = core->queue;
    Chunk *chunk = core->chunk = queue->queue[queue->unparsed++ % MOST_CHUNKS];
    pthread_mutex_unlock(&queue->lock);
    chunk_parse(run, chunk, &queue->reader->to);
    pthread_mutex_lock(&queue->lock);
    chunk->is_parsed = true;
}

static void add_oldest(Run *run, Core *core) {
    ChunkQueue *queue = core->queue;
    Chunk *chunk = core->chunk = queue->queue[queue->oldest % MOST_CHUNKS];
    queue->is_adding = true;
    pthread_mutex_unlock(&queue->lock);
    /* After an unusual row, the chunks that were read ahead are handed back whole. */
    const char *rest = queue->untaken->count || !chunk->count
                           ? chunk->text.items
                           : chunk_append(run, chunk, &queue->reader->to, queue->reading).start;
    buffer_add(run, queue->untaken, rest, (size_t)(chunk->text.items + chunk->text.count - rest));
    pthread_mutex_lock(&queue->lock);
    queue->is_adding = false;
    queue->has_stopped |= queue->untaken->count > 0;
    queue->oldest++;
    queue->spare[queue->spares++] = chunk;
    pthread_cond_broadcast(&queue->changed);
}

static void work_on_chunks(Run *run, void *context) {
    Core *core = context;
    ChunkQueue *queue = core->queue;
    pthread_mutex_lock(&queue->lock);
    while (!queue->has_failed) {
        const bool can_read = !queue->is_reading && !queue->has_stopped && queue->spares;
        const bool can_add = !queue->is_adding && queue->oldest < queue->next &&
                             queue->queue[queue->oldest % MOST_CHUNKS]->is_parsed;
        const bool can_parse = queue->unparsed < queue->next;
        /* Where cores wait for text, as from gzip, the reading must not wait for one to wake. */
        if (can_read && (queue->idle_cores || !(can_add || can_parse))) {
            read_next(run, core);
        } else if (can_add) {
            add_oldest(run, core);
        } else if (can_parse) {
            parse_next(run, core);
        } else if (queue->has_stopped) { /* those who still hold a chunk will add it */
            break;
        } else {
            queue->idle_cores++;
            pthread_cond_wait(&queue->changed, &queue->lock);
            queue->idle_cores--;
        }
    }
    pthread_mutex_unlock(&queue->lock);
}

static void run_core(Run *run, void *context, size_t index) {
    (void)index;
    Core core = {context, NULL};
    if (run_try(run, work_on_chunks, &core))
        return;
    chunk_unlock(core.chunk);
    pthread_mutex_lock(&core.queue->lock);
    core.queue->has_failed = true;
    pthread_mutex_unlock(&core.queue->lock);
    pthread_cond_broadcast(&core.queue->changed);
    fail_with(run, run->status, run->error);
}

bool blocks_read_on(Run *run, BlockReader *reader, const BlockFormat *format, Source *source,
                    Buffer *text, Reading *reading) {
    const size_t cores = size_min(parallel_threads(run), MOST_CORES);
    ChunkQueue queue = {reader,
                        PTHREAD_MUTEX_INITIALIZER,
                        PTHREAD_COND_INITIALIZER,
                        .spares = cores * CHUNKS_PER_CORE,
                        .source = source,
                        .more = true,
                        .reading = reading,
                        .untaken = text};
    for (size_t i = 0; i < queue.spares; i++)
        queue.spare[queue.spares - 1 - i] = &reader->chunks[i];
    set_format(run, reader, format);
    buffer_add(run, &queue.carried, text->items, text->count);
    buffer_truncate(text, 0);
    parallel_for(run, NULL, cores, run_core, &queue);
    buffer_add(run, text, queue.carried.items, queue.carried.count);
    run_release(run, queue.carried.items);
    return queue.more;
}
