#include "read/inputs.h"

#include "base/wording.h"
#include "read/skim.h"

typedef struct {
    const ReadOptions *options;
    InputFiles found, files; /* the second are those that are read */
    FileUse **uses;          /* per file */
    FileUse **join_uses;
    Tables joins;
} PartInput;

static void add_captures(Run *run, Table *table, const InputFile *file) {
    for (size_t i = 0; i < file->names.count; i++) {
        const char *name = file->names.items[i], *value = file->values.items[i];
        const Column *own = table_exact(table, name);
        const double number = cell_parse(slice_of(value), DECIMAL_POINT).number;
        if (own && !str_equal(column_text(run, own, 0), value) &&
            column_cell(own, 0).number != number)
            run_warn(run, "capture it under another name to keep both",
                     "{%s} in the path replaces the files' own column of that name", name);
        table_add_constant(run, table, name, value);
    }
}

/* A file may be called none.csv or nan.csv. */
static void add_file_name(Run *run, Table *table, const char *column, const char *label) {
    table_add_constant(run, table, column, label);
    Cell *cell = &table_exact(table, column)->dictionary->spellings.items[0].cell;
    if (!cell_has_value(*cell))
        cell->kind = CELL_TEXT;
}

/* Others may share the cells of `more`; else they are released, since only `joined` needs them. */
static Table *stack(Run *run, Table *joined, const Table *more, bool is_shared) {
    joined = joined ? joined : table_create(run, more->name);
    table_absorb(run, joined, more);
    for (size_t i = 0; !is_shared && i < more->columns.count; i++)
        column_stop_reading(run, more->columns.items[i]);
    return joined;
}

static void add_file_columns(Run *run, Table *table, const InputFile *file, bool is_one_of_many) {
    add_captures(run, table, file);
    if (table->failed.count)
        add_captures(run, table->failed.items->records, file);
    if (!table_exact(table, "file"))
        add_file_name(run, table, "file", file->label);
    else if (is_one_of_many && !file->names.count && !table_exact(table, "input_file"))
        add_file_name(run, table, "input_file", file->label);
}

/* --where and --order take a value that no column spells for a slip, which that of an unread file
 * is not. */
static void spell_unread_captures(Run *run, const PartInput *part, Table *table) {
    FOR_EACH(const InputFile, file, part->found)
        for (size_t i = 0; part->files.count < part->found.count && i < file->names.count; i++)
            if (table_exact(table, file->names.items[i]))
                column_encode(run, table_exact(table, file->names.items[i]),
                              slice_of(file->values.items[i]), DECIMAL_POINT);
}

/* A file without rows is passed over, unless no other can have any. */
static void check_empty_file(Run *run, const PartInput *part, const Table *table,
                             bool is_last_hope) {
    if (part->options->select && is_last_hope)
        fail_data(run, table->name, "without it, --suggest shows paths that do",
                  "--select %s finds no rows", shell_word(run, part->options->select));
    if (part->files.count == 1)
        fail_data(run, table->name, NULL, "there are no rows below the header");
    run_warn(run, NULL, "%s has no rows", table->name);
}

/* Returns `joined` with the rows of that file. Where it can, the first file's table becomes it. */
static Table *add_file(Run *run, const PartInput *part, size_t index, Table *joined) {
    const InputFile *file = &part->files.items[index];
    const FileUse *use = part->uses[index];
    const bool is_one_of_many = part->files.count > 1;
    Table *table = use->is_shared ? table_view(run, use->table) : use->table;
    add_file_columns(run, table, file, is_one_of_many);
    const bool needs_copy = joined || (use->is_shared && is_one_of_many);
    const size_t rows = table->rows;
    const Table *header = needs_copy ? table : table_view(run, table);
    joined = needs_copy ? stack(run, joined, table, use->is_shared) : table;
    if (is_one_of_many)
        PUSH(run, joined->files, header);
    if (file->twin_number)
        PUSH(run, joined->twins,
             (Twin){(Row)(joined->rows - rows), (Row)joined->rows, file->twin_number, file->path});
    return joined;
}

