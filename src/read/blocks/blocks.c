/* Two rounds of work, each spread over the cores. First every block is parsed, reading the
 * dictionaries only. Then every column appends its cells in order, and learns new spellings;
 * or else one core passes the rows through a sieve. */
#include "read/blocks/blocks.h"

#include "base/bounds.h"
#include "base/parallel.h"

typedef struct {
    Block block;
    ARRAY(Strip) strips;
} Parsed;

struct BlockReader {
    Table *table;
    const BlockFormat *format;
    size_t block_bytes;
    size_t reach;         /* the most blocks to try next */
    ARRAY(Parsed) blocks; /* their room is used again */
    size_t in_use, line;
    SideTask side_task;

    Sieve *sieve;           /* or NULL; the rest is for it */
    ARRAY(bool) is_skimmed; /* for each of the format's columns */
    ARRAY(size_t) places;   /* where the table has them */
    ARRAY(Cells) cells;     /* for each of the table's */
};

BlockReader *blocks_create(Run *run, Table *table, size_t block_bytes, Sieve *sieve) {
    BlockReader *reader = NEW(run, BlockReader);
    *reader = (BlockReader){.table = table, .block_bytes = block_bytes, .reach = 1, .sieve = sieve};
    return reader;
}

void blocks_release(Run *run, BlockReader *reader) {
    for (size_t i = 0; i < reader->blocks.count; i++) {
        const Parsed *parsed = &reader->blocks.items[i];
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
    run_release(run, reader->blocks.items);
    run_release(run, reader);
}

static void parse_block(Run *run, void *context, size_t index) {
    const BlockReader *reader = context;
    const RowForm *form = &reader->format->form;
    Parsed *parsed = &reader->blocks.items[index];
    Block *block = &parsed->block;
    block->text = block->source.start;
    block->rows = block->bytes = block->lines = block->row_lines.count = 0;
    if (block->source.length <= MIB(MAX_FIELD_MIB))
        reader->format->find_fields(run, reader->format, block);
    if (!block->rows)
        return;
    const size_t level = count_level_columns(block, form->columns.count);
    for (size_t column = 0; column < form->columns.count; column++) {
        if (column == parsed->strips.count)
            PUSH(run, parsed->strips, (Strip){0});
        parsed->strips.items[column].is_level = column < level;
        if (!reader->sieve || !reader->is_skimmed.items[column])
            strip_parse(run, &parsed->strips.items[column], block, form, column);
    }
}

static size_t cut_blocks(Run *run, BlockReader *reader, Slice text) {
    size_t count = 0;
    for (; text.length && count < reader->reach; count++) {
        if (count == reader->blocks.count)
            PUSH(run, reader->blocks, (Parsed){0});
        const size_t length =
            text.length <= reader->block_bytes
                ? text.length
                : reader->format->find_cut(reader->format, text, reader->block_bytes);
        reader->blocks.items[count].block.source = (Slice){text.start, length};
        text = slice_from(text, length);
    }
    return count;
}

static void prepare_sieve(Run *run, BlockReader *reader) {
    const Columns *columns = &reader->format->form.columns;
    sieve_catch_up(run, reader->sieve, reader->table, columns->count);
    reader->is_skimmed.count = reader->places.count = 0;
    for (size_t i = 0; i < columns->count; i++) {
        PUSH(run, reader->is_skimmed, sieve_skims(reader->sieve, columns->items[i]));
        PUSH(run, reader->places,
             dictionary_find(reader->table->index, slice_of(columns->items[i]->name)));
    }
    RESERVE(run, reader->cells, columns->count);
}

Taken blocks_parse(Run *run, BlockReader *reader, const BlockFormat *format, Slice text) {
    reader->format = format;
    if (reader->sieve)
        prepare_sieve(run, reader);
    const size_t count = cut_blocks(run, reader, text);
    parallel_for(run, NULL, count, parse_block, reader);
    Taken taken = {0};
    size_t tried = 0;
    for (reader->in_use = 0; tried < count && !taken.refused; tried++) {
        const Block *block = &reader->blocks.items[tried].block;
        taken = (Taken){taken.rows + block->rows, taken.bytes + block->bytes,
                        taken.lines + block->lines, block->source.length - block->bytes};
        reader->in_use += block->rows > 0;
    }
    /* Early rounds meet most of the new spellings, which one thread learns; and all the work
     * after an unusual row is lost. The text's last row may only be incomplete. */
    if (taken.refused && (taken.bytes + taken.refused < text.length || !taken.rows))
        reader->reach = size_max(tried / 2, 1);
    else if (count == reader->reach)
        reader->reach *= 2;
    return taken;
}

static void append_column(Run *run, const BlockReader *reader, size_t index) {
    const RowForm *form = &reader->format->form;
    for (size_t i = 0; i < reader->in_use; i++) {
        const Block *block = &reader->blocks.items[i].block;
        Strip *strip = &reader->blocks.items[i].strips.items[index];
        strip_finish(run, strip, block, form, index);
        strip_append(run, strip, form->columns.items[index], block->rows);
    }
}

static void count_rows(Run *run, const BlockReader *reader) {
    Table *table = reader->table;
    for (size_t i = 0, line = reader->line; i < reader->in_use; i++) {
        const Block *block = &reader->blocks.items[i].block;
        const size_t step = block->row_lines.count ? 1 : block->rows;
        for (size_t row = 0; row < block->rows; row += step)
            table_count_rows(run, table, step, table->name, line + block_row_line(block, row));
        line += block->lines;
    }
}

static void sift_block(Run *run, const BlockReader *reader, const Parsed *parsed, size_t line) {
    const RowForm *form = &reader->format->form;
    const Block *block = &parsed->block;
    const size_t width = form->columns.count;
    for (size_t i = 0; i < width; i++) {
        Strip *strip = &parsed->strips.items[i];
        if (reader->is_skimmed.items[i])
            continue;
        strip_finish(run, strip, block, form, i);
        reader->cells.items[reader->places.items[i]] =
            strip->plain ? (Cells){.numbers = strip->numbers.items}
                         : (Cells){strip->codes.items, .is_level = strip->is_level};
    }
    /* The last block may have a single row. */
    const bool may_be_last = reader->blocks.items + reader->in_use - parsed <= 2;
    const Rows *kept =
        sieve_sift(run, reader->sieve, reader->cells.items, block->rows, may_be_last);
    for (size_t i = 0; i < width; i++) {
        if (!reader->is_skimmed.items[i])
            strip_append_some(run, &parsed->strips.items[i], form->columns.items[i], kept);
        for (size_t j = 0; reader->is_skimmed.items[i] && j < kept->count; j++)
            field_append(run, block_field(block, kept->items[j] * width + i), form, i);
    }
    for (size_t j = 0; j < kept->count; j++)
        table_count_rows(run, reader->table, 1, reader->table->name,
                         line + block_row_line(block, kept->items[j]));
}

static void sift_blocks(Run *run, const BlockReader *reader) {
    for (size_t i = 0, line = reader->line; i < reader->in_use; i++) {
        sift_block(run, reader, &reader->blocks.items[i], line);
        line += reader->blocks.items[i].block.lines;
    }
}

/* Values tend to come last and cost most, so they start first. */
static void append_or_do_side_task(Run *run, void *context, size_t task) {
    const BlockReader *reader = context;
    if (task > 0 && reader->sieve)
        sift_blocks(run, reader);
    else if (task > 0)
        append_column(run, reader, reader->format->form.columns.count - task);
    else if (reader->side_task.body)
        reader->side_task.body(run, reader->side_task.context);
}

void blocks_append(Run *run, BlockReader *reader, size_t line, SideTask meanwhile) {
    const size_t tasks = 1 + (reader->sieve ? 1 : reader->format->form.columns.count);
    reader->side_task = meanwhile;
    reader->line = line;
    if (reader->in_use > 1)
        parallel_for(run, NULL, tasks, append_or_do_side_task, reader);
    for (size_t task = 0; reader->in_use <= 1 && task < tasks; task++)
        append_or_do_side_task(run, reader, task);
    if (!reader->sieve)
        count_rows(run, reader);
}
