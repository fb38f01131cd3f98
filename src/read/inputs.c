#include "read/inputs.h"

#include "base/wording.h"
#include "read/csv/delimited.h"
#include "read/json/document.h"

#include <sys/stat.h>

enum { FORMAT_BYTES = 4096 };

static Table *read_file(Run *run, const char *path, const ReadOptions *options) {
    Source *source = source_open(run, path);
    Buffer text = {0};
    const bool more = source_read(run, source, &text, FORMAT_BYTES);
    if (!more && !slice_trim((Slice){text.items, text.count}).length)
        fail_data(run, source_name(source), NULL, "the file is empty");
    const bool is_json = json_looks_likely(text.items);
    if (!is_json && options->select && options->inputs.count == 1)
        fail_data(run, source_name(source), "--where chooses rows, and -y chooses columns",
                  "--select is for JSON, and this is a delimited table");
    Table *table = is_json ? json_read(run, source, &text, options)
                           : delimited_read(run, source, &text, options, chunking_default());
    run_release(run, text.items);
    run_release(run, source);
    return table;
}

static void add_constant(Run *run, Table *table, const char *name, const char *value) {
    column_add_repeated(run, table_add_column(run, table, name), slice_of(value), table->rows);
}

static void add_captures(Run *run, Table *table, const InputFile *file) {
    for (size_t i = 0; i < file->names.count; i++) {
        const char *name = file->names.items[i], *value = file->values.items[i];
        const Column *own = table_exact(table, name);
        const double number = cell_parse(slice_of(value), DECIMAL_POINT).number;
        if (own && !str_equal(column_text(run, own, 0), value) &&
            column_cell(own, 0).number != number)
            run_warn(run, "capture it under another name to keep both",
                     "{%s} in the path replaces the files' own column of that name", name);
        add_constant(run, table, name, value);
    }
}

/* Reading a file twice would double n and narrow every band. */
static void refuse_repeats(Run *run, const InputFiles *files) {
    Dictionary *seen = dictionary_create(run);
    for (size_t i = 0; i < files->count; i++) {
        struct stat status = {0};
        const char *path = files->items[i].path;
        if (!str_equal(path, "-") && (stat(path, &status) != 0 || !S_ISREG(status.st_mode)))
            continue;
        const uint64_t identity[] = {(uint64_t)status.st_dev, (uint64_t)status.st_ino};
        const Slice key = {(const char *)identity, sizeof identity};
        if (dictionary_find(seen, key) != NO_CODE && !files->items[i].names.count)
            fail_usage(run, NULL, "%s is given twice", quoted(run, path));
        if (dictionary_find(seen, key) == NO_CODE)
            dictionary_add(run, seen, key, (Cell){0});
    }
}

Table *inputs_read(Run *run, const ReadOptions *options, const Table *in_memory,
                   Dependencies *dependencies) {
    InputFiles files = {0};
    for (size_t i = 0; i < options->inputs.count; i++)
        files_find(run, options->inputs.items[i], &files, dependencies);
    if (!files.count && !in_memory)
        fail_usage(run, "layerplot data.csv -o fig.pdf; --help has more", "no input");
    refuse_repeats(run, &files);
    const Strings labels = files_label(run, &files);
    Table *joined = in_memory ? table_copy(run, in_memory) : NULL;
    for (size_t i = 0; i < files.count; i++) {
        Table *table = read_file(run, files.items[i].path, options);
        if (!table->rows && files.count == 1)
            fail_data(run, table->name, NULL, "there are no rows below the header");
        if (!table->rows) {
            run_warn(run, NULL, "%s has no rows", table->name);
            continue;
        }
        add_captures(run, table, &files.items[i]);
        if (!table_exact(table, "file"))
            add_constant(run, table, "file", labels.items[i]);
        else if (files.count > 1 && !files.items[i].names.count &&
                 !table_exact(table, "input_file"))
            add_constant(run, table, "input_file", labels.items[i]);
        if (joined)
            table_absorb(run, joined, table);
        else
            joined = table;
    }
    if (!joined || !joined->rows)
        fail_data(run, NULL, NULL, "the input has no rows");
    if (files.count > 1)
        joined->name = options->inputs.count == 1 ? options->inputs.items[0] : NULL;
    return joined;
}
