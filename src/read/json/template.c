#include "read/json/template.h"

#include "base/bytes.h"

/* A block of short records in a table of very many columns ends early. */
enum { MOST_FIELDS = 1 << 20 };

enum { KEPT_VALUES = 16 };

/* Should a string hold a joint, its block merely ends early. */
static size_t find_cut(const BlockFormat *format, Slice text, size_t least) {
    const Buffer *joint = &((const Template *)format)->joint;
    const char *found = memmem(text.start + least, text.length - least, joint->items, joint->count);
    return found ? (size_t)(found - text.start) + 1 : text.length;
}

static inline bool step_fits(const TemplateStep *step, const char *at, const char *end) {
    return end - at >= (ptrdiff_t)step->text.length &&
           bytes_equal(at, step->text.start, step->text.length) &&
           (!step->kinds || (step->kinds & json_value_kind(at + step->text.length)));
}

/* In a sorted file, most records start as the one before. */
typedef struct {
    const char *start;
    size_t count, shared; /* of its values, with the record before it */
    struct {
        uint32_t end; /* from the record's start */
        Code next;
    } values[KEPT_VALUES];
} LastRecord;

/* Whether the record at `start` has its values from `first` up to `after`, and the byte that ends
 * them. */
static inline bool starts_alike(const LastRecord *last, size_t first, size_t after,
                                const char *start, const char *end) {
    const size_t from = first ? last->values[first - 1].end : 0,
                 to = last->values[after - 1].end + 1;
    return to <= (size_t)(end - start) && memcmp(last->start + from, start + from, to - from) == 0;
}

/* It mostly shares as many as that one did. */
static size_t count_shared_values(LastRecord *last, const char *start, const char *end) {
    size_t shared = size_min(last->shared, last->count);
    while (shared && !starts_alike(last, 0, shared, start, end))
        shared--;
    while (shared < last->count && starts_alike(last, shared, shared + 1, start, end))
        shared++;
    return last->shared = shared;
}

/* Finds the record's values, and moves `start` to its end. NULL if it has no known shape. */
static const RecordShape *take_record(const Template *template, ValueReader *reader,
                                      LastRecord *last, const char **start, Bounds *values) {
    const TemplateStep *steps = template->steps.items;
    size_t count = last->count = count_shared_values(last, *start, reader->end);
    const char *at = *start + (count ? last->values[count - 1].end : 0);
    last->start = *start;
    for (Code code = count ? last->values[count - 1].next : steps->next; code;) {
        const TemplateStep *step = &steps[code];
        if (!step_fits(step, at, reader->end)) {
            code = step->rival;
            continue;
        }
        at += step->text.length;
        if (!step->kinds) {
            *start = at;
            return &template->shapes.items[step->shape];
        }
        reader->column = step->column;
        at = json_take_value(reader, at, &values[count]);
        code = at ? step->next : 0;
        if (count++ < KEPT_VALUES && at && !reader->newlines) {
            last->values[last->count].end = (uint32_t)(at - *start);
            last->values[last->count++].next = code;
        }
    }
    return NULL;
}

/* Puts the constants after the block's text, and their bounds before those of a record's values. */
static Bounds *place_constants(Run *run, const Template *template, Block *block) {
    const size_t count = template->constants->spellings.count;
    Bounds *values = RESERVE(run, block->values, count + template->most_values);
    values += count;
    values[-1] = (Bounds){0, 1};
    for (size_t i = 1; i < count; i++) {
        const Spelling *constant = &template->constants->spellings.items[i];
        block_writable(run, block);
        const uint32_t before = (uint32_t)block->copy.count + 1;
        buffer_add(run, &block->copy, "\0\"", 2); /* so that it reads as a string */
        buffer_add(run, &block->copy, constant->text, constant->length);
        values[-1 - (ptrdiff_t)i] = (Bounds){before, (uint32_t)block->copy.count};
        block->text = block->copy.items;
    }
    return values;
}

static void add_rows(Run *run, Block *block, const RecordShape *shape, const Bounds *values,
                     size_t width) {
    uint32_t *all = RESERVE(run, block->befores, 2 * (block->rows + shape->rows) * width);
    Bounds *restrict fields = (Bounds *)all + block->rows * width;
    const int32_t *restrict sources = shape->sources;
    const size_t known = shape->columns;
    for (size_t row = shape->rows; row > 0; row--, fields += width, sources += known) {
        for (size_t i = 0; i < known; i++)
            fields[i] = values[sources[i]];
        for (size_t i = known; i < width; i++)
            fields[i] = values[-1];
    }
    block->before = all;
    block->after = all + 1;
    block->stride = 2;
    block->rows += shape->rows;
}

static void find_fields(Run *run, const BlockFormat *format, Block *block) {
    const Template *template = (const Template *)format;
    const size_t width = format->columns.count;
    ValueReader reader = {run, block, block->source.start + block->source.length,
                          template->keeps_lists, .newlines = 0};
    LastRecord last = {.count = 0};
    Bounds *values = place_constants(run, template, block);
    const char *at = block->source.start;
    bool has_row_per_line = true;
    uint64_t steady = UINT64_MAX;
    PUSH(run, block->changes, 0);
    for (const RecordShape *shape; (shape = take_record(template, &reader, &last, &at, values)) &&
                                   (block->rows + shape->rows) * width <= MOST_FIELDS;) {
        const size_t line = block->lines + shape->gap_lines;
        block->first_line = block->records.count ? block->first_line : line;
        has_row_per_line &= shape->rows == 1 && line == block->first_line + block->rows;
        PUSH(run, block->records, (RecordRows){(uint32_t)line, (uint32_t)shape->rows});
        add_rows(run, block, shape, values, width);
        PUSH(run, block->changes, (uint32_t)block->rows);
        steady &= shape->steady_columns;
        block->lines += shape->lines + reader.newlines;
        block->bytes = (size_t)(at - block->source.start);
        reader.newlines = 0;
    }
    block->steady_columns = block->rows > 2 * block->records.count ? steady : 0;
    if (has_row_per_line)
        block->records.count = 0;
}

const BlockFormat *template_format(Template *template, const Table *table) {
    template->format =
        (BlockFormat){table->columns, DECIMAL_POINT, json_field_is_number, find_cut, find_fields};
    return &template->format;
}
