#include "read/inputs.h"

#include "base/wording.h"
#include "read/skim.h"

typedef struct {
    const ReadOptions *options;
    InputFiles files;
    FileUse **uses; /* per file */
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
static Table *join(Run *run, Table *joined, const Table *more, bool is_shared) {
    joined = joined ? joined : table_create(run, more->name);
    table_absorb(run, joined, more);
    for (size_t i = 0; !is_shared && i < more->columns.count; i++)
        column_stop_reading(run, more->columns.items[i]);
    return joined;
}

static void add_file_columns(Run *run, Table *table, const InputFile *file, const char *label,
                             bool is_one_of_many) {
    add_captures(run, table, file);
    if (table->failed.count)
        add_captures(run, table->failed.items->records, file);
    if (!table_exact(table, "file"))
        add_file_name(run, table, "file", label);
    else if (is_one_of_many && !file->names.count && !table_exact(table, "input_file"))
        add_file_name(run, table, "input_file", label);
}

static const Table *join_files(Run *run, const PartInput *part, const Table *in_memory) {
    const InputFiles *files = &part->files;
    const Strings labels = files_label(run, files), *inputs = &part->options->inputs;
    Choice choice = {0};
    ReadOptions *later = NEW(run, ReadOptions);
    *later = *part->options;
    Table *joined = in_memory ? join(run, NULL, in_memory, true) : NULL;
    for (size_t i = 0, bytes = 0; i < files->count; i++) {
        FileUse *use = part->uses[i];
        later->earlier = joined;
        if (i > 0)
            use->options = later;
        if (i > 0 && joined)
            skim_columns(run, part->options, joined, bytes);
        file_use_read(run, use);
        bytes += use->bytes;
        for (size_t j = 0; i == 0 && files->count > 1 && j < use->table->columns.count; j++)
            PUSH(run, later->expected, use->table->columns.items[j]->name);
        Table *table = use->is_shared ? table_view(run, use->table) : use->table;
        if (!table->rows && part->options->select && !joined && i + 1 == files->count)
            fail_data(run, table->name, "without it, --suggest shows paths that do",
                      "--select %s finds no rows", shell_word(run, part->options->select));
        if (!table->rows && files->count == 1)
            fail_data(run, table->name, NULL, "there are no rows below the header");
        if (!table->rows) {
            run_warn(run, NULL, "%s has no rows", table->name);
            continue;
        }
        add_file_columns(run, table, &files->items[i], labels.items[i], files->count > 1);
        if (!joined)
            choice = table->choice;
        if (!str_equal(choice.select, table->choice.select))
            choice.select = NULL;
        const bool needs_copy = joined || (use->is_shared && files->count > 1);
        const size_t rows = table->rows;
        /* The first table goes on to take the columns of the others. */
        const Table *header = needs_copy ? table : table_view(run, table);
        joined = needs_copy ? join(run, joined, table, use->is_shared) : table;
        if (files->count > 1)
            PUSH(run, joined->files, header);
        if (files->items[i].twin_number)
            PUSH(run, joined->twins,
                 (Twin){(Row)(joined->rows - rows), (Row)joined->rows, files->items[i].twin_number,
                        files->items[i].path});
    }
    if (!joined || !joined->rows)
        fail_data(run, NULL, NULL, "the input has no rows");
    skim_finish(run, joined);
    joined->choice = choice;
    if (files->count > 1)
        joined->name = inputs->count == 1 ? inputs->items[0] : NULL;
    return joined;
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
            files_find(run, parts[i].inputs.items[j], &part->files, &result.read);
        if (!part->files.count && !in_memory)
            fail_usage(run, "layerplot data.csv -o fig.pdf; --help has more", "no input");
        files_settle_repeats(run, &part->files);
        for (size_t j = 0; j < parts[i].skims.count; j++)
            parts[i].skims.items[j]->first_file = part->files.items;
        part->uses = NEW_ARRAY(run, FileUse *, part->files.count);
        for (size_t j = 0; j < part->files.count; j++)
            part->uses[j] = file_use_add(run, &uses, part->files.items[j].path, part->options);
    }

    for (size_t i = 0; i < count; i++)
        result.tables[i] = join_files(run, &inputs[i], in_memory);
    return result;
}
