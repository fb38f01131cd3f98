#include "read/blocks/blocks.h"

#include "read/blocks/relay.h"

struct BlockReader {
    Destination to;
    size_t block_bytes;
    ARRAY(pthread_rwlock_t) locks;
    Runner runners[MOST_RUNNERS];
};

BlockReader *blocks_create(Run *run, Table *table, size_t block_bytes) {
    BlockReader *reader = NEW(run, BlockReader);
    reader->to = (Destination){table, .format = NULL};
    reader->block_bytes = block_bytes;
    return reader;
}

void blocks_release(Run *run, BlockReader *reader) {
    for (size_t i = 0; i < MOST_RUNNERS; i++) {
        chunk_release(run, &reader->runners[i].chunk);
        run_release(run, reader->runners[i].text.items);
    }
    run_release(run, reader->locks.items);
    run_release(run, reader);
}

static void set_format(Run *run, BlockReader *reader, const BlockFormat *format) {
    Destination *to = &reader->to;
    const Columns *columns = &format->form.columns;
    to->format = format;
    to->locks = RESERVE(run, reader->locks, columns->count);
    for (size_t i = 0; i < columns->count; i++)
        to->locks[i] = (pthread_rwlock_t)PTHREAD_RWLOCK_INITIALIZER;
}

/* A block at a time, so that no work is lost after an unusual row. */
Slice blocks_take(Run *run, BlockReader *reader, const BlockFormat *format, Slice text,
                  Reading *reading) {
    Chunk *chunk = &reader->runners[0].chunk;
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

bool blocks_read_on(Run *run, BlockReader *reader, const BlockFormat *format, Source *source,
                    Buffer *text, Reading *reading) {
    set_format(run, reader, format);
    return relay_run(run, &(Course){&reader->to, reader->block_bytes, reader->runners, source},
                     text, reading);
}
