#include "read/skim.h"

#include "base/bounds.h"
#include "base/scratch.h"
#include "table/boxed.h"
#include "table/groups.h"

#include <inttypes.h>

enum { HEAD_MIB = 1, FEWEST_HEAD_ROWS = 16 };

typedef struct {
    const Guesser *guesser;
    const Skim *skim;
    const Table *head;
    SpareColumns spare;
} Question;

static void ask(Run *run, void *context) {
    Question *question = context;
    const InputFile *file = question->skim->first_file;
    Table *head = table_view(run, question->head);
    head->joins = question->skim->joins;
    for (size_t i = 0; i < file->names.count; i++)
        if (!table_exact(head, file->names.items[i]))
            table_add_constant(run, head, file->names.items[i], file->values.items[i]);
    if (!table_exact(head, "file"))
        table_add_constant(run, head, "file", file->path);
    /* Where 0.5 ± 0.1 makes two columns of one, which is spare cannot be said of that one. */
    const size_t width = head->columns.count;
    split_plus_minus(run, head, '\0');
    if (head->columns.count == width)
        question->spare = question->guesser->find_spare_columns(run, question->skim->spec, head);
}

/* What is wrong with the head is reported of the whole table, or is no fault of that. */
static void ask_quietly(Run *run, void *context) {
    run_attempt(run, ask, context);
}

static Dictionary *set_of(Run *run, const Strings *names) {
    Dictionary *set = dictionary_create(run);
    for (size_t i = 0; i < names->count; i++)
        dictionary_intern(run, set, slice_of(names->items[i]));
    return set;
}

static void settle(Run *run, const Guesser *guesser, Skim *skim, const Table *head) {
    Question question = {guesser, skim, .head = head};
    Scratch *scratch = scratch_run(run, ask_quietly, &question);
    skim->unused = set_of(run, &question.spare.unused);
    skim->free_texts = set_of(run, &question.spare.free_texts);
    run_release(run, scratch);
}

static bool set_has(const Dictionary *set, const Column *column) {
    return set && dictionary_find(set, slice_of(column->name)) != NO_CODE;
}

/* A column is spare only if it is so for every part that shares it. */
static void spare_column(Run *run, const ReadOptions *options, Column *column) {
    bool is_unused = options->skims.count && !column->heading, is_free_text = is_unused;
    for (size_t i = 0; i < options->skims.count; i++) {
        is_unused &= set_has(options->skims.items[i]->unused, column);
        is_free_text &= set_has(options->skims.items[i]->free_texts, column);
    }
    column->is_free_text |= is_free_text && !column->plain;
    if (is_unused && !column->is_unread)
        column_stop_reading(run, column);
}

bool skim_columns(Run *run, const ReadOptions *options, Table *table, size_t bytes) {
    const bool has_head = bytes >= MIB(HEAD_MIB) && table->rows >= FEWEST_HEAD_ROWS;
    bool is_settled = true;
    table_pad(run, table);
    for (size_t i = 0; i < options->skims.count; i++) {
        if (has_head && !options->skims.items[i]->unused)
            settle(run, options->guesser, options->skims.items[i], table);
        is_settled &= options->skims.items[i]->unused != NULL;
    }
    for (size_t i = 0; i < table->columns.count; i++) {
        Column *column = table->columns.items[i];
        const Column *earlier =
            options->earlier ? table_exact(options->earlier, column->name) : NULL;
        column->expects_many = earlier && earlier->plain;
        spare_column(run, options, column);
    }
    return is_settled;
}

/* Equal texts have equal hashes, so those that end in a few zeros show how all of them recur. */
static bool hashes_recur(Run *run, const Column *column) {
    enum { ONE_IN = 64 };
    Column *some = column_empty_twin(run, column);
    for (size_t row = 0; row < column->numbers.count; row++)
        if (is_boxed_hash(column->numbers.items[row]) && column_key(column, row) % ONE_IN == 0)
            PUSH(run, some->numbers, column->numbers.items[row]);
    const Groups texts = groups_by_one(run, some);
    const Row *sizes = groups_sizes(run, &texts);
    size_t singles = 0;
    for (size_t i = 0; i < texts.first_rows.count; i++)
        singles += sizes[i] == 1;
    return 2 * singles < texts.first_rows.count;
}

/* Each is spelled as the first text and a hash, so that the column still reads as prose. */
static void number_hashes(Run *run, Column *column) {
    Groups texts = groups_by_one(run, column);
    Column *named = column_create(run, column->name);
    Code *codes = NEW_ARRAY(run, Code, texts.first_rows.count);
    Buffer name = {0};
    for (size_t i = 0; i < texts.first_rows.count; i++) {
        const Row row = texts.first_rows.items[i];
        buffer_truncate(&name, 0);
        if (is_boxed_hash(column->numbers.items[row]))
            buffer_format(run, &name, "%" PRIx64 " %.80s", column_key(column, row),
                          column->dictionary->spellings.items[0].text);
        else
            buffer_add_text(run, &name, column_text(run, column, row));
        codes[i] = column_encode(run, named, slice_of(buffer_text(&name)), DECIMAL_POINT);
    }
    codes_append_mapped(run, &named->codes, &texts.of_row, codes,
                        (Code)named->dictionary->spellings.count - 1);
    groups_release(run, &texts);
    column->dictionary = named->dictionary;
    column->codes = named->codes;
    column->plain = false;
}

void skim_finish(Run *run, Table *table) {
    for (size_t i = 0; i < table->columns.count; i++) {
        Column *column = table->columns.items[i];
        if (column->is_free_text && column->plain && hashes_recur(run, column))
            number_hashes(run, column);
    }
}
