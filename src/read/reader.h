/* A file format. To add one, define a Reader, declare it here and list it in reader.c. */
#pragma once

#include "read/source.h"
#include "spec/spec.h"
#include "table/names.h"
#include "table/table.h"

struct cJSON;
struct RowWriter;

/* Where a file leaves a choice, its reader asks. */
typedef struct Guesser {
    struct Lead (*choose_json_table)(struct RowWriter *writer, const struct cJSON *root,
                                     const ReadOptions *options);
    SpareColumns (*find_spare_columns)(Run *run, const Spec *spec, const Table *head);
} Guesser;

typedef struct {
    const char *name; /* as in "this is a delimited table" */
    bool takes_select;

    /* Whether a file that starts with `head`, which a NUL follows, has this format. */
    bool (*recognises)(Slice head);

    /* Whether both options give the same table, so that one reading can serve two parts. */
    bool (*reads_alike)(const ReadOptions *one, const ReadOptions *other);

    /* Reads `source` to its end. `text` holds what was read of it so far. */
    Table *(*read)(Run *run, Source *source, Buffer *text, const ReadOptions *options);
} Reader;

extern const Reader READER_npy, READER_npz, READER_refusal, READER_json, READER_markdown,
    READER_csv;

/* A reads_alike for formats in which the wanted columns choose what is read. */
bool choices_are_alike(const ReadOptions *one, const ReadOptions *other);

/* Reads the start of `source` into `head`, and returns the first reader that recognises it. */
const Reader *reader_for(Run *run, Source *source, Buffer *head);

/* Whether a column's spaces count, as in " the". */
static inline bool column_holds_tokens(const ReadOptions *options, const char *name) {
    return name_holds_tokens(name) || strings_contain(&options->texts, name);
}

bool have_same_names(const Strings *one, const Strings *other);
