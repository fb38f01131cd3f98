#include "read/blocks/chunk.h"

#include "base/bounds.h"

void chunk_add_block(Run *run, Chunk *chunk, Slice source) {
    if (chunk->count == chunk->blocks.count)
        PUSH(run, chunk->blocks, (Parsed){0});
    chunk->blocks.items[chunk->count++].block.source = source;
}

void chunk_release(Run *run, Chunk *chunk) {
    FOR_EACH(const Parsed, parsed, chunk->blocks) {
        for (size_t column = 0; column < parsed->cells.count; column++) {
            run_release(run, parsed->cells.items[column].codes.items);
            run_release(run, parsed->cells.items[column].numbers.items);
        }
        run_release(run, parsed->cells.items);
        run_release(run, parsed->block.befores.items);
        run_release(run, parsed->block.afters.items);
        run_release(run, parsed->block.records.items);
        run_release(run, parsed->block.changes.items);
        run_release(run, parsed->block.values.items);
        run_release(run, parsed->block.copy.items);
    }
    run_release(run, chunk->blocks.items);
    run_release(run, chunk->text.items);
}

/* A column is locked for microseconds, and waking a thread that slept takes far longer. The tries
 * outlast a waking, or else one thread's sleep would put the next to sleep. */
static void lock_column(Chunk *chunk, Target *target, bool writes) {
    enum { TRIES = 50000 };
    chunk->locked = &target->lock;
    for (int i = 0; i < TRIES; i++)
        if ((writes ? pthread_rwlock_trywrlock : pthread_rwlock_tryrdlock)(chunk->locked) == 0)
            return;
    (writes ? pthread_rwlock_wrlock : pthread_rwlock_rdlock)(chunk->locked);
}

void chunk_unlock(Chunk *chunk) {
    if (chunk->locked)
        pthread_rwlock_unlock(chunk->locked);
    chunk->locked = NULL;
}

/* Returns whether all of the block is ordinary rows. */
static bool find_fields(Run *run, Parsed *parsed, const Destination *to) {
    Block *block = &parsed->block;
    block->text = block->source.start;
    block->rows = block->bytes = block->lines = block->records.count = block->changes.count = 0;
    block->steady_columns = 0;
    if (block->source.length <= MIB(MAX_FIELD_MIB))
        to->format->find_fields(run, to->format, block);
    while (parsed->cells.count < to->targets.count)
        PUSH(run, parsed->cells, (ParsedCells){0});
    return block->bytes == block->source.length;
}

void chunk_parse(Run *run, Chunk *chunk, const Destination *to) {
    for (size_t at = 0; at < chunk->count; at++) {
        Parsed *parsed = &chunk->blocks.items[at];
        if (!find_fields(run, parsed, to))
            chunk->count = at + 1;
        for (size_t i = 0; parsed->block.rows && i < to->targets.count; i++) {
            lock_column(chunk, &to->targets.items[i], false);
            cells_parse(run, &parsed->cells.items[i], &parsed->block, to->format,
                        to->targets.items[i].index);
            chunk_unlock(chunk);
        }
    }
}

/* A column that learns stays locked until its cells are added, which may turn it plain. */
static void append_cells(Run *run, Chunk *chunk, const Destination *to, const Parsed *parsed) {
    const BlockFormat *format = to->format;
    for (size_t i = 0; parsed->block.rows && i < to->targets.count; i++) {
        Target *target = &to->targets.items[i];
        ParsedCells *cells = &parsed->cells.items[i];
        Column *column = format->columns.items[target->index];
        if (!cells_are_finished(cells, column)) {
            lock_column(chunk, target, true);
            cells_finish(run, cells, &parsed->block, format, target->index);
        }
        cells_append(run, cells, column, parsed->block.rows);
        chunk_unlock(chunk);
    }
}

static void count_rows(Run *run, Table *table, const Block *block, size_t line) {
    if (!block->records.count)
        table_count_rows(run, table, block->rows, table->name, line + block->first_line);
    for (size_t i = 0; i < block->records.count; i++)
        table_count_line(run, table, block->records.items[i].rows, table->name,
                         line + block->records.items[i].line);
}

Slice chunk_append(Run *run, Chunk *chunk, const Destination *to, Reading *reading) {
    Slice left = {0};
    for (size_t i = 0; i < chunk->count; i++) {
        const Parsed *parsed = &chunk->blocks.items[i];
        const Block *block = &parsed->block;
        const size_t records = block->records.count ? block->records.count : block->rows;
        if (!block->bytes || records > reading->records_left)
            return block->source;
        append_cells(run, chunk, to, parsed);
        count_rows(run, to->table, block, reading->line);
        reading->line += block->lines;
        reading->records_left -= records;
        left = slice_from(block->source, block->bytes);
    }
    return left;
}
