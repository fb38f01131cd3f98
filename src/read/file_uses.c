#include "read/inputs.h"

#include "base/wording.h"
#include "read/reader.h"

FileUse *file_use_add(Run *run, FileUses *uses, const char *path, const ReadOptions *options) {
    FileUse *use = NEW_WITH(run, FileUse, .path = path, .options = options);
    const Code code = dictionary_intern(run, uses->paths, slice_of(path));
    if (code == uses->last.count)
        PUSH(run, uses->last, use);
    else
        uses->last.items[code]->next = use;
    uses->last.items[code] = use;
    return use;
}

/* For `use`, and for the later ones that would read the same table. */
static void read_table(Run *run, const Reader *reader, Source *source, Buffer *text, FileUse *use) {
    ReadOptions options = *use->options;
    options.skims.items = NULL;
    options.skims.count = options.skims.capacity = 0;
    for (const FileUse *other = use; other; other = other->next)
        for (size_t i = 0; i < other->options->skims.count; i++)
            if (reader->reads_alike(use->options, other->options))
                PUSH(run, options.skims, other->options->skims.items[i]);
    Table *table = reader->read(run, source, text, &options);
    split_plus_minus(run, table, options.decimal);
    for (FileUse *other = use; other; other = other->next) {
        if (!reader->reads_alike(use->options, other->options))
            continue;
        other->table = table;
        other->bytes = source_position(source);
        if (other != use)
            other->is_shared = use->is_shared = true;
    }
}

void file_use_read(Run *run, FileUse *first) {
    if (first->table)
        return;
    Source *source = source_open(run, first->path);
    Buffer text = {0};
    const Reader *reader = reader_for(run, source, &text);
    bool needs_replay = false;
    for (const FileUse *use = first; use; use = use->next) {
        if (use->options->select && !reader->takes_select && use->options->inputs.count == 1)
            fail_data(run, source_name(source), "--where chooses rows, and -y chooses columns",
                      "--select is for JSON and .npz, and this is %s", reader->name);
        needs_replay |= !reader->reads_alike(first->options, use->options);
    }
    if (needs_replay)
        source_keep(run, source, buffer_slice(&text));
    for (FileUse *use = first; use; use = use->next) {
        if (use->table)
            continue;
        if (use != first) {
            source_rewind(source);
            buffer_truncate(&text, 0);
            reader_for(run, source, &text);
        }
        read_table(run, reader, source, &text, use);
    }
    run_release(run, text.items);
    source_close(run, source);
}
