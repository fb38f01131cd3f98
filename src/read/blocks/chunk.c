#include "read/blocks/chunk.h"

#include "base/bounds.h"

void chunk_add_block(Run *run, Chunk *chunk, Slice source) {
    if (chunk->count == chunk->blocks.count)
        PUSH(run, chunk->blocks, (Parsed){0});
    chunk->blocks.items[chunk->count++].block.source = source;
}

void chunk_release(Run *run, Chunk *chunk) {
    for (size_t i = 0; i < chunk->blocks.count; i++) {
        const Parsed *parsed = &chunk->blocks.items[i];
        for (size_t column = 0; column < parsed->strips.count; column++) {
            run_release(run, parsed->strips.items[column].codes.items);
            run_release(run, parsed->strips.items[column].numbers.items);
        }
        run_release(run, parsed->strips.items);
        run_release(run, parsed->block.befores.items);
        run_release(run, parsed->block.afters.items);
        run_release(run, parsed->block.row_lines.items);
        run_release(run, parsed->block.copy.items);
    }
    run_release(run, chunk->blocks.items);
    run_release(run, chunk->locked.items);
}

static void lock(Run *run, Chunk *chunk, pthread_rwlock_t *column,
                 int (*take)(pthread_rwlock_t *)) {
    PUSH(run, chunk->locked, column);
    take(column);
}

void chunk_unlock(Chunk *chunk) {
    while (chunk->locked.count)
        pthread_rwlock_unlock(chunk->locked.items[--chunk->locked.count]);
}

/* Returns whether all of the block is ordinary rows. */
static bool find_fields(Run *run, Parsed *parsed, const BlockFormat *format) {
    const size_t width = format->form.columns.count;
    Block *block = &parsed->block;
    block->text = block->source.start;
    block->rows = block->bytes = block->lines = block->row_lines.count = 0;
    if (block->source.length <= MIB(MAX_FIELD_MIB))
        format->find_fields(run, format, block);
    while (parsed->strips.count < width)
        PUSH(run, parsed->strips, (Strip){0});
    const size_t level = block->rows ? count_level_columns(block, width) : 0;
    for (size_t column = 0; column < width; column++)
        parsed->strips.items[column].is_level = column < level;
    return block->bytes == block->source.length;
}

void chunk_parse(Run *run, Chunk *chunk, const Destination *to) {
    const RowForm *form = &to->format->form;
    for (size_t i = 0; i < chunk->count; i++)
        if (!find_fields(run, &chunk->blocks.items[i], to->format))
            chunk->count = i + 1;
    for (size_t column = 0; column < form->columns.count; column++) {
        lock(run, chunk, &to->locks[column], pthread_rwlock_rdlock);
        for (Parsed *at = chunk->blocks.items; at < chunk->blocks.items + chunk->count; at++)
            if (at->block.rows)
                strip_parse(run, &at->strips.items[column], &at->block, form, column);
        chunk_unlock(chunk);
    }
}

/* A column that learns stays locked until its cells are added, which may turn it plain. */
static void finish_strips(Run *run, Chunk *chunk, const Destination *to, const Parsed *parsed) {
    const RowForm *form = &to->format->form;
    for (size_t i = 0; i < form->columns.count; i++) {
        Strip *strip = &parsed->strips.items[i];
        if (strip_is_finished(strip, form->columns.items[i]))
            continue;
        lock(run, chunk, &to->locks[i], pthread_rwlock_wrlock);
        strip_finish(run, strip, &parsed->block, form, i);
    }
}

static void append_rows(Run *run, const Destination *to, const Parsed *parsed, size_t line) {
    const Columns *columns = &to->format->form.columns;
    const Block *block = &parsed->block;
    for (size_t i = 0; i < columns->count; i++)
        strip_append(run, &parsed->strips.items[i], columns->items[i], block->rows);
    const size_t step = block->row_lines.count ? 1 : block->rows;
    for (size_t row = 0; row < block->rows; row += step)
        table_count_rows(run, to->table, step, to->table->name, line + block_row_line(block, row));
}

Slice chunk_append(Run *run, Chunk *chunk, const Destination *to, Reading *reading) {
    Slice left = {0};
    for (size_t i = 0; i < chunk->count; i++) {
        const Parsed *parsed = &chunk->blocks.items[i];
        const Block *block = &parsed->block;
        if (!block->rows || block->rows > reading->rows_left)
            return block->source;
        finish_strips(run, chunk, to, parsed);
        append_rows(run, to, parsed, reading->line);
        chunk_unlock(chunk);
        reading->line += block->lines;
        reading->rows_left -= block->rows;
        left = slice_from(block->source, block->bytes);
    }
    return left;
}
