#include "read/skim.h"

#include "base/bounds.h"
#include "base/scratch.h"

enum { HEAD_MIB = 1, FEWEST_HEAD_ROWS = 16 };

typedef struct {
    const Skim *skim;
    const Table *head;
    Strings unused;
} Question;

static void ask(Run *run, void *context) {
    Question *question = context;
    const InputFile *file = question->skim->first_file;
    Table *head = table_view(run, question->head);
    for (size_t i = 0; i < file->names.count; i++)
        if (!table_exact(head, file->names.items[i]))
            table_add_constant(run, head, file->names.items[i], file->values.items[i]);
    if (!table_exact(head, "file"))
        table_add_constant(run, head, "file", file->path);
    question->unused = question->skim->find_unused(run, question->skim->spec, head);
}

/* What is wrong with the head is reported of the whole table, or is no fault of that. */
static void ask_quietly(Run *run, void *context) {
    run_attempt(run, ask, context);
}

static void settle(Run *run, Skim *skim, const Table *head) {
    Question question = {skim, head, .unused = {0}};
    Scratch *scratch = scratch_run(run, ask_quietly, &question);
    skim->unused = dictionary_create(run);
    for (size_t i = 0; i < question.unused.count; i++)
        dictionary_intern(run, skim->unused, slice_of(question.unused.items[i]));
    run_release(run, scratch);
}

static bool is_unused(const ReadOptions *options, const Column *column) {
    for (size_t i = 0; i < options->skims.count; i++) {
        const Dictionary *unused = options->skims.items[i]->unused;
        if (!unused || dictionary_find(unused, slice_of(column->name)) == NO_CODE)
            return false;
    }
    return options->skims.count && !column->heading;
}

bool skim_columns(Run *run, const ReadOptions *options, Table *table, size_t bytes) {
    const bool has_head = bytes >= MIB(HEAD_MIB) && table->rows >= FEWEST_HEAD_ROWS;
    bool is_settled = true;
    table_pad(run, table);
    for (size_t i = 0; i < options->skims.count; i++) {
        if (has_head && !options->skims.items[i]->unused)
            settle(run, options->skims.items[i], table);
        is_settled &= options->skims.items[i]->unused != NULL;
    }
    for (size_t i = 0; i < table->columns.count; i++) {
        Column *column = table->columns.items[i];
        const Column *earlier =
            options->earlier ? table_exact(options->earlier, column->name) : NULL;
        column->expects_numbers = earlier && earlier->plain;
        if (!column->is_unread && is_unused(options, column))
            column_stop_reading(run, column);
    }
    return is_settled;
}