static const Table *stack_files(Run *run, const PartInput *part, const Table *in_memory) {
    const InputFiles *files = &part->files;
    const Strings *inputs = &part->options->inputs;
    Choice choice = {0};
    ReadOptions *later = NEW(run, ReadOptions);
    *later = *part->options;
    Table *joined = in_memory ? stack(run, NULL, in_memory, true) : NULL;
    for (size_t i = 0, bytes = 0; i < files->count; i++) {
        FileUse *use = part->uses[i];
        later->earlier = joined;
        if (i > 0)
            use->options = later;
        if (i > 0 && joined)
            skim_columns(run, part->options, joined, bytes);
        file_use_read(run, use);
        bytes += use->bytes;
        if (i == 0 && files->count > 1)
            later->expected = table_column_names(run, use->table);
        if (!use->table->rows) {
            check_empty_file(run, part, use->table, !joined && i + 1 == files->count);
            continue;
        }
        if (!joined)
            choice = use->table->choice;
        if (!str_equal(choice.select, use->table->choice.select))
            choice.select = NULL;
        joined = add_file(run, part, i, joined);
    }
    if (!joined || !joined->rows)
        fail_data(run, NULL, NULL, "the input has no rows");
    skim_finish(run, joined);
    spell_unread_captures(run, part, joined);
    joined->choice = choice;
    joined->joins = part->joins;
    if (files->count > 1)
        joined->name = inputs->count == 1 ? inputs->items[0] : NULL;
    return joined;
}

/* The options that choose a table are for the inputs, and a table of --join is read whole. */
static void add_joins(Run *run, const ReadOptions *options, FileUses *uses, FileUse **joins,
                      Dependencies *read) {
    const ReadOptions *plain = NEW_WITH(run, ReadOptions, .keeps_lists = options->keeps_lists,
                                        .texts = options->texts, .guesser = options->guesser);
    for (size_t i = 0; i < options->joins.count; i++) {
        joins[i] = file_use_add(run, uses, options->joins.items[i], plain);
        PUSH(run, read->files, options->joins.items[i]);
    }
}

static Tables read_joins(Run *run, FileUse *const *joins, size_t count) {
    Tables tables = {0};
    for (size_t i = 0; i < count; i++) {
        file_use_read(run, joins[i]);
        if (!joins[i]->table->rows)
            fail_data(run, joins[i]->table->name, NULL, "there are no rows below the header");
        PUSH(run, tables, joins[i]->table);
    }
    return tables;
}

Inputs inputs_read(Run *run, const ReadOptions *parts, size_t count, const Table *in_memory,
                   const Strings *spec_files) {
    Inputs result = {.tables = NEW_ARRAY(run, const Table *, count)};
    for (size_t i = 0; i < spec_files->count; i++)
        PUSH(run, result.read.files, spec_files->items[i]);
    FileUses uses = {.paths = dictionary_create(run)};
    PartInput *inputs = NEW_ARRAY(run, PartInput, count);
    for (size_t i = 0; i < count; i++) {
        PartInput *part = &inputs[i];
        part->options = &parts[i];
        for (size_t j = 0; j < parts[i].inputs.count; j++)
            files_find(run, parts[i].inputs.items[j], &part->found, &result.read);
        if (!part->found.count && !in_memory)
            fail_usage(run, "layerplot data.csv -o fig.pdf; --help has more", "no input");
        files_settle_repeats(run, &part->found);
        files_label(run, &part->found);
        part->files =
            files_filter(run, &part->found, in_memory ? &(Conditions){0} : &parts[i].early);
        part->join_uses = NEW_ARRAY(run, FileUse *, parts[i].joins.count);
        add_joins(run, &parts[i], &uses, part->join_uses, &result.read);
        part->uses = NEW_ARRAY(run, FileUse *, part->files.count);
        for (size_t j = 0; j < part->files.count; j++)
            part->uses[j] = file_use_add(run, &uses, part->files.items[j].path, part->options);
    }

    for (size_t i = 0; i < count; i++) {
        inputs[i].joins = read_joins(run, inputs[i].join_uses, parts[i].joins.count);
        FOR_EACH(Skim *const, skim, parts[i].skims) {
            (*skim)->first_file = inputs[i].files.items;
            (*skim)->joins = inputs[i].joins;
        }
    }
    for (size_t i = 0; i < count; i++)
        result.tables[i] = stack_files(run, &inputs[i], in_memory);
    return result;
}
